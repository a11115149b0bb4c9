"""Roll a mystery: a culprit, a motive, three places, a witness and somebody to take the blame."""

from typing import Any

from macros.features.table import address_to_add
from macros.hogwarts.word_lists.mysteries import ACCUSED, CULPRITS, MOTIVES
from macros.hogwarts.word_lists.places import PLACES
from macros.hogwarts.word_lists.residents import STAFF
from macros.kit import Figures, Number, Widget
from rules_py.core import SEED
from rules_py.hogwarts.check import D20
from rules_py.hogwarts.clocks import LONG_CLOCK
from rules_py.hogwarts.foe import Foe
from rules_py.hogwarts.mysteries import PARTS, reroll_part, roll_mystery, rows_for

_TABLES = (CULPRITS.values(), MOTIVES, *[PLACES.values()] * 3, STAFF.values(), ACCUSED)


class Mystery(Widget):
    heading = "Roll a mystery"
    template = "hogwarts/mystery.html"
    in_pdf = True
    may_be_named = True

    faces = Figures("The seven dice, in order", D20, len(PARTS))
    seed = Number("The first throw", SEED, 0, shared=False)

    def on_draw(self, _: str) -> None:
        self.visit.name_step("Rolled another mystery.", quietly=True)
        self.faces = roll_mystery(self.visit.entropy)

    def on_redraw(self, part: str) -> None:
        if not self.form.errors:
            self.visit.name_step(f"Rolled again for the {part}.", quietly=True)
            self.faces = reroll_part(self.faces, part, self.visit.entropy)

    def validate(self) -> None:
        with self.form.errors_beside("faces"):
            if self.faces:
                rows_for(self.faces)

    def advance(self) -> None:
        if not self.faces:
            self.form.values["faces"] = roll_mystery(self.seed)

    def rows(self) -> dict[str, Any]:
        rows = zip(PARTS, _TABLES, rows_for(self.faces), strict=True)
        return {part: list(table)[row] for part, table, row in rows}

    def outcome(self) -> str:
        return " ".join(map(str, rows_for(self.faces)))

    def in_words(self) -> str:
        return f"{self.shown_title or 'A mystery'}: {self.rows()['culprit'].trouble}"

    def view(self) -> dict[str, Any]:
        if self.form.errors:
            return {}
        parts = self.rows()
        clocks = {parts["motive"].clock: LONG_CLOCK, "Black marks": 0}
        return parts | {
            "dice": {
                part: (die.high, face)
                for (part, (die, _)), face in zip(PARTS.items(), self.faces, strict=True)
            },
            "segments": LONG_CLOCK,
            "to_table": address_to_add(self, Foe.game, [parts["culprit"].foe], clocks, is_logged=True),
        }
