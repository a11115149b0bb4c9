"""What the menu needs to know of one drawn page, and the title that the page opens with."""

import re
from collections.abc import Mapping, Sequence
from html import unescape
from posixpath import basename, join, normpath, splitext
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import escape

from site_build.folder import summary, titles
from site_build.plain import PageHeading
from site_build.plain.dice_calls import without_calls

TITLE_ID = "__title"

_HEADING = re.compile(r"<h([1-6])\b([^>]*)>(.*?)</h\1>", re.DOTALL)
_PATH = re.compile(r'(?![a-zA-Z][a-zA-Z0-9+.-]*:|//)([^"#?]+)')
_HREF = rf'<a\b[^>]*?\bhref="{_PATH.pattern}'
_LINK = re.compile(_HREF)
_LINK_THAT_OPENS_A_LINE = re.compile(
    rf"<(?:li|td|h[1-6]|p|br)\b[^>]*>(?:<(?:strong|em|b|i)>|[^\w<]|[0-9]){{0,20}}{_HREF}"
)
_NOT_TEXT = re.compile(r"<!--.*?-->|<[^>]*>|\s+", re.DOTALL)
_PICTURE = re.compile(r"<(?:img|svg|video|audio|iframe|div data-fence)\b")


class Branch(NamedTuple):
    """A heading, and those of the next level that are under it."""

    text: str
    anchor: str
    under: Sequence["Branch"] = ()


class Outline(NamedTuple):
    title: str
    """It is empty if only the name of the file can give one."""
    title_anchor: str | None
    """That of the heading which is the page's title, if one is."""
    opens_with: PageHeading | None
    """The heading that comes before all of its text, if one does."""
    branches: Sequence[Branch]
    linked: frozenset[str]
    listed: Sequence[str]
    is_blank: bool
    items: Sequence[summary.Item]
    """Only a summary of the book has any."""

    @property
    def top_anchor(self) -> str:
        """That of the first `h1`, once the page has its title."""
        if self.title_anchor is not None:
            return self.title_anchor
        return self.opens_with.anchor if self.opens_with and self.opens_with.level == 1 else TITLE_ID


def _addresses(links: Sequence[str], page: str) -> list[str]:
    paths = (normpath(join("/", page, unquote(unescape(link)))) for link in links)
    return [f"{path}/".lstrip("/") for path in paths]


def _branches(headings: Sequence[PageHeading]) -> list[Branch]:
    """Two levels, whichever levels the author used."""
    tops: list[tuple[PageHeading, list[PageHeading]]] = []
    for heading in (each for each in headings if each.text.strip()):
        if not tops or heading.level <= tops[-1][0].level:
            tops.append((heading, []))
        elif not (under := tops[-1][1]) or heading.level <= under[-1].level:
            under.append(heading)
    return [Branch(top.text, top.anchor, [Branch(h.text, h.anchor) for h in under]) for top, under in tops]


def outline_of(
    path: str, address: str, front_matter: Mapping[str, object], html: str, headings: Sequence[PageHeading]
) -> Outline:
    headings = [each._replace(text=without_calls(each.text)) for each in headings]
    stated, stem = titles.as_text(front_matter.get("title")), splitext(basename(path))[0]
    first = _HEADING.search(html)
    opens_page = bool(first) and not _NOT_TEXT.sub("", html[: first.start() if first else 0])
    names = [stated or stem, titles.readable(stem, among_numbered=True)]
    heading = titles.title_heading(headings, names, opens_page=opens_page)
    # A lesser heading stays what it is under a title that the front matter gives.
    if (
        heading
        and stated
        and heading.level > 1
        and titles.title_key(heading.text) != titles.title_key(stated)
    ):
        heading = None
    rest = html[: first.start()] + html[first.end() :] if heading and first else html

    def address_of(link: str) -> str | None:
        return _addresses([found[1]], address)[0] if (found := _PATH.match(link)) else None

    return Outline(
        title=stated or (titles.as_text(heading.text) if heading else ""),
        title_anchor=heading.anchor if heading else None,
        opens_with=headings[0] if headings and opens_page else None,
        branches=_branches(headings[bool(heading) :]),
        linked=frozenset(_addresses(_LINK.findall(html), address)),
        listed=_addresses(_LINK_THAT_OPENS_A_LINE.findall(html), address),
        is_blank=not (_PICTURE.search(rest) or _NOT_TEXT.sub("", rest)),
        items=summary.items_in(html, address_of) if summary.is_summary(path) else (),
    )


def with_title(html: str, title: str, outline: Outline | None) -> str:
    """The page with its title as an `h1`, once. One that opens with an `h1` needs no other."""
    if outline and outline.top_anchor != TITLE_ID:
        return _HEADING.sub(r"<h1\2>\3</h1>", html, count=1)
    return f'<h1 id="{TITLE_ID}" data-search-exclude>{escape(title)}</h1>\n{html}'
