"""House rules in words, and as they are typed."""

from collections.abc import Mapping
from typing import Any

from macros.kit import Book, say


def settings_in_words(book: Book, settings: Mapping[str, Any]) -> str:
    """A sentence for each house rule. One that this edition lacks is given by its name."""
    return " ".join(
        say("{label}: {value}.", label=option.label, value=option.words(value))
        if (option := book.options.get(name))
        else say("{label}: {value}.", label=name, value=value)
        for name, value in settings.items()
    )


def settings_as_typed(settings: Mapping[str, Any]) -> str:
    """Each house rule as `name=value`, with spaces between."""
    return " ".join(f"{name}={value}" for name, value in settings.items())
