"""The one widget of a page that has something to roll. Its script puts each result in its place."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from macros.features.rolling import links
from macros.features.rolling.odds import chances_of, chart_of, estimates_of
from macros.features.rolling.results import Result, Rollables, Seeds, is_throw, rollables_in
from macros.kit import Fleeting, Widget, percent, say
from macros.kit.for_features import LONGEST_IN_A_CHAT, Share
from rules_py.core import Phrase, RuleError, TooManyWaysError, printed_dice
from rules_py.core.random_tables import titled

DATA = "page-dice"
_MOST_EARLIER = 5


class Shown(NamedTuple):
    place: str
    seeds: Seeds
    result: Result | None


class Rolling(Widget):
    heading = Phrase("Dice")
    template = "rolling/rolling.html"
    starts_afresh = kept_in_tab = True

    rolls = Fleeting[dict[str, Seeds]]({})  # by their places, of which only one is a throw's
    rolled_on = Fleeting("")  # the digest of the page's tables, without which those seeds mean nothing
    with_odds = Fleeting[list[str]]([])  # places, and `throw` for any throw
    # These stay until their own place is rolled again, so that a tap elsewhere moves nothing.
    notices = Fleeting[dict[str, list[str]]]({})  # the level and the words
    with_link = Fleeting[list[str]]([])
    earlier = Fleeting[list[int]]([])  # the same throw's last totals

    latest = said = ""  # the place that this event is about, and what a screen reader is to hear of it

    @property
    def rollables(self) -> Rollables:
        return rollables_in(self.setup.get(DATA, "{}"))

    def advance(self) -> None:
        if self.rolled_on not in ("", self.rollables.digest):
            self.rolls, self.notices, self.with_link, self.with_odds, self.rolled_on = {}, {}, [], [], ""

    def _clear(self, place: str) -> None:
        def stays(each: str) -> bool:
            return each != place and not (is_throw(each) and is_throw(place))

        self.rolls = {each: seeds for each, seeds in self.rolls.items() if stays(each)}
        self.notices = {each: notice for each, notice in self.notices.items() if stays(each)}
        self.with_link = list(filter(stays, self.with_link))
        self.latest, self.rolled_on = place, self.rollables.digest

    def _show(self, place: str, seeds: Seeds) -> Result:
        result = self.rollables.result(place, seeds)
        self._clear(place)
        self.rolls, self.said = self.rolls | {place: seeds}, result.words
        return result

    def _result(self, place: str) -> Result:
        if place not in self.rolls:
            raise RuleError(say("Roll it first."))
        return self.rollables.result(place, self.rolls[place])

    def on_draw(self, value: str) -> None:
        """The value is a place, and on a second line any modifier."""
        place, _, typed = value.partition("\n")
        seeds = {"seed": self.visit.entropy}
        if modifier := links.MODIFIER.read(typed.strip() or "0"):
            seeds["modifier"] = modifier
        if is_throw(place):
            last = self._result(place).throw if place in self.rolls else None
            self.earlier = [last.thrown.total, *self.earlier][:_MOST_EARLIER] if last else []
        self._show(place, seeds)

    def on_draw_one(self, value: str) -> None:
        """The value is a call's number, and then its generator's place."""
        number, _, place = value.partition(" ")
        result = self._show(place, {**self.rolls.get(place, {}), number: self.visit.entropy})
        call = self.rollables.generators[place].calls[int(number)]
        self.said = titled(call.label, result.calls[int(number)].result)

    def on_odds(self, place: str) -> None:
        result, key = self._result(place), "throw" if is_throw(place) else place
        if key in self.with_odds:
            self.with_odds = [each for each in self.with_odds if each != key]
            return
        self.with_odds = [*self.with_odds, key]
        odds = self.odds_of(Shown(place, self.rolls[place], result))
        self.said = odds.get("words") or say("Each row of the table now gives its chance.")

    def link_to(self, place: str) -> str:
        fragment = links.fragment_of(self.visit, place, self.rolls.get(place, {}), self._result(place))
        return f"{self.visit.site}{self.visit.page}#{fragment}"

    def on_share(self, place: str) -> None:
        self.visit.effects.copy = self.link_to(place)
        self.with_link = sorted({*self.with_link, place})

    def on_share_result(self, place: str) -> None:
        self.on_share(place)
        link = self.visit.effects.copy
        words = links.cut(self._result(place).words, LONGEST_IN_A_CHAT - len(f"\n{link}"))
        self.visit.effects.share = Share(words, link)

    def on_open(self, fragment: str) -> None:
        link = links.read(self.visit, fragment)
        place = link.inputs.get("at", "")
        if why := links.why_it_differs(self.visit, link, self.rollables):
            if not self.rollables.has(place):
                raise RuleError(why)
            self._clear(place)
            self.notices, self.said = self.notices | {place: ["warning", why]}, why
            return
        self._show(place, links.seeds_in(link))
        self.earlier = []
        if link.outcome:
            self.notices = self.notices | {place: ["info", say("You are seeing what the sender saw.")]}

    def outcome(self) -> str:
        return ""

    def odds_of(self, shown: Shown) -> dict[str, Any]:
        """If they have been asked for: a throw's `chart` and its `words`, or a table's `chances`."""
        result = shown.result
        try:
            if result and result.throw and result.throw.has_total and "throw" in self.with_odds:
                thrown = result.throw.thrown
                try:
                    chart = chart_of(thrown.notation, thrown.total)
                    drawn, exactly, at_least = {"chart": chart}, chart.exactly, chart.at_least
                except TooManyWaysError:
                    drawn, (exactly, at_least) = {}, estimates_of(thrown.notation, thrown.total)
                words = say(
                    "The chance of {total} is {exactly}, and of {total} or more, {at_least}.",
                    total=thrown.total,
                    exactly=percent(exactly),
                    at_least=percent(at_least),
                )
                return drawn | {"words": words}
            if result and result.rolled and shown.place in self.with_odds:
                return {"chances": chances_of(result.rolled.table, shown.seeds.get("modifier", 0))}
        except RuleError as error:  # too many ways to count, which spoils no roll
            return {"words": str(error)}
        return {}

    def places(self) -> Iterator[Shown]:
        rollables = self.rollables
        for place in (*rollables.own_tables, *rollables.generators, *filter(is_throw, self.rolls)):
            seeds = self.rolls.get(place)
            yield Shown(place, seeds or {}, None if seeds is None else rollables.result(place, seeds))

    def view(self) -> dict[str, Any]:
        return {
            "places": list(self.places()),
            "printed_dice": printed_dice,
            "address_of": partial(links.address_of, self.visit),
            "fragment_of": partial(links.fragment_of, self.visit),
        }
