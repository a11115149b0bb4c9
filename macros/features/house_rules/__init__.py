"""The page on which a reader chooses house rules for the whole book."""
