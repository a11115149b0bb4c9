"""Writing people's words into other formats, where they must stay words."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

# Marks of direction, which could hide the start of a formula or a link until something else removed them.
_UNSEEN = re.compile("[\u061c\u200e\u200f]")


def _cell(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula. Some split cells at a semicolon, too."""
    if not isinstance(value, str):
        return value
    value = re.sub(r"(?<=[;\t\n])(?=[\s\"]*[=+\-@])", "'", _UNSEEN.sub("", value))
    return (
        f"'{value}"
        if unicodedata.normalize("NFKC", value.lstrip()[:8]).lstrip().startswith(("=", "+", "-", "@"))
        else value
    )


def spreadsheet(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV, with the byte-order mark without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows([heads, *([_cell(value) for value in row] for row in rows)])
    return "\ufeff" + text.getvalue()


def markdown_text(text: str) -> str:
    """Text that no dialect of Markdown takes for markup or for a link, unless it starts a line."""
    text = _UNSEEN.sub("", text)
    text = re.sub(
        r"[&<>|~$@^]|:(?=\S)|(?<=www)\.", lambda mark: f"&#{ord(mark[0])};", text, flags=re.IGNORECASE
    )
    return re.sub(r"[\\`*_\[\]{}]|(?<!&)#", r"\\\g<0>", text).replace("\n", "<br>")
