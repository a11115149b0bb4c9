"""Deal a mission: a card each for the world, the errand, the opposition and the twist."""

from dataclasses import replace
from typing import Any

from macros.faerie.duel.sides import facing
from macros.faerie.word_lists.missions import ERRANDS, FIGHT_ALONE, OPPOSITION, TWISTS, WORLDS
from macros.faerie.word_lists.opponents import OPPONENTS
from macros.faerie.word_lists.scenes import FINALES, MEETINGS, OBSTACLES, PLACES, SPELL_SIZES
from macros.features.table import address_to_add
from macros.kit import CardList, Number, Widget, try_address
from rules_py.core import SEED, Limit
from rules_py.faerie import Foe, spell_difficulty
from rules_py.faerie.fray import MOST_ON_A_SIDE
from rules_py.faerie.magic import TABLE
from rules_py.faerie.missions import PARTS, check_mission, deal_mission, in_suit_order, mooks_for, redeal_part

_PRICED_BY = (
    *(TABLE["size"][size].adds for size in SPELL_SIZES),
    *(next(iter(TABLE[column].values())).adds for column in ("lasts", "reach", "will")),
)


class Mission(Widget):
    heading = "Deal a mission"
    template = "faerie/mission.html"
    in_pdf = True
    may_be_named = True
    follows = tuple(figure.name for figure in _PRICED_BY)

    cards = CardList("The four cards, in order")
    seed = Number("The first shuffle", SEED, 0, shared=False)

    party = Number("Blades in the party", Limit("The number of Blades", 1, MOST_ON_A_SIDE), 4)

    def on_draw(self, _: str) -> None:
        self.visit.name_step("Dealt another mission.", quietly=True)
        self.cards = deal_mission(self.visit.entropy, len(WORLDS))

    def on_redraw(self, part: str) -> None:
        self.visit.name_step(f"Dealt another {part}.", quietly=True)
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
        return f"{self.shown_title or 'A mission'}: {rows['world'].name}. {rows['errand']}."

    def last_foes(self) -> list[Foe]:
        """A band is made to fit the party. A notable foe brings goblins, unless he needs none."""
        id = self.rows()["opposition"].opponent
        foe = OPPONENTS[id].foe
        if foe.mooks:
            return [replace(foe, mooks=mooks_for(self.party, foe.mooks))]
        return (
            [foe]
            if id in FIGHT_ALONE
            else [foe, replace(OPPONENTS["goblins"].foe, mooks=mooks_for(self.party))]
        )

    def view(self) -> dict[str, Any]:
        rows = self.rows()
        foe = OPPONENTS[rows["opposition"].opponent].side
        prices = {size: spell_difficulty(size, rules=self.rules) for size in SPELL_SIZES}
        return rows | {
            "dealt": dict(zip(PARTS, self.cards, strict=True)),
            "places": in_suit_order(PLACES[rows["world"].name], self.cards[0]),
            "scenes": [
                in_suit_order(table, card)[0].format(**prices)
                for table, card in zip((OBSTACLES, MEETINGS, FINALES), self.cards[1:], strict=True)
            ],
            "foe": foe,
            "last_foes": (foes := self.last_foes()),
            "seat": address_to_add(
                self, Foe.game, foes, is_logged=True, magic_level=rows["world"].magic_level
            ),
            "duel": try_address(self.visit.book, self.visit.page, "duel", **facing(foe)),
        }
