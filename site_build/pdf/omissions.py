"""Telling an author what a PDF leaves out."""

import html
import re
from urllib.parse import unquote

from site_build.books import Source
from site_build.mistakes import one_line


class Omissions:
    """What is left out of one file of the author's. An address is named once, on its first line."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.lines: dict[str, str] = {}

    def add(self, address: str, what: str, why: str = "") -> None:
        # MkDocs has quoted the address, and made it relative to the page's folder.
        typed = re.sub(r"^(\.\./)+", "", unquote(address))
        pattern = re.compile(rf"(?<![\w-]){re.escape(typed)}(?![\w-])")
        lines = enumerate(self._source.text.split("\n"), 1)
        line = next((n for n, text in lines if typed and pattern.search(unquote(html.unescape(text)))), None)
        said = f"the PDF leaves out {what} {typed[:100]}".strip() + (why and f", {why}") + "."
        self.lines.setdefault(address or what, one_line(self._source.file, line, said))
