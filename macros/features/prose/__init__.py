"""The figures in a page's text, under the reader's house rules."""
