"""Deal a mission: a card each for the world, the errand, the opposition and the twist."""

from typing import Any

from macros.faerie.duel_sides import facing
from macros.faerie.word_lists.missions import ERRANDS, OPPOSITION, TWISTS, WORLDS
from macros.faerie.word_lists.opponents import OPPONENTS
from macros.faerie.word_lists.scenes import FINALES, MEETINGS, OBSTACLES, PLACES
from macros.kit import CardList, Number, Widget, try_address
from rules_py.core import SEED
from rules_py.faerie.missions import PARTS, check_mission, deal_mission, in_suit_order, redeal_part


class Mission(Widget):
    heading = "Deal a mission"
    template = "faerie/mission.html"
    in_pdf = True
    may_be_named = True

    cards = CardList("The four cards, in order")
    seed = Number("The first shuffle", SEED, 0, shared=False)

    def on_draw(self, _: str) -> None:
        self.cards = deal_mission(self.visit.entropy, len(WORLDS))

    def on_redraw(self, part: str) -> None:
        self.cards = redeal_part(self.cards, part, self.visit.entropy, len(WORLDS))

    def validate(self) -> None:
        with self.form.errors_beside("cards"):
            if self.cards:
                check_mission(self.cards, len(WORLDS))

    def advance(self) -> None:
        if not self.cards:
            self.form.values["cards"] = deal_mission(self.seed, len(WORLDS))

    def rows(self) -> dict[str, Any]:
        tables = zip(PARTS, (WORLDS, ERRANDS, OPPOSITION, TWISTS), self.cards, strict=True)
        return {part: table[card.rank - 1] for part, table, card in tables}

    def outcome(self) -> str:
        rows = self.rows()
        return " ".join([rows["world"].name, rows["errand"], rows["opposition"].words, rows["twist"]])

    def in_words(self) -> str:
        rows = self.rows()
        return f"{self.headline.title or 'A mission'}: {rows['world'].name}. {rows['errand']}."

    def view(self) -> dict[str, Any]:
        rows = self.rows()
        foe = OPPONENTS[rows["opposition"].opponent].side
        return rows | {
            "dealt": dict(zip(PARTS, self.cards, strict=True)),
            "places": in_suit_order(PLACES[rows["world"].name], self.cards[0]),
            "scenes": [
                in_suit_order(table, card)[0]
                for table, card in zip((OBSTACLES, MEETINGS, FINALES), self.cards[1:], strict=True)
            ],
            "foe": foe,
            "duel": try_address(self.visit.book, self.visit.page, "duel", **facing(foe)),
        }
