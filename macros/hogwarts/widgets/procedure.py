"""Play a lesson, an exam, a flight or another short procedure through. The page says which."""

from collections.abc import Iterable
from typing import Any

from macros.features.table import address_to_add, party_at_table
from macros.hogwarts.procedures import PROCEDURES, Played
from macros.hogwarts.word_lists.potions import POTIONS
from macros.hogwarts.word_lists.pupils import SPELLS
from macros.kit import Choice, Figures, Number, Text, Widget
from rules_py.core import DIFFICULTY, LEVEL, SEED, Dice, Limit, RuleError
from rules_py.hogwarts.check import BONUS
from rules_py.hogwarts.clocks import SCRAMBLE_CLOCK, USUAL_FAILURES, USUAL_SUCCESSES
from rules_py.hogwarts.competition import YOUTH_LEFT
from rules_py.hogwarts.flying import PACES
from rules_py.hogwarts.foe import Foe
from rules_py.hogwarts.force import HEFT
from rules_py.hogwarts.house_points import POINTS, UNPLAYED_HOUSE, points_for_cup
from rules_py.hogwarts.knocks import SIZE
from rules_py.hogwarts.misfires import MISFIRES
from rules_py.hogwarts.stats import HOUSES
from rules_py.hogwarts.years import YEAR

_STATISTIC = Limit("A statistic", 1, 7)
_MOST_PUPILS = 6
_SEEDS = 100_000  # few digits, to keep a link short


class _OneEach(Figures):
    """A figure for each pupil, of whom there must be one."""

    def __init__(self, label: str, limit: Limit, default: tuple[int, ...]) -> None:
        super().__init__(label, limit, _MOST_PUPILS)
        self.default = default

    def read(self, text: str) -> tuple[int, ...]:
        if not (figures := super().read(text)):
            raise RuleError("Give a number for each pupil, such as 3, 2, 4.")
        return figures


class Procedure(Widget):
    heading = "Try it"
    template = "hogwarts/procedure.html"

    kind = Choice("Kind", {kind: kind.title() for kind in PROCEDURES}, shared=False)
    bonus = Number("Bonus", BONUS, 5)
    bonuses = _OneEach("Each pupil’s bonus", BONUS, (7, 8, 5, 8))
    difficulty = Number("Difficulty", DIFFICULTY, 15)
    youth = Number("Youth to spend", YOUTH_LEFT, 0)
    year = Number("The pupil’s year", YEAR, 1)
    bravery = Number("Bravery", _STATISTIC, 3)
    fortitude = Number("Fortitude", _STATISTIC, 3)
    intellect = Number("Intellect", _STATISTIC, 3)
    skill = Number("Skill", LEVEL._replace(what="A skill", low=0), 0)
    quality = Choice("Cast with", {quality: quality.title() for quality in MISFIRES})
    spell = Choice("Spell", {id: f"{spell.name} (year {spell.year})" for id, spell in SPELLS.items()})
    potion = Choice("Potion", {id: f"{potion.name} (year {potion.year})" for id, potion in POTIONS.items()})
    pace = Choice("Pace", {pace: pace.title() for pace in PACES})
    size = Number("Size", SIZE, 2)
    sizes = _OneEach("Each pupil’s Size", SIZE, (3, 2))
    heft = Number("Heft", HEFT, 6)
    to_win = Number("Successes to win", SCRAMBLE_CLOCK, USUAL_SUCCESSES)
    to_lose = Number("Failures to lose", SCRAMBLE_CLOCK, USUAL_FAILURES)
    gryffindor = Number("Gryffindor", POINTS, UNPLAYED_HOUSE)
    hufflepuff = Number("Hufflepuff", POINTS, UNPLAYED_HOUSE)
    ravenclaw = Number("Ravenclaw", POINTS, UNPLAYED_HOUSE)
    slytherin = Number("Slytherin", POINTS, UNPLAYED_HOUSE)
    seed = Number("The throw", SEED, 0)
    packed = Text("In a link, this kind’s inputs in their order", longest=200)

    def _points_at_table(self) -> dict[str, int]:
        """Each house's, for the Cup. There are none unless the table has a tally that is named for one."""
        table = party_at_table(self.visit, Foe.game)
        tallies = {house: POINTS.clamp(table.clocks[house].at) for house in HOUSES if house in table.clocks}
        played = {member.character.house for member in table.players}
        # A house with points has somebody, who may only be away tonight.
        played |= {house for house, tally in tallies.items() if tally}
        return {house: points_for_cup(tallies.get(house, 0), house in played) for house in HOUSES if tallies}

    def differs_from_table(self) -> bool:
        return not self._points_at_table().items() <= self.form.values.items()

    def on_from_table(self, _: str) -> None:
        """With a new throw, since the page's own is the same for every party."""
        self.visit.name_step("Took the points from your table.", quietly=True)
        for house, points in self._points_at_table().items():
            self.form.set(house, points)
        self.on_draw("")

    def followed(self) -> Iterable[str]:
        return PROCEDURES[self.kind].follows

    def on_draw(self, _: str) -> None:
        self.seed = self.visit.entropy % _SEEDS

    def values_for_link(self) -> dict[str, Any]:
        """The inputs go without their names, which would make the link too long."""
        texts = (
            self.form.inputs[name].write(self.form.values[name]) for name in PROCEDURES[self.kind].inputs
        )
        return {"packed": "/".join(texts).replace(" ", ""), "seed": self.seed}

    def arrive(self) -> None:
        texts, self.packed = self.packed, ""
        for name, text in zip(PROCEDURES[self.kind].inputs, texts.split("/") if texts else (), strict=False):
            self.form.set(name, self.form.inputs[name].read(text))

    def advance(self) -> None:
        self.about = (PROCEDURES[self.kind].rule,)

    def played(self) -> Played:
        return PROCEDURES[self.kind].play(self.form.values, self.rules, Dice(self.seed))

    def outcome(self) -> str:
        played = self.played()
        return f"{[line.roll.total for line in played.lines]} {played.went_well}"

    def view(self) -> dict[str, Any]:
        played = self.played()
        return {
            "played": played,
            "inputs": PROCEDURES[self.kind].inputs,
            "to_table": played.clocks and address_to_add(self, Foe.game, clocks=played.clocks),
        }
