"""Deciding which of a page's tables and lists are random, and on what dice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from site_build.rollable import layouts
from site_build.rollable.dialect import Dialect
from site_build.rollable.layouts import Grid, Listing
from site_build.rollable.markup import Element
from site_build.rollable.numbering import Fit, first_of, fit, in_runs, totals_of
from site_build.rollable.outline import Block, Outline
from site_build.rollable.telling import SOME_MODIFIER, Telling, Told

_MOST_ROWS = 1000
_REFUSAL = re.compile(r"(?i)no|none|false|off")


class Numbered(NamedTuple):
    """A listing, with the dice that it is rolled on."""

    listing: Listing
    told: Told
    fit: Fit

    @property
    def is_credible(self) -> bool:
        if self.told.is_exact:
            return not (self.fit.gaps or self.fit.overlaps or self.fit.spills)
        if 2 * len(self.fit.overlaps) > len(totals_of(self.fit.die)) or self._is_mostly_out_of_reach:
            return False
        return self.fit.share > 0.5 if self.told.is_firm or self.told.modifier else self.fit.is_close

    @property
    def _is_mostly_out_of_reach(self) -> bool:
        return not self.told.modifier and 2 * self.fit.rows_beyond > len(self.fit.rows)

    @property
    def merit(self) -> tuple[bool, bool, float, bool]:
        return self.is_credible, self.fit.is_close, self.fit.share, not self.fit.overlaps

    @property
    def modifier(self) -> str:
        return self.told.modifier or SOME_MODIFIER * bool(self.fit.rows_beyond)

    def faults(self) -> Iterator[str]:
        gaps, die = self.fit.gaps, self.fit.die
        if (
            self.told.modifier and self.is_credible
        ):  # which may put the lowest and highest totals out of reach
            firsts = list(map(first_of, self.fit.rows))
            gaps = tuple(gap for gap in gaps if min(firsts) < gap < max(firsts))
        ending = "." if self.is_credible else ", so it cannot be rolled."
        if gaps:
            yield f"This {die} table has no row for {in_runs(gaps)}{ending}"
        if self.fit.overlaps:
            yield f"This {die} table has two rows for {in_runs(self.fit.overlaps)}{ending}"
        if self._is_mostly_out_of_reach:
            yield f"Most rows of this {die} table are beyond the reach of its dice{ending}"


class Recognised(NamedTuple):
    """What one button rolls. It is printed in several `pieces` if one table goes on where another stops."""

    pieces: list[Block]
    throws: list[Numbered]
    """Nothing, if the book says to roll but the rows are too far off."""
    faults: list[str]
    corners: list[Element]


def _numbered(listing: Listing, readings: list[Told]) -> Numbered | None:
    if len(listing.entries) > _MOST_ROWS:
        return None
    rows = [entry.spans for entry in listing.entries]
    possible = (told for told in readings if not told.columns or told.columns == len(listing.columns()))
    tried = (Numbered(listing, told, fit(rows, told.die)) for told in dict.fromkeys(possible))
    fitting = [each for each in tried if each.is_credible or each.told.is_firm]
    # Rows for 6-, 7-9 and 10+ fit a d10 as well as 2d6, whose odds are quite different.
    if len({totals_of(each.fit.die)[0] for each in fitting if each.told.is_unnamed}) > 1:
        fitting = [each for each in fitting if not each.told.is_unnamed]
    return max(fitting, key=_merit, default=None)


def _merit(*throws: Numbered) -> tuple[bool, bool, float, bool]:
    return min(each.merit for each in throws)


def _best_of_table(grid: Grid, telling: Telling) -> list[Numbered]:
    if square := layouts.as_two_dice(grid):
        readings = telling.for_a_grid(" ".join(box.said for box in square.corners))
        if numbered := _numbered(square, readings):
            return [numbered]
    found = []
    for listings in layouts.layouts_of(grid):
        throws = [_numbered(listing, telling.readings(listing.corner.said)) for listing in listings]
        found += [list(filter(None, throws))] * all(throws)
    for listing, *others in () if found else layouts.layouts_of(layouts.with_dice_first(grid)):
        numbered = _numbered(listing, telling.readings(listing.corner.said))
        found += [[numbered]] if numbered and numbered.fit.is_close and not others else []
    return max(found, key=lambda throws: _merit(*throws), default=[])


def _apart(numbered: Numbered) -> Iterator[Numbered]:
    for column in numbered.listing.columns():
        yield numbered._replace(
            listing=column, fit=fit([each.spans for each in column.entries], numbered.fit.die)
        )


def _recognised(pieces: list[Block], grid: Grid) -> Recognised | None:
    block = pieces[0]
    if block.element.name == "table":
        telling = Telling(block, layouts.titles_in(block.element, grid))
        throws = _best_of_table(grid, telling)
    else:
        telling, listing = Telling(block, []), layouts.as_list(block.element)
        readings = telling.readings("") if len(listing.entries) > 1 else []
        throws = list(filter(None, [_numbered(listing, readings)]))
    if not throws:
        unread = "This is marked to be rolled, but its rows are not numbered for any dice that it names."
        return None if block.comment is None else Recognised(pieces, [], [unread], [])
    corners = [box.element for each in throws for box in each.listing.corners if box.element]
    if telling.is_for_each_column or any(each.told.columns for each in throws):
        columns = [column for each in throws for column in _apart(each)]
    else:
        columns = throws
    faults = list(dict.fromkeys(fault for each in throws for fault in each.faults()))
    return Recognised(pieces, columns * all(each.is_credible for each in throws), faults, corners)


def is_refused(block: Block) -> bool:
    return bool(_REFUSAL.fullmatch(block.comment or ""))


def random_tables_in(outline: Outline, dialect: Dialect) -> Iterator[Recognised]:
    runs: list[tuple[list[Block], Grid]] = []
    for block in outline.blocks:
        grid = layouts.grid_of(block.element, dialect) if block.element.name == "table" else []
        if block.follows_a_table and block.comment is None and layouts.continues(runs[-1][1], grid):
            runs[-1][0].append(block)
            runs[-1][1].extend(grid)
        elif block.element.name != "ul" or block.comment is not None:
            runs.append(([block], grid))
    for pieces, grid in runs:
        if not is_refused(pieces[0]) and (found := _recognised(pieces, grid)):
            yield found
