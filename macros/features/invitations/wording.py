"""House rules in words."""

from collections.abc import Mapping
from typing import Any

from macros.kit import Book


def settings_in_words(book: Book, settings: Mapping[str, Any]) -> str:
    """A sentence for each. One that this edition lacks is given by its name."""
    return " ".join(
        f"{option.label}: {option.words(value)}."
        if (option := book.options.get(name))
        else f"{name}: {value}."
        for name, value in settings.items()
    )
