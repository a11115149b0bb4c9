"""One pass over a page's text, which several readers share. Each may ask for something to be put into it."""

from collections.abc import Iterable
from html.parser import HTMLParser
from itertools import accumulate
from typing import NamedTuple, Protocol


class Tag(NamedTuple):
    """A start tag, and the offsets at which it starts and ends."""

    name: str
    attributes: dict[str, str | None]
    start: int
    end: int

    @property
    def classes(self) -> set[str]:
        return set((self.attributes.get("class") or "").split())


class TagReader(Protocol):
    def opened(self, tag: Tag) -> None: ...

    def closed(self, name: str) -> None: ...

    def read(self, text: str) -> None: ...

    def insertions(self) -> Iterable[tuple[int, str]]:
        """Asked for once, at the end: each offset, and what goes there."""


class _Parser(HTMLParser):
    def __init__(self, html: str, readers: tuple[TagReader, ...]) -> None:
        super().__init__()
        self._readers = readers
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line, column = self.getpos()
        start = self._line_starts[line - 1] + column
        found = Tag(tag, dict(attrs), start, start + len(self.get_starttag_text() or ""))
        for reader in self._readers:
            reader.opened(found)

    def handle_endtag(self, tag: str) -> None:
        for reader in self._readers:
            reader.closed(tag)

    def handle_data(self, data: str) -> None:
        for reader in self._readers:
            reader.read(data)


def read_through(html: str, *readers: TagReader) -> str:
    """The same text, with what the readers put into it."""
    parser = _Parser(html, readers)
    parser.feed(html)
    parser.close()
    for offset, text in sorted((each for reader in readers for each in reader.insertions()), reverse=True):
        html = html[:offset] + text + html[offset:]
    return html
