"""The `rulebook` command, and all that turns the book into a site. Nothing here is for importing."""
