"""The rules. The text, the widgets and the tests all get their figures and results from here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from rules_py.core import (
    Character,
    ChoiceOption,
    Dice,
    Limit,
    ListField,
    NumberField,
    NumberOption,
    Rest,
    RollResult,
    Rules,
    TextField,
    Track,
    because,
    restored,
    sheet_field,
)

STATISTIC = Limit("A statistic", -1, 2)
STATISTICS_TOTAL = 2
COSTLY_AT = 7
HELP = 1
MOST_STRAIN = 4

# House rules. Each names the rule that it alters, and is read as `rules[CLEAN_AT]`.
CLEAN_AT = NumberOption(
    "clean_at",
    rule="roll",
    label="A clean success needs",
    why="A lower figure makes for a gentler night.",
    limit=Limit("A clean success", COSTLY_AT + 1, 14),
    usual=10,
)
DOUBLE_ONE = ChoiceOption(
    "double_one",
    rule="roll",
    label="A double one",
    why="Some tables like there always to be a way to fail.",
    values={"counts": "Counts as any other roll", "trouble": "Is always trouble"},
)


def roll(dice: Dice, rules: Rules, statistic: int, helped: bool) -> RollResult:
    """Roll two dice, and add a statistic. The kit counts the odds by running this on every possible throw."""
    faces = dice.roll(2, sides=6)
    total = sum(faces) + statistic + (HELP if helped else 0)
    reasons = [because("roll", "sum", dice=sum(faces), statistic=statistic)]
    if helped:
        reasons.append(because("roll", "help", help=HELP))

    if faces == (1, 1) and rules[DOUBLE_ONE] == "trouble":
        return RollResult("trouble", total, [*reasons, because("roll", "double-one")])
    band = "clean" if total >= rules[CLEAN_AT] else "costly" if total >= COSTLY_AT else "trouble"
    return RollResult(band, total, [*reasons, because("roll", band, clean=rules[CLEAN_AT], costly=COSTLY_AT)])


@dataclass(frozen=True, eq=False)
class Lamplighter(Character):
    """Every character has a name. The builder, the sheet and the file follow from that and these fields."""

    game: ClassVar = "lamplighters"
    made_by: ClassVar = "making"
    rests: ClassVar = {"sleep": Rest("A day’s sleep", {"strain": restored})}

    looks: str = sheet_field(TextField("Looks", paragraph=True))
    nerve: int = sheet_field(NumberField("Nerve", STATISTIC, start=0))
    wits: int = sheet_field(NumberField("Wits", STATISTIC, start=0))
    charm: int = sheet_field(NumberField("Charm", STATISTIC, start=0))
    gear: tuple[str, ...] = sheet_field(
        ListField(
            "Gear",
            ideas={
                "Ladder": "Reaches any lamp, and most windows.",
                "Whistle": "Carries three streets in fog.",
                "Ring of keys": "One of them usually fits.",
            },
        )
    )

    @property
    def statistics(self) -> dict[str, int]:
        return {"Nerve": self.nerve, "Wits": self.wits, "Charm": self.charm}

    def faults(self, rules: Rules) -> Iterator[str]:
        if (total := sum(self.statistics.values())) != STATISTICS_TOTAL:
            yield f"The statistics add up to {total}. Make them add up to {STATISTICS_TOTAL}."

    def tracks(self, rules: Rules) -> dict[str, Track]:
        return {"strain": Track("Strain", Limit("Strain", 0, MOST_STRAIN), counts_up=True)}

    def is_out(self, figures: Mapping[str, int], rules: Rules) -> bool:
        return figures["strain"] >= MOST_STRAIN
