"""Suggestions for every free choice. The book prints them, and the widgets offer them. None is a rule."""
