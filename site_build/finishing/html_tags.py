"""Reading the ids, links and inline scripts of a finished page."""

from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple


class Tags(NamedTuple):
    ids: tuple[str, ...]
    addresses: frozenset[str]
    scripts: tuple[str, ...]
    """The text of each `<script>` that has no attributes."""


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.ids: list[str] = []
        self.addresses: set[str] = set()
        self.scripts: list[str] = []
        self._in_script = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id" and value:
                self.ids.append(value)
            elif name in ("href", "src") and value:
                self.addresses.add(value)
        if tag == "script" and not attrs:
            self._in_script = True
            self.scripts.append("")

    def handle_data(self, data: str) -> None:
        if self._in_script:
            self.scripts[-1] += data

    def handle_endtag(self, tag: str) -> None:
        self._in_script = False


@lru_cache(maxsize=256)  # a rebuild leaves most pages as they were
def tags_in(html: str) -> Tags:
    parser = _Parser()
    parser.feed(html)
    parser.close()
    return Tags(tuple(parser.ids), frozenset(parser.addresses), tuple(parser.scripts))
