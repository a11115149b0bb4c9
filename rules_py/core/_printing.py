"""How the rules' values read at a prompt.

One that a person would type is shown as they would type it. A result is a sentence, in angle brackets.
"""

import dataclasses
from enum import StrEnum
from typing import Any

from rules_py.core._language import say, translated


class Word(StrEnum):
    """One of a fixed set of words. It equals its text, and is shown as that."""

    def __repr__(self) -> str:
        return repr(self.value)


def bracketed(result: object) -> str:
    """The `repr` of something whose `str` is a sentence, or a few lines."""
    return "<" + str(result).replace("\n", "\n ") + ">"


def as_typed(value: Any) -> str:
    """The call that makes this dataclass, less any argument that it does not need."""
    first, *others = dataclasses.fields(value)
    named = (
        f"{field.name}={getattr(value, field.name)!r}"
        for field in others
        if getattr(value, field.name) != field.default
    )
    return f"{type(value).__name__}({', '.join((repr(getattr(value, first.name)), *named))})"


def counted(count: int, thing: str, things: str = "") -> str:
    """A number and its noun, as in "3 dice". `things` is the plural, if that is not made with an s."""
    return f"{count} {translated(thing, things or thing + 's', count)}"


def verdict(total: int, difficulty: int, success: bool) -> str:
    """A result in words, as in "12 against 10, a success"."""
    if success:
        return say("{total} against {difficulty}, a success", total=total, difficulty=difficulty)
    return say("{total} against {difficulty}, a failure", total=total, difficulty=difficulty)
