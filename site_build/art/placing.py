"""Putting emblems into a page: on its title, on what is named, and where a macro has left room for one."""

from collections.abc import Iterator
from dataclasses import dataclass

from site_build.art.emblems_file import Emblems, normalised
from site_build.art.icon_set import VIEW_BOX, shapes_of
from site_build.html_reading import Tag

_NAMED_BY_THEIR_TEXT = ("h1", "h2", "h3", "dt")


@dataclass
class _Place:
    """Where an emblem might go. The name is the text up to the end of `tag`."""

    offset: int
    tag: str
    name: str = ""


class EmblemPlacer:
    """`file` is the page's source, to name in an error."""

    def __init__(self, address: str, emblems: Emblems, file: str) -> None:
        self.has_placed = False
        self._address, self._emblems, self._file = address, emblems, file
        self._places: list[_Place] = []
        self._asked_for: list[Tag] = []
        self._reading: _Place | None = None
        self._entry_at = self._cell_at = self._row_at = -1
        self._in_widget = False

    def opened(self, tag: Tag) -> None:
        self._in_widget |= tag.name == "rule-widget"  # the browser redraws one, and has no icons
        if self._in_widget:
            return
        if tag.name == "svg" and "data-emblem" in tag.attributes:
            self._asked_for.append(tag)
        elif tag.name in _NAMED_BY_THEIR_TEXT:
            self._reading = _Place(tag.end, tag.name)
        elif "entry" in tag.classes:
            self._entry_at = tag.end
        elif tag.name == "tr":
            self._row_at = tag.end
        elif tag.name == "td" and self._row_at >= 0:
            self._cell_at, self._row_at = tag.end, -1
        elif tag.name in ("strong", "b") and (self._entry_at >= 0 or tag.start == self._cell_at):
            self._reading = _Place(tag.start if tag.start == self._cell_at else self._entry_at, tag.name)
            self._entry_at = -1

    def read(self, text: str) -> None:
        if self._reading:
            self._reading.name += text

    def closed(self, name: str) -> None:
        self._in_widget &= name != "rule-widget"
        if self._reading and name == self._reading.tag:
            self._places.append(self._reading)
            self._reading = None

    def insertions(self) -> Iterator[tuple[int, str]]:
        for tag in self._asked_for:
            yield tag.end - 1, f' viewBox="{VIEW_BOX}"'
            yield tag.end, self._shapes_of(tag.attributes["data-emblem"] or "")
        chapters, names = self._emblems.chapters, self._emblems.names
        for place in self._places:
            if (
                icon := chapters.get(self._address)
                if place.tag == "h1"
                else names.get(normalised(place.name))
            ):
                opening = f'<svg class="emblem" viewBox="{VIEW_BOX}" aria-hidden="true">'
                yield place.offset, f"{opening}{self._shapes_of(icon)}</svg>"

    def _shapes_of(self, icon: str) -> str:
        self.has_placed = True
        return shapes_of(icon, self._file)
