"""The kit's messages, and their translations."""
