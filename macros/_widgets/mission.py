"""Deal a mission: a card each for the world, the errand, the opposition and the twist."""

from typing import Any

from macros._ideas import missions
from macros._ideas.missions import PARTS, can_name
from macros._ideas.opponents import OPPONENTS
from macros._widgets.base import Widget
from macros._widgets.inputs import CardList, Number
from macros._widgets.sharing import try_address
from macros._widgets.sides import facing
from rules_py import faerie
from rules_py.core import SEED, Card, RuleError


class Mission(Widget):
    name = "mission"
    heading = "Deal a mission"

    cards = CardList("The four cards, in order")
    seed = Number("The first shuffle", SEED, 0, shared=False)

    def _deal(self, seed: int, parts: tuple[str, ...]) -> None:
        dealt = dict(zip(PARTS, self.cards, strict=False))
        for part in parts:
            was = dealt[part].rank if part in dealt and len(parts) == 1 else None
            pack = (
                card for card in faerie.shuffled_pack(seed) if card not in dealt.values() and card.rank != was
            )
            dealt[part] = next(card for card in pack if can_name(part, card))
        self.values["cards"] = tuple(dealt.values())

    def on_draw(self, _: str) -> None:
        self.cards = ()
        self._deal(self.visit.entropy, PARTS)

    def on_redraw(self, part: str) -> None:
        self._forget_typing("cards")
        self._deal(self.visit.entropy, (part,))

    def check(self) -> None:
        with self.blame("cards"):
            if len(self.cards) not in (0, len(PARTS)):
                raise RuleError(f"A mission takes {len(PARTS)} cards, not {len(self.cards)}.")
            if self.cards and not can_name(PARTS[0], self.cards[0]):
                raise RuleError(f"The {self.cards[0].name} names no world. Pass over it, and draw another.")
        if not self.cards:
            self._deal(self.seed, PARTS)

    def rows(self) -> dict[str, Any]:
        tables = (missions.WORLDS, missions.ERRANDS, missions.OPPOSITION, missions.TWISTS)
        return {
            part: table[card.rank - 1] for part, table, card in zip(PARTS, tables, self.cards, strict=True)
        }

    def outcome(self) -> str:
        rows = self.rows()
        return " ".join([rows["world"].name, rows["errand"], rows["opposition"].words, rows["twist"]])

    def view(self) -> dict[str, Any]:
        rows = self.rows()
        foe = OPPONENTS[rows["opposition"].opponent].side
        dealt: dict[str, Card] = dict(zip(PARTS, self.cards, strict=True))
        return rows | {
            "dealt": dealt,
            "foe": foe,
            "duel": try_address("duel", self.visit.page, **facing(foe)),
        }
