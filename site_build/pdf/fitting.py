"""Setting a book until its page numbers are true, and nothing ends a few lines down a page.

Chapters run on, so a page can be short only where the next must be new: after the contents, the back matter
and each card. Their type is made a little smaller or larger to fit.
"""

from collections.abc import Callable, Iterator
from math import sqrt
from typing import Any

from macros.kit.cache import log
from site_build.pdf.binding import Binding

_MOST_RESIZINGS, _MOST_SETTINGS = 3, 7
_SHORT, _FULL_ENOUGH, _SPARE = 0.55, 0.75, 0.08  # shares of a page
_SMALLEST, _LARGEST = 0.87, 1.25
_TOP, _BOTTOM = 76, 68  # the margins of pages.css, in pixels


def resized(size: float, start: float, end: float) -> float:
    """The size of type for some text that runs between two places, which are counted in pages.

    Its length goes as the square of that size.
    """
    length, overrun = end - start, end % 1
    if overrun >= _SHORT or length <= 0:
        return size
    smaller = size * sqrt(max(length - overrun - _SPARE, 0) / length)
    larger = size * sqrt((length - overrun + _FULL_ENOUGH) / length)
    return smaller if smaller >= _SMALLEST else min(larger, _LARGEST)


def _runs(binding: Binding) -> Iterator[list[str]]:
    """The ids of the chapters that are fitted together."""
    yield ["the-contents"]
    if back := [chapter.id for chapter in binding.chapters if chapter.kind == "back"]:
        yield back
    yield from ([chapter.id] for chapter in binding.chapters if chapter.kind == "card")


def _places(document: Any) -> dict[str, float]:
    """How far into the book each anchor is. Half way down the first page is 1.5."""
    return {
        anchor: number + min(max((box[1] - _TOP) / (page.height - _TOP - _BOTTOM), 0), 0.999)
        for number, page in reversed(list(enumerate(document.pages, 1)))
        for anchor, box in page.anchors.items()
    }


def fitted(binding: Binding, paper: str, render: Callable[[str], Any]) -> Any:
    """Each setting prints the page numbers that the last one found, until they are its own.

    WeasyPrint's `target-counter` is slower than this, and would repeat a page in the index.
    """
    page_of: dict[str, int] = {}
    sizes: dict[str, float] = {}
    for setting in range(_MOST_SETTINGS):
        document = render(binding.html(paper, page_of, sizes))
        places = _places(document)
        found = {anchor: int(places.get(anchor, 0)) for anchor in binding.numbered}
        better = {
            id: size
            for run in _runs(binding)
            for id in run
            if (size := resized(sizes.get(id, 1), places[run[0]], places[f"end-of-{run[-1]}"])) != 1
        }
        if setting >= _MOST_RESIZINGS:
            better = sizes
        if (found, better) == (page_of, sizes):
            return document
        page_of, sizes = found, better
    log.warning("Some page numbers in this PDF may be out by one, as its pages would not settle.")
    return document
