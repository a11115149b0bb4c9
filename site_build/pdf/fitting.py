"""Fitting a book to its pages.

Each chapter is tried by itself, below the end of the last, in type a little smaller or larger. It keeps the
setting that leaves the least room unused. Then the whole is set, with the page numbers that the trials found.
"""

import gc
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import groupby
from statistics import mean
from typing import Any, NamedTuple

from macros.kit.cache import log
from site_build.pdf.binding import Binding, Chapter, Setting

# Chapters share pages, so their sizes must look alike. The rest have more licence.
_CHAPTER_SIZES = (1, 0.985, 1.015, 0.97, 1.03)
_OTHER_SIZES = (1, 0.96, 1.04, 0.92, 1.08, 0.88, 1.12, 1.18, 1.25)
_LATEST_START, _SHORTEST_TAIL = 0.67, 0.22  # shares of a page
_TAIL_COST, _SIZE_COST, _FAIR_COST_A_PAGE = 0.6, 0.2, 0.012
_MOST_SETTINGS = 4


class Trial(NamedTuple):
    feet: list[tuple[float, float]]
    """How far down each page its two columns reach, as shares of the page."""
    end: float
    """How far down the last page the next chapter would begin, in pixels."""
    pages: dict[str, int]
    """The page of each anchor, where the first is 1."""


def cost_of(feet: list[tuple[float, float]], ends_its_page: bool) -> float:
    """How bad some pages look. One large gap is worse than several small ones."""
    *full, last = feet
    gaps = [1 - foot for page in full for foot in page] + [max(last) - min(last)]
    gaps += [1 - max(last)] * ends_its_page
    tail = max(_SHORTEST_TAIL - max(last), 0) if full else 0
    return sum(gap**2 for gap in gaps) + _TAIL_COST * tail


def _pages_of(document: Any) -> dict[str, int]:
    pages = reversed(list(enumerate(document.pages, 1)))
    return {anchor: number for number, page in pages for anchor in page.anchors}


def _foot_of(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())


def _measure(document: Any) -> Trial:
    """WeasyPrint has no public way to ask where a line is, so this reads its boxes."""
    from weasyprint.formatting_structure.boxes import LineBox

    feet, end = [], 0.0
    for page in document.pages:
        area = page._page_box
        top, boxes = area.content_box_y(), list(area.children[0].descendants())
        sections = [box for box in boxes if box.element_tag == "section"]
        marks = [box for box in boxes if isinstance(box, LineBox) or box.element_tag == "header"]
        left = [_foot_of(box) for box in marks if box.position_x < page.width / 2]
        right = [_foot_of(box) for box in marks if box.position_x + box.width > page.width / 2]
        end = _foot_of(sections[-1]) - top
        # A page that the chapter could not begin on is as full as the last chapter left it.
        empty = top if marks else top + end
        feet.append(
            ((max(left, default=empty) - top) / area.height, (max(right, default=empty) - top) / area.height)
        )
    return Trial(feet, end, _pages_of(document))


def _runs(chapters: list[Chapter]) -> Iterator[list[Chapter]]:
    """The back matter is fitted as one, and each other chapter by itself."""
    for kind, same in groupby(chapters, lambda chapter: chapter.kind):
        run = list(same)
        yield from [run] if kind == "back" else ([chapter] for chapter in run)


def _settings_to_try(first: Chapter, new_page: bool) -> Iterator[Setting]:
    is_prose = first.kind == "flowing" and first.in_columns
    sizes = (1,) if first.kind == "blank" else _CHAPTER_SIZES if is_prose else _OTHER_SIZES
    for size in sizes:
        yield Setting(size, new_page)
        if first.has_plates:
            yield Setting(size, new_page, plates_later=True)


def _best(first: Chapter, new_page: bool, is_followed: bool, tried: Callable[[Setting], Trial]) -> Setting:
    """`is_followed` says whether the next chapter may share the last page."""
    costs = {}
    for setting in _settings_to_try(first, new_page):
        # Levelling the last two columns is by far the slowest step, so here it is only imagined.
        if first.kind == "flowing" and first.in_columns:
            *feet, last = tried(setting._replace(levelled=False)).feet
            feet.append((mean(last), mean(last)))
        else:
            feet = tried(setting).feet
        ends_its_page = not is_followed or max(feet[-1]) > _LATEST_START
        costs[setting] = cost_of(feet, ends_its_page) + _SIZE_COST * abs(setting.size - 1)
        if costs[setting] < _FAIR_COST_A_PAGE * (len(feet) + 1):
            break
    return min(costs, key=costs.__getitem__)


def _fit(
    binding: Binding, paper: str, measure: Callable[[str], Trial], page_of: dict[str, int]
) -> dict[str, Setting]:
    """The best setting of each chapter, by its id. `page_of` is brought up to date on the way."""

    def tried(run: list[Chapter], start: float, setting: Setting) -> Trial:
        return measure(binding.trial(paper, page_of, run, setting, start))

    settings: dict[str, Setting] = {}
    runs = list(_runs(binding.chapters))
    page, start, new_page = 1, 0.0, True  # the cover
    for run, following in zip(runs, [*runs[1:], None], strict=True):
        if new_page:
            page, start = page + 1, 0
        is_followed = run[-1].runs_on and following is not None and following[0].runs_on
        setting = _best(run[0], new_page, is_followed, partial(tried, run, start))
        trial = tried(run, start, setting)
        settings |= setting.of_each(run)
        page_of |= {anchor: page + number - 1 for anchor, number in trial.pages.items()}
        page, start = page + len(trial.feet) - 1, trial.end
        new_page = not is_followed or max(trial.feet[-1]) > _LATEST_START
    return settings


def fitted(binding: Binding, paper: str, render: Callable[[str], Any], *, with_trials: bool = True) -> Any:
    """WeasyPrint's `target-counter` would be slower than this, and would repeat a page in the index."""
    measure = cache(lambda html: _measure(render(html)))
    page_of: dict[str, int] = {}
    settings = {binding.chapters[1].id: Setting(new_page=True)}
    # The first pass has to guess how wide the numbers of later pages are. The second repeats little of it.
    for _ in range(2 * with_trials):
        settings = _fit(binding, paper, measure, page_of)
    for _ in range(_MOST_SETTINGS + (not with_trials)):
        document = None
        gc.collect()  # or two whole books would be in memory at once
        document = render(binding.html(paper, page_of, settings))
        printed, page_of = page_of, _pages_of(document)
        if all(printed.get(anchor) == page_of.get(anchor) for anchor in binding.numbered):
            return document
    log.warning("Some page numbers in this PDF may be out by one, as its pages would not settle.")
    return document
