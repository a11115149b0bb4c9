"""Measurements of Titania's Blades alone."""
