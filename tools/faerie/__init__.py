"""Checks that use Titania's Blades."""
