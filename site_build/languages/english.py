"""The command speaks English, though a mistake may quote what the rules would tell a reader."""

from collections.abc import Callable
from typing import TypeVar

from rules_py.core import ENGLISH, speaking, spoken

Result = TypeVar("Result")


def failing_in_english(work: Callable[[], Result]) -> Result:
    """Work that fails in the book's language is tried again, for the same mistake in English."""
    try:
        return work()
    except Exception:
        if spoken() != ENGLISH:
            with speaking(ENGLISH):
                work()
        raise
