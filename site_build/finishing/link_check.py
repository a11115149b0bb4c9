"""Checking the finished pages, since MkDocs sees neither the links that macros write nor their anchors."""

import posixpath
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote, urlsplit

from site_build.errors import BuildError
from site_build.finishing.html_tags import Tags

if TYPE_CHECKING:
    from macros.kit import Book

_WIDGET_LINK = re.compile(r"play[0-9]+W([a-z0-9H]+)Z")


class Expected(NamedTuple):
    """Something that the rest of the book links to, and what to say if its page lacks it."""

    name: str
    page: str
    anchor: str
    complaint: str


def expected_in(book: "Book") -> Iterator[Expected]:
    for id, rule in book.rules.items():
        yield Expected(id, rule.page, id, f"the rule {id} has no heading here.")
    for name in book.contents.homes:
        page, id = book.home(name)
        anchor = f"try-{id}" if name in book.widgets else ""
        yield Expected(
            name, page, anchor, f"this is the home of {name}, and has no such widget with the id {id!r}."
        )


def check(
    site_dir: Path, sources: Mapping[str, str], tags: Mapping[str, Tags], expected: Iterable[Expected]
) -> None:
    """Stop the build with a line for each broken link, repeated id, and missing rule or widget.

    `sources` gives the Markdown file of each page's address, and `tags` what that page holds.
    """
    if problems := list(_problems(site_dir, sources, tags, expected)):
        raise BuildError("\n".join(problems))


def _problems(
    site_dir: Path, sources: Mapping[str, str], tags: Mapping[str, Tags], expected: Iterable[Expected]
) -> Iterator[str]:
    anchors = {unquote(page): each.ids for page, each in tags.items()}

    @cache
    def is_published(path: str) -> bool:
        return (site_dir / path).is_file() or (site_dir / path / "index.html").is_file()

    for page, source in sources.items():
        # Material repeats its own ids, which start with two underscores.
        if twice := [id for id, uses in tags[page].ids.items() if uses > 1 and not id.startswith("__")]:
            yield f"{source}: the id {twice[0]!r} is used twice."
        for address in sorted(tags[page].addresses):
            if fault := _fault(address, unquote(page), is_published, anchors):
                yield f"{source}: the link {address[:100]!r} is broken: {fault}."

    for name, page, anchor, complaint in expected:
        if page not in tags:
            yield f"{unquote(page).rstrip('/') or 'index'}.md is missing, and is named as the page of {name}."
        elif anchor and anchor not in tags[page].ids:
            yield f"{sources[page]}: {complaint}"


def _fault(
    address: str, page: str, is_published: Callable[[str], bool], anchors: Mapping[str, Container[str]]
) -> str | None:
    try:
        parts = urlsplit(address)
    except ValueError:
        return "it is not an address"
    if parts.scheme or parts.netloc:
        return None
    path = posixpath.normpath(posixpath.join(page, unquote(parts.path)))
    if path.startswith(("/", "..")):
        return "it leaves the site, which may be served under any path"
    target = "" if path == "." else f"{path}/"
    if target not in anchors:
        return None if is_published(path) else "there is no such page or file"
    widget = _WIDGET_LINK.match(parts.fragment)
    anchor = f"try-{widget[1].replace('H', '-')}" if widget else unquote(parts.fragment)
    return (
        f"that page has no {anchor!r}"
        if anchor not in ("", "top") and anchor not in anchors[target]
        else None
    )
