"""Two rivals draw, and the highest card wins."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations
from typing import Any

from macros.faerie.as_python import contest_program
from macros.faerie.contests import caps_in, contest_outcome, contest_result, skills_in
from macros.faerie.draws import CARD_RULES, DrawWidget, cap_in
from macros.kit import CardList, CountedOdds, Number, NumberOrBlank, Switch, Text
from rules_py.core import PACK, RuleError, Rules, as_cards
from rules_py.faerie import contest_odds, resolve_contest
from rules_py.faerie.contest import Caps, cards_for_contest
from rules_py.faerie.draw import SKILL
from rules_py.faerie.duel import OWN_HIT_POINTS
from rules_py.faerie.wounds import HIT_POINTS_LEFT, TOUGHNESS


class Contest(DrawWidget):
    heading = "Try a contest"
    template = "faerie/contest.html"
    about = ("faerie-contest", "faerie-wounds", "faerie-cards")
    follows = (*CARD_RULES, "faerie-contest", "faerie-helping")

    hero = Text("The first side’s name", "Timas")
    rival = Text("The second side’s name", "Nettle")
    skill = Number("Skill", SKILL, 3)
    rival_skill = Number("Skill", SKILL, 3)
    rival_cap = NumberOrBlank("Hit points left", HIT_POINTS_LEFT)
    rival_toughness = Number("Toughness", TOUGHNESS, 0)
    rival_full = NumberOrBlank("Hit points when unhurt", OWN_HIT_POINTS)
    rival_spared = Switch("Panache lifts the cap")
    rival_helped = Switch("A friend helps")
    rival_nearest = Switch("It is only the nearest skill")
    rival_cards = CardList("The cards on your table")

    @classmethod
    def counted_odds(cls) -> list[CountedOdds]:
        return [_counted(caps=(None, 11))]

    def on_draw(self, _: str) -> None:
        super().on_draw(_)
        self.rival_cards = ()

    def validate(self) -> None:
        super().validate()
        with self.form.errors_beside("rival_cap"):
            cap_in(self.form.values, self.rules, "rival_")
        for name in ("cards", "rival_cards"):
            with self.form.errors_beside(name):
                if (typed := len(self.form.values[name])) > SKILL.high:
                    raise RuleError(f"One side draws at most {SKILL.high} cards, not {typed}.")
        with self.form.errors_beside("rival_cards"):
            as_cards(self.cards + self.rival_cards)

    def values_for_link(self) -> dict[str, Any]:
        return super().values_for_link() if self.rival_cards else dict(self.form.values)

    def outcome(self) -> str:
        return contest_outcome(contest_result(self.form.values, self.rules))

    def as_python(self) -> str:
        return contest_program(self)

    def view(self) -> dict[str, Any]:
        values, rules = self.form.values, self.rules
        return {
            "result": contest_result(values, rules),
            "names": (self.hero, self.rival),
            "due": tuple(map(cards_for_contest, skills_in(values, rules))),
            "odds": contest_odds(*skills_in(values, rules), rules, caps=caps_in(values, rules)),
        }


def _counted(caps: Caps) -> CountedOdds:
    def odds(rules: Rules) -> dict[int | None, Fraction]:
        return dict(zip((0, None, 1), contest_odds(1, 1, rules, caps=caps), strict=True))

    def winners(rules: Rules) -> Iterator[int | None]:
        return (
            resolve_contest([mine], [theirs], rules, caps=caps).winner
            for mine, theirs in permutations(PACK, 2)
        )

    return CountedOdds("A contest", odds, winners)
