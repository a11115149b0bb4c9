"""What the rules raise."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules_py.core._language import say


class RuleError(ValueError):
    """Input that the rules cannot use. The message says why, in words fit to show a player."""


class TooManyWaysError(RuleError):
    """A rule's dice can be thrown, but its odds would take too long to count."""

    def __str__(self) -> str:
        return super().__str__() or say("These dice can fall in too many ways to count.")


@contextmanager
def within(place: str, then: str = "") -> Iterator[None]:
    """Say where a fault was found, and what came of it."""
    try:
        yield
    except RuleError as error:
        raise type(error)(f"{say('{label}: {value}', label=place, value=error)} {then}".strip()) from error


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return say("a number that large")
    text = value if isinstance(value, str) else repr(value).replace("\n", "")
    text = text if len(text) <= 40 else text[:39] + "…"
    # A lone surrogate cannot be printed or saved.
    text = text.encode("utf-8", "replace").decode()
    return say("“{text}”", text=text) if isinstance(value, str) else text
