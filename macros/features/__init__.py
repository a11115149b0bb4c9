"""What any game can have, a folder to a feature. None of it names a game."""
