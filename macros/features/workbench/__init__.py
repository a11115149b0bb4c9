"""The Python under each rule, and the page on which a reader runs their own."""
