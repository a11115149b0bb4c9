"""Everything that the reader has saved, as one file; and a place to paste any link."""
