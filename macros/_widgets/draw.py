"""What the widgets that draw from a fresh pack have in common."""

from collections.abc import Sequence

from macros._widgets.base import Widget
from macros._widgets.inputs import CardList, Number, NumberOrBlank
from rules_py import faerie
from rules_py.core import SEED, Card, written
from rules_py.faerie.wounds import HIT_POINTS_LEFT, TOUGHNESS, cap_for, full_hit_points


class DrawWidget(Widget):
    cap = NumberOrBlank("Hit points left", HIT_POINTS_LEFT)
    toughness = Number("Toughness", TOUGHNESS, 0)
    cards = CardList("The cards on your table")
    top = CardList("The cards that an example stacks on top of the pack")
    seed = Number("The shuffle", SEED, 0)

    def on_draw(self, _: str) -> None:
        self.seed, self.top, self.cards = self.visit.entropy, (), ()

    def begin(self) -> None:
        self.on_draw("")

    def check(self) -> None:
        with self.blame("cap"):
            self.cap_of(self.cap, self.toughness)

    def unshared(self) -> tuple[str, ...]:
        return ("top", "seed") if self.cards else ()

    def full(self, toughness: int) -> int:
        return full_hit_points(toughness, self.rules)

    def cap_of(self, hit_points: int | None, toughness: int) -> int | None:
        return cap_for(hit_points, self.full(toughness))

    def pack(self, without: Sequence[Card] = ()) -> tuple[Card, ...]:
        rest = (card for card in faerie.shuffled_pack(self.seed) if card not in self.top)
        return tuple(card for card in (*self.top, *rest) if card not in without)

    def hand(self, count: int) -> tuple[Card, ...]:
        return self.cards or self.pack()[:count]


def outcome_of(cards: Sequence[Card], *figures: object) -> str:
    return " ".join([written(cards), *map(str, figures)])
