"""Playtesters' notes and answers: leaving them, sending them and gathering them."""

from macros.features.notes.digest import Digest
from macros.features.notes.feedback import LARGEST_FILE, Feedback, feedback_in
from macros.features.notes.note import KINDS, Note

__all__ = ["KINDS", "LARGEST_FILE", "Digest", "Feedback", "Note", "feedback_in"]
