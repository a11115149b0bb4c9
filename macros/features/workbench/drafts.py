"""The reader's programs. The workbench's script writes them, and Python reads them only for a backup."""

import json
from contextlib import suppress
from typing import Any

from macros.kit import Book, say
from macros.kit.for_features import KindOfRecord, shortened
from rules_py.core import RuleError


def _read(_: Book, text: str) -> dict[str, Any]:
    with suppress(ValueError):
        match json.loads(text):
            case {"format": 1, "code": str()} as draft:
                return dict(draft)
    raise RuleError(say("This is not a program."))


def _name(draft: dict[str, Any]) -> str:
    return say("the program that begins “{line}”", line=shortened(draft["code"].strip().partition("\n")[0]))


PROGRAMS = KindOfRecord(
    "draft/", _read, counted=lambda count: say("{count} program", "{count} programs", count=count), name=_name
)
