"""Each rule's text: in paragraphs for the errata, and as a digest by which a note can tell it has changed."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape, unescape
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from markdown import markdown
from mkdocs.utils.meta import get_data

from macros.kit import BookError
from macros.kit.cache import digest
from macros.kit.pages._markdown import EXTENSIONS
from macros.kit.pages._nesting import unnested
from macros.kit.pages._page import Page
from macros.kit.pages._placeholders import fill_placeholders
from macros.kit.pages._untrue import unheard
from rules_py.core import ENGLISH, Language, RuleError, quoted, speaking, spoken

_RULE_HEADING = re.compile(r"^#+ [^\n]*\{ #([a-z0-9-]+) \.rule \}", re.MULTILINE)
_NOT_THE_RULE = {
    ("rule-widget", None),
    ("div", "example"),
    ("div", "example no-dice"),
    ("small", "meaning"),
    ("p", "marks"),
    ("div", "cast-sheet"),
    ("figure", "plate"),
}
_TINT = re.compile(r"==(?=\S)(.+?)(?<=\S)==", re.DOTALL)
_ENDS_A_PARAGRAPH = {"p", "li", "tr", "dd", "h2", "h3", "h4", "div", "figcaption"}
_BETWEEN = {"td": " · ", "th": " · ", "dt": ": "}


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


class _Paragraphs(_RuleText):
    def handle_endtag(self, tag: str) -> None:
        self.handle_data("\0" if tag in _ENDS_A_PARAGRAPH else _BETWEEN.get(tag, ""))
        super().handle_endtag(tag)


def _text_of(html: str, parser: _RuleText) -> str:
    parser.feed(fill_placeholders(html))
    parser.close()
    return " ".join("".join(parser.pieces).split())


@lru_cache(maxsize=1024)
def digest_of_rule(section: str) -> str:
    """Examples, widgets, sheets, markup and line breaks do not count."""
    return digest(_text_of(_TINT.sub(r"\1", section), _RuleText()))[:8]


def paragraphs_in(html: str) -> list[str]:
    paragraphs = (
        " ".join(each.split()).strip(" ·") for each in unescape(_text_of(html, _Paragraphs())).split("\0")
    )
    return list(filter(None, paragraphs))


def quotation_marks() -> dict[str, str]:
    """Those of the book's language, as the extension `smarty` takes them."""
    left, _, right = escape(quoted("|")).partition("|")
    return {"left-double-quote": left, "right-double-quote": right}


def paragraphs_of_rule(section: str) -> list[str]:
    return _paragraphs(section, *quotation_marks().items())


@lru_cache(maxsize=1024)
def _paragraphs(section: str, *marks: tuple[str, str]) -> list[str]:
    settings = {**EXTENSIONS, "pymdownx.mark": {}, "smarty": {"substitutions": dict(marks)}}
    return paragraphs_in(markdown(section, extensions=[*settings], extension_configs=settings))


def sections_in(page_markdown: str) -> dict[str, str]:
    """Of a page whose macros have run: all that follows each rule's heading."""
    _, *parts = _RULE_HEADING.split(unnested(page_markdown))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def sections_as_recorded(page_markdown: str, run_macros: Callable[[], str]) -> dict[str, str]:
    """With the kit's words in English, as a digest has them, so that no change of language changes a rule."""
    if not (sections := sections_in(page_markdown)) or spoken() == ENGLISH:
        return sections
    with speaking(ENGLISH), unheard():
        return sections_in(run_macros())


def sections_of_book(page: Page, language: Language = ENGLISH) -> dict[str, str]:
    """The same as a build finds, without building."""
    sections: dict[str, str] = {}
    for url in dict.fromkeys(rule.page for rule in page.book.rules.values()):
        sources = (page.docs_dir / unquote(url) / "index.md", page.docs_dir / f"{unquote(url)[:-1]}.md")
        if not (source := next(filter(Path.exists, sources), None)):
            raise BookError(f"A rule belongs on the page {url}, and there is none.")
        text, _meta = get_data(source.read_text(encoding="utf-8-sig"))
        try:
            with page.turned_to(url), speaking(language):
                sections |= sections_in(page.fill(text))
        except (BookError, RuleError) as error:
            raise BookError(f"{source.relative_to(page.docs_dir).as_posix()}: {error}") from error
    return sections
