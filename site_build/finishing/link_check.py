"""Checking the finished pages, since MkDocs sees neither the links that macros write nor their anchors."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote, urlsplit

from site_build.errors import BuildError
from site_build.finishing.html_tags import tags_in

_WIDGET_LINK = re.compile(r"play[0-9]+W([a-z0-9H]+)Z")


def check(site_dir: Path, sources: Mapping[str, str], rule_pages: Mapping[str, str]) -> None:
    """Stop the build with a line for each broken link, repeated id and missing rule heading.

    `sources` gives the Markdown file of each page's address, and `rule_pages` the page of each rule.
    """
    if problems := list(_problems(site_dir, sources, rule_pages)):
        raise BuildError("\n".join(problems))


def _problems(site_dir: Path, sources: Mapping[str, str], rule_pages: Mapping[str, str]) -> Iterator[str]:
    anchors, links = {}, {}
    for page, source in sources.items():
        tags = tags_in((site_dir / unquote(page) / "index.html").read_text(encoding="utf-8"))
        anchors[page], links[page] = Counter(tags.ids), tags.addresses
        # Material repeats its own ids, which start with two underscores.
        if twice := [id for id, uses in anchors[page].items() if uses > 1 and not id.startswith("__")]:
            yield f"{source}: the id {twice[0]!r} is used twice."

    for page, source in sources.items():
        for address in sorted(links[page]):
            if fault := _fault(address, page, site_dir, anchors):
                yield f"{source}: the link {address[:100]!r} is broken: {fault}."

    for rule, page in rule_pages.items():
        if rule not in anchors.get(page, ()):
            yield f"{sources.get(page, page)}: the rule {rule} has no heading here."


def _fault(address: str, page: str, site_dir: Path, anchors: Mapping[str, Counter[str]]) -> str | None:
    try:
        parts = urlsplit(address)
    except ValueError:
        return "it is not an address"
    if parts.scheme or parts.netloc:
        return None
    path = posixpath.normpath(posixpath.join(page, parts.path))
    if path.startswith(("/", "..")):
        return "it leaves the site, which may be served under any path"
    target = "" if path == "." else f"{path}/"
    if target not in anchors:
        return None if (site_dir / unquote(path)).is_file() else "there is no such page or file"
    widget = _WIDGET_LINK.match(parts.fragment)
    anchor = f"try-{widget[1].replace('H', '-')}" if widget else unquote(parts.fragment)
    return f"that page has no {anchor!r}" if anchor and anchor not in anchors[target] else None
