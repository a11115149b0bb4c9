"""Two rivals draw, and the highest card wins."""

from typing import Any

from macros._widgets.draw import DrawWidget, outcome_of
from macros._widgets.inputs import CardList, Number, NumberOrBlank, Text
from rules_py import faerie
from rules_py.core import RuleError, as_cards
from rules_py.faerie.contest import Caps, ContestResult, cards_for_contest
from rules_py.faerie.draw import SKILL
from rules_py.faerie.wounds import HIT_POINTS_LEFT, TOUGHNESS


class Contest(DrawWidget):
    name = "contest"
    heading = "Try a contest"
    about = ("faerie-contest", "faerie-wounds", "faerie-cards")
    house_rules = ("card_values", "hit_points", "wound_cap")

    hero = Text("The first side’s name", "Timas", shared=False)
    rival = Text("The second side’s name", "Nettle", shared=False)
    skill = Number("Skill", SKILL, 3)
    rival_skill = Number("Skill", SKILL, 3)
    rival_cap = NumberOrBlank("Hit points left", HIT_POINTS_LEFT)
    rival_toughness = Number("Toughness", TOUGHNESS, 0)
    rival_cards = CardList("The cards on your table")

    def on_draw(self, _: str) -> None:
        super().on_draw(_)
        self.rival_cards = ()

    def check(self) -> None:
        super().check()
        with self.blame("rival_cap"):
            self.cap_of(self.rival_cap, self.rival_toughness)
        for name in ("cards", "rival_cards"):
            with self.blame(name):
                if (typed := len(self.values[name])) > SKILL.high:
                    raise RuleError(f"One side draws at most {SKILL.high} cards, not {typed}.")
        with self.blame("rival_cards"):
            as_cards(self.cards + self.rival_cards)

    def unshared(self) -> tuple[str, ...]:
        return super().unshared() if self.rival_cards else ()

    def caps(self) -> Caps:
        return self.cap_of(self.cap, self.toughness), self.cap_of(self.rival_cap, self.rival_toughness)

    def due(self) -> tuple[int, int]:
        return cards_for_contest(self.skill), cards_for_contest(self.rival_skill)

    def result(self) -> ContestResult:
        mine, theirs = self.due()
        first = self.cards or self.pack(without=self.rival_cards)[:mine]
        second = self.rival_cards or self.pack(without=first)[:theirs]
        return faerie.resolve_contest(first, second, self.rules, caps=self.caps())

    def outcome(self) -> str:
        result = self.result()
        return outcome_of(result.draws[0].cards + result.draws[1].cards, *result.values, result.winner)

    def view(self) -> dict[str, Any]:
        return {
            "result": self.result(),
            "names": (self.hero, self.rival),
            "due": self.due(),
            "odds": faerie.contest_odds(self.skill, self.rival_skill, self.rules, caps=self.caps()),
        }
