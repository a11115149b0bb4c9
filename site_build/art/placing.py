"""Putting emblems into a page: on its title, on what is named, and where a macro has left room for one."""

from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import accumulate

from site_build.art.emblems_file import Emblems, normalised
from site_build.art.icon_set import VIEW_BOX, shapes_of

_NAMED_BY_THEIR_TEXT = ("h1", "h2", "h3", "dt")


@dataclass
class _Place:
    """Where an emblem might go. The name is the text up to the end of `tag`."""

    offset: int
    tag: str
    name: str = ""


class _Finder(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.places: list[_Place] = []
        self.asked_for: list[tuple[int, str]] = []
        """The end of the start tag of each empty `<svg data-emblem>`, and its icon."""
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._reading: _Place | None = None
        self._entry_at = self._cell_at = self._row_at = -1
        self._in_widget = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named, (line, column) = dict(attrs), self.getpos()
        start = self._line_starts[line - 1] + column
        end = start + len(self.get_starttag_text() or "")
        self._in_widget |= tag == "rule-widget"  # the browser redraws one, and has no icons
        if self._in_widget:
            return
        if tag == "svg" and "data-emblem" in named:
            self.asked_for.append((end, named["data-emblem"] or ""))
        elif tag in _NAMED_BY_THEIR_TEXT:
            self._reading = _Place(end, tag)
        elif "entry" in (named.get("class") or "").split():
            self._entry_at = end
        elif tag == "tr":
            self._row_at = end
        elif tag == "td" and self._row_at >= 0:
            self._cell_at, self._row_at = end, -1
        elif tag in ("strong", "b") and (self._entry_at >= 0 or start == self._cell_at):
            self._reading = _Place(start if start == self._cell_at else self._entry_at, tag)
            self._entry_at = -1

    def handle_data(self, data: str) -> None:
        if self._reading:
            self._reading.name += data

    def handle_endtag(self, tag: str) -> None:
        self._in_widget &= tag != "rule-widget"
        if self._reading and tag == self._reading.tag:
            self.places.append(self._reading)
            self._reading = None


def with_emblems(html: str, address: str, emblems: Emblems, file: str) -> str:
    """`file` is the page's source, to name in an error."""
    if not (emblems.chapters or emblems.names or "data-emblem" in html):
        return html
    finder = _Finder(html)
    finder.feed(html)
    finder.close()
    insertions = []
    for end, icon in finder.asked_for:
        insertions += [(end - 1, f' viewBox="{VIEW_BOX}"'), (end, shapes_of(icon, file))]
    for place in finder.places:
        found = (
            emblems.chapters.get(address) if place.tag == "h1" else emblems.names.get(normalised(place.name))
        )
        if found:
            opening = f'<svg class="emblem" viewBox="{VIEW_BOX}" aria-hidden="true">'
            insertions.append((place.offset, f"{opening}{shapes_of(found, file)}</svg>"))
    for offset, text in sorted(insertions, reverse=True):
        html = html[:offset] + text + html[offset:]
    return html
