"""Playtesters' notes: leaving them, sending them and gathering them."""

from macros.features.notes.digest import Digest
from macros.features.notes.note_files import KINDS, LARGEST_FILE, Note, notes_in

__all__ = ["KINDS", "LARGEST_FILE", "Digest", "Note", "notes_in"]
