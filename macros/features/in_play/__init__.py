"""A player's view of their own character, whose results can be sent to the game master's table."""
