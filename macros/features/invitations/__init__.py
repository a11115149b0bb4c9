"""Invitations to a playtest: writing one, taking part in one, and counting the answers."""
