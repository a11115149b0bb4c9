"""Telling the kind of a character's field from what its author has given."""

import re
from collections.abc import Mapping
from typing import Any

from rules_py.core import RuleError, listed

Given = Mapping[str, Any]

_OF_ROWS = {"among", "from", "table", "column", "by", "without"}
_SETTINGS = {
    "skills": {"levels", "points", "starts", *_OF_ROWS},
    "list": {"list", "choose", "slots", "sizes", "uses", "starts", *_OF_ROWS},
    "worked": {"is", "python", "signed"},
    "choice": {"roll", "own", "optional", "gives", *_OF_ROWS},
    "number": {"is", "between", "roll"},
    "text": {"paragraph"},
}
_IN_WORDS = {
    "skills": "a set of skills",
    "list": "a list",
    "worked": "a figure that is worked out",
    "choice": "a choice",
    "number": "a number",
    "text": "text",
}
_OF_A_ROW = re.compile(r"\{\s*([^{}]*?)\s*\}\s*(?:#(.*))?")


def kind_of(given: Given) -> str:
    is_an_expression = isinstance(given.get("is"), str) and "between" not in given
    signs = {
        "skills": given.keys() & {"levels"},
        "list": given.keys() & {"list", "choose", "slots", "sizes", "uses", "starts"},
        "choice": given.keys() & {"among", "from"},
        "worked": given.keys() & ({"python", "is"} if is_an_expression else {"python"}),
        "number": given.keys() & {"is", "between", "roll"},
    }
    kind = next((kind for kind, found in signs.items() if found), "text")
    for key in (key for key in given if key not in {"label", "hint", *_SETTINGS[kind]}):
        if kind == "text":
            needed = {"points": "`levels`", "signed": "an expression under `is`"}.get(
                key, "`from` or `among`"
            )
            raise RuleError(f"`{key}` needs {needed} beside it.")
        known = listed((f"`{each}`" for each in sorted({"label", "hint", *_SETTINGS[kind]})), "and")
        raise RuleError(
            f"With `{min(signs[kind])}` this is {_IN_WORDS[kind]}, which has no `{key}`. It may have {known}."
        )
    if "choose" in given and (given.keys() & {"list", "slots"} or not given.keys() & {"among", "from"}):
        raise RuleError("`choose` needs `from` or `among` beside it, and takes the place of `slots`.")
    if given.keys() >= {"among", "from"}:
        raise RuleError("A field has `among` or `from`, and not both.")
    return kind


def label_of(name: str, given: Given | None = None) -> str:
    return str((given or {}).get("label") or name[:1].upper() + name[1:].replace("_", " ").replace("-", " "))


def row_named_in(written: object) -> tuple[str, str] | None:
    """The field and the heading in `{calling}#Gear`."""
    found = _OF_A_ROW.fullmatch(written.strip()) if isinstance(written, str) else None
    return (found[1], (found[2] or "").strip()) if found else None


def references_in(given: Given, key: str) -> list[Any]:
    value = given.get(key, [])
    return list(value) if isinstance(value, list) else [] if isinstance(value, Mapping) else [value]
