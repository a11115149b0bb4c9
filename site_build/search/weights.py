"""The weight of each part of the book, which orders the results that match equally well."""

from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from typing import TYPE_CHECKING

from mkdocs.structure.pages import Page

from site_build.errors import BuildError
from site_build.search.sections import Section

if TYPE_CHECKING:
    from macros.kit import Book

_RULE, _BESIDE_A_RULE, _ELSEWHERE, _LAST = 1.0, 0.85, 0.7, 0.2
# An entry is short, and so already scores higher than a section with the same words.
_ENTRY = 0.8


def _titles(page: Page) -> Iterator[str]:
    """The page's title in the navigation, and the title of each group that holds it."""
    return (unescape(str(item.title)) for item in (page, *page.ancestors))


def title_among(page: Page, titles: Sequence[str]) -> str:
    return next((title for title in _titles(page) if title in titles), "")


def check_titles(settings: Mapping[str, Sequence[str]], pages: Sequence[Page]) -> None:
    known = {title for page in pages for title in _titles(page)}
    for name, titles in settings.items():
        for title in titles:
            if title not in known:
                raise BuildError(f"mkdocs.yml: `{name}` lists {title!r}, which is no group or page in `nav`.")


def weight(book: "Book", page: Page, section: Section, last: Sequence[str]) -> float:
    is_rulings = "rulings" in book.contents.homes and page.url == book.home("rulings")[0]
    if section.in_a_rule:
        return _RULE
    # The top of such a page keeps its weight, so that a search for the page itself finds it.
    if section.level > 1 and (is_rulings or title_among(page, last)):
        of_page = _LAST
    else:
        of_page = _BESIDE_A_RULE if any(rule.page == page.url for rule in book.rules.values()) else _ELSEWHERE
    return round(of_page * (_ENTRY if section.is_entry else 1), 2)
