"""The numbers beside a table's rows, as books write them, and how well they fit some dice."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rules_py.core import RuleError, parse_notation, total_odds
from rules_py.core.random_tables import Span
from site_build.rollable.clues import narrowed, with_clues

Spans = tuple[Span, ...]

_NUMBER = r"([-+]?[0-9]{1,4})"
_BETWEEN = with_clues(rf"{_NUMBER}(?: ?(?:--?|to|<to>|\.\.\.?|…|~) ?{_NUMBER})?")
_OR = "(?:or|and|<or>|<and>)"
_UP_TO = with_clues(
    rf"{_NUMBER} ?(?:-|{_OR} (?:less|lower|fewer|under|below|-|<less>))|(?:≤|<=|up to|<up to>) ?{_NUMBER}"
)
_FROM = with_clues(
    rf"{_NUMBER} ?(?:\+|{_OR} (?:more|higher|greater|over|above|up|\+|<more>))|(?:≥|>=|<from>) ?{_NUMBER}"
)
_UNDER = with_clues(rf"(?:<|under|below|less than|<under>) ?{_NUMBER}")
_OVER = with_clues(rf"(?:>|over|above|more than|<over>) ?{_NUMBER}")
_SEPARATOR = with_clues(rf" ?(?:,(?: or)?|/|&|\b{_OR}\b) ?(?=[-+]?[0-9])")
_DASHES = str.maketrans("\u2010\u2011\u2012–—−", "------")
_LONGEST = 40
# The dice that a book may leave unnamed, since no others in common use give the same totals.
USUAL_DICE = (
    *(f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 66, 100)),
    *("2d4", "2d6", "2d8", "2d10", "3d6"),
)


@lru_cache(maxsize=4096)
def spans_in(label: str) -> Spans:
    """The totals that a label such as `01-04`, `12+` or `1, 2` stands for. Other text has none."""
    if len(label) > _LONGEST:
        return ()
    pieces = _SEPARATOR.split(narrowed(label).lower().translate(_DASHES).strip(".:)(% "))
    spans = tuple(filter(None, map(_span, pieces)))
    return spans if len(spans) == len(pieces) else ()


def _span(piece: str) -> Span | None:
    if found := _BETWEEN.fullmatch(piece):
        low, high = int(found[1]), int(found[2] or found[1])
        if high == 0 < low:  # as in 96-00
            high = 10 ** len(str(low))
        return (low, high) if low <= high else (high, low)
    if found := _UP_TO.fullmatch(piece):
        return None, int(found[1] or found[2])
    if found := _FROM.fullmatch(piece):
        return int(found[1] or found[2]), None
    if found := _UNDER.fullmatch(piece):
        return None, int(found[1]) - 1
    return (int(found[1]) + 1, None) if (found := _OVER.fullmatch(piece)) else None


def first_of(spans: Spans) -> int:
    """The number by which a row is put in order."""
    low, high = spans[0]
    return (high or 0) if low is None else low


@lru_cache(maxsize=256)
def totals_of(die: str) -> tuple[int, ...]:
    """Nothing, for what cannot be thrown or counted."""
    try:
        return tuple(total_odds(parse_notation(die)))
    except RuleError:
        return ()


def held(spans: Spans, totals: Iterable[int]) -> list[int]:
    return [
        total
        for total in totals
        for low, high in spans
        if (low is None or low <= total) and (high is None or total <= high)
    ]


class Fit(NamedTuple):
    """`rows` has each row's totals as that die reads them."""

    die: str
    rows: tuple[Spans, ...]
    gaps: tuple[int, ...]
    overlaps: tuple[int, ...]
    rows_beyond: int
    """How many rows can be reached only with a modifier."""
    spills: bool
    """Whether some row names a total that the die cannot give."""

    @property
    def share(self) -> float:
        """How many of the die's totals have a row, from 0 to 1."""
        return 1 - len(self.gaps) / len(totals_of(self.die))

    @property
    def is_close(self) -> bool:
        """Whether the rows are plainly numbered for this die, though perhaps with a slip."""
        totals = totals_of(self.die)
        has_both_ends = not {totals[0], totals[-1]} & set(self.gaps)
        return not self.spills and self.share >= (0.75 if has_both_ends else 0.9)


def fit(rows: Sequence[Spans], die: str) -> Fit:
    totals = totals_of(die)
    rows = _without_nested_ends(_with_zero_as_top(rows, totals))
    reached = [set(held(spans, totals)) for spans in rows]
    times = dict.fromkeys(totals, 0)
    for total in (total for each in reached for total in each):
        times[total] += 1
    bounds = [bound for spans in rows for span in spans if None not in span for bound in span]
    return Fit(
        die,
        tuple(rows),
        gaps=tuple(total for total, count in times.items() if not count),
        overlaps=tuple(total for total, count in times.items() if count > 1),
        rows_beyond=reached.count(set()),
        spills=not all(reached) or not set(bounds) <= set(totals),
    )


def _with_zero_as_top(rows: Sequence[Spans], totals: tuple[int, ...]) -> Sequence[Spans]:
    """A ten-sided die shows 0 for 10, and two of them 00 for 100."""
    top = totals[-1]
    if top not in (10, 100, 1000) or len(totals) != top or any(held(spans, [top]) for spans in rows):
        return rows

    def read(span: Span) -> Spans:
        return (span,) if span[0] != 0 else ((1, span[1]), (top, top)) if span[1] else ((top, top),)

    return [tuple(each for span in spans for each in read(span)) for spans in rows]


def _without_nested_ends(rows: Sequence[Spans]) -> list[Spans]:
    """Beside a row for 12+, one for 10+ is for 10 and 11."""
    lows = [low for spans in rows for low, high in spans if high is None and low is not None]
    highs = [high for spans in rows for low, high in spans if low is None and high is not None]

    def read(low: int | None, high: int | None) -> Span:
        if high is None and low is not None:
            return low, min((other - 1 for other in lows if other > low), default=None)
        if low is None and high is not None:
            return max((other + 1 for other in highs if other < high), default=None), high
        return low, high

    return [tuple(read(*span) for span in spans) for spans in rows]


def in_runs(totals: Sequence[int]) -> str:
    """Such as `3, 7–9`."""
    runs = ([total for _, total in run] for _, run in groupby(enumerate(totals), lambda it: it[1] - it[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
