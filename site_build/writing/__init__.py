"""Reading a page as its author meant it."""
