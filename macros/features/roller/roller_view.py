"""The odds that a roller shows: beside its result, on each choice, and in its chart."""

from fractions import Fraction
from typing import Any, NamedTuple

from macros.features.roller.chart import TotalsChart
from macros.features.roller.odds import RollOdds
from macros.features.roller.roll import Roll, Values
from macros.features.roller.rolled import Rolled
from macros.kit import percent, say
from rules_py.core import RollResult, Rules, in_figures

_EACH = 4  # colours for a success, and as many again for a failure
_ALTERNATING = (1, 6, 3, 4, 0, 7, 2, 5)


class Headline(NamedTuple):
    chance: Fraction
    words: str


def _colours(roll: Roll) -> dict[str, int]:
    """The number of each band's colour in the styles."""
    if not roll.successes:
        return {band: _ALTERNATING[place % (2 * _EACH)] for place, band in enumerate(roll.bands or [""])}
    failures = [band for band in reversed(list(roll.bands)) if band not in roll.successes]
    return {
        band: _EACH + failures.index(band) % _EACH if band in failures else roll.successes.index(band) % _EACH
        for band in roll.bands
    }


def _headline(roll: Roll, odds: RollOdds, result: RollResult | None) -> Headline | None:
    if roll.successes:
        return Headline(odds.of_bands(roll.successes), say("chance of success"))
    if result and roll.bands:
        return Headline(odds.of_bands((result.band,)), say("chance of this result"))
    if result and roll.has_total:
        words = say("chance of {total} or more", total=in_figures(result.total))
        return Headline(odds.at_least(result.total), words)
    return None


def odds_view(roll: Roll, odds: RollOdds, result: RollResult | None) -> dict[str, Any]:
    """`result` is None while there is none to show."""
    has_chart = roll.has_total and len({total for _, total in odds.chances}) > 1
    return {
        "odds": odds,
        "headline": _headline(roll, odds, result),
        "bands": {band: odds.of_bands((band,)) for band in roll.bands},
        "colours": _colours(roll),
        "chart": TotalsChart(odds.chances, result.total if result else None) if has_chart else None,
    }


def choice_odds(roll: Roll, values: Values, rules: Rules, rolled: Rolled, choice: str) -> list[str]:
    """What taking a choice would lead to, in a line or a few."""
    odds, lines = roll.odds_of_choice(values, rules, choice), []
    chances = [(words, it) for band, words in roll.bands.items() if (it := odds.of_bands((band,)))]
    if roll.successes and len(chances) > 1:
        lines.append(say("{chance} chance of success", chance=percent(odds.of_bands(roll.successes))))
    if len(chances) == 1 or len(roll.bands) > (2 if roll.successes else 0):
        lines += (say("{label}: {value}", label=band, value=percent(it)) for band, it in chances)
    # Where the band is settled, the total is all that is at stake.
    if roll.has_total and (not chances or len(chances) == 1 < len(odds.chances)):
        least = odds.middle_total() if rolled.is_waiting else rolled.result.total + 1
        chance, total = percent(odds.at_least(least)), in_figures(least)
        lines.append(say("{chance} chance of {total} or more", chance=chance, total=total))
    return lines
