"""Writing what a widget shows as a program."""

import json
from enum import Enum
from typing import Any

from rules_py.core import Card, written

_LONGEST_IN_A_LINE = 45  # of arguments, since the program may be read on a phone


def as_literal(value: Any) -> str:
    """A number, text, some cards or a tuple, as a reader would type it in Python."""
    if isinstance(value, Enum):
        return as_literal(value.value)
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, tuple | list) and value and all(isinstance(each, Card) for each in value):
        return as_literal(written(value))
    if isinstance(value, tuple | list):
        return f"({', '.join(map(as_literal, value))}{',' * (len(value) == 1)})"
    return repr(value)


def as_call(function: str, /, *arguments: str, **named: Any) -> str:
    """`arguments` are Python already. Those that are `named` are values, and any that is None is left out."""
    given = [
        *arguments,
        *(f"{name}={as_literal(value)}" for name, value in named.items() if value is not None),
    ]
    if len(", ".join(given)) <= _LONGEST_IN_A_LINE:
        return f"{function}({', '.join(given)})"
    return "\n".join([f"{function}(", *(f"    {each}," for each in given), ")"])
