"""A digest of each rule's text, by which a note can tell that its rule has changed."""

import re
from collections.abc import Callable
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path

from mkdocs.utils.meta import get_data

from macros.kit import Book, BookError
from macros.kit.cache import digest
from macros.kit.pages._page import Page
from macros.kit.pages._placeholders import fill_placeholders

_RULE_HEADING = re.compile(r"^#+ [^\n]*\{ #([a-z0-9-]+) \.rule \}", re.MULTILINE)
_NOT_THE_RULE = {("rule-widget", None), ("div", "example"), ("small", "meaning"), ("p", "marks")}


class _RuleText(HTMLParser):
    """The words of a rule, up to the fold that says where it comes from."""

    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.pieces: list[str] = []
        self._skipping: list[str] = []
        self._ended = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        kind = tag, dict(attrs).get("class")
        self._ended |= kind == ("details", "origins")
        if tag in self._skipping or (not self._skipping and kind in _NOT_THE_RULE):
            self._skipping.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._skipping:
            self._skipping.pop()

    def handle_data(self, data: str) -> None:
        if not self._skipping and not self._ended:
            self.pieces.append(data)

    def handle_entityref(self, name: str) -> None:
        self.handle_data(f"&{name};")

    def handle_charref(self, name: str) -> None:
        self.handle_data(f"&#{name};")


@lru_cache(maxsize=1024)
def _digest_of(section: str) -> str:
    text = _RuleText()
    text.feed(fill_placeholders(section))
    text.close()
    return digest(" ".join("".join(text.pieces).split()))[:8]


def digests_in(markdown: str) -> dict[str, str]:
    """Of a page whose macros have run. Examples, widgets, markup and line breaks do not count."""
    _, *parts = _RULE_HEADING.split(markdown)
    return {rule: _digest_of(section) for rule, section in zip(parts[::2], parts[1::2], strict=True)}


def digests_of_book(book: Book, docs_dir: Path, page_at: Callable[[str], Page]) -> dict[str, str]:
    """The same as a build publishes, without building."""
    digests: dict[str, str] = {}
    for url in dict.fromkeys(rule.page for rule in book.rules.values()):
        sources = (docs_dir / url / "index.md", docs_dir / f"{url[:-1]}.md")
        if not (source := next(filter(Path.exists, sources), None)):
            raise BookError(f"A rule belongs on the page {url}, and there is none.")
        text, _meta = get_data(source.read_text(encoding="utf-8-sig"))
        digests |= digests_in(page_at(url).fill(text))
    return digests
