"""Make a pupil."""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from macros.features.builder import Builder, Step
from macros.hogwarts.setting_scores import AVERAGE, SettingScores
from macros.hogwarts.sheet import SHEET_CHECK
from macros.hogwarts.word_lists import pupils as ideas
from macros.kit import CountedOdds
from rules_py.core import Chance, Dice, Rules, spent_on
from rules_py.hogwarts import Pupil, stats, years
from rules_py.hogwarts.learning import most_early_spells
from rules_py.hogwarts.pupil import BIRTHS, SKILL_KINDS
from rules_py.hogwarts.spells import is_taught
from rules_py.hogwarts.stats import HOUSES

_ABOUT = ("skills", "birth", "points", "rolls", "lucky", "reroll", "house", "advantages", "year")


class PupilBuilder(Builder[Pupil]):
    heading = "Make a pupil"
    template = "hogwarts/builder.html"
    about = tuple(f"hogwarts-{rule}" for rule in _ABOUT)
    follows = (*about, "hogwarts-youth", "hogwarts-spells", SHEET_CHECK.name)

    steps: ClassVar = {
        "who": Step("Name and birth", ("hogwarts-name", "hogwarts-birth")),
        "scores": Step("Statistics", ("hogwarts-stats", "hogwarts-points", "hogwarts-rolls")),
        "nature": Step("Advantages", ("hogwarts-advantages", "hogwarts-lucky")),
        "house": Step("House", ("hogwarts-house",)),
        "skills": Step("Year and skills", ("hogwarts-skills", "hogwarts-year", "hogwarts-learning")),
    }

    @classmethod
    def blank(cls, kind: type[Pupil]) -> Pupil:
        return kind(stats=AVERAGE)

    @classmethod
    def counted_odds(cls) -> list[CountedOdds]:
        return [_counted("Lucky rolls", 0, stats.is_lucky), _counted("Poor rolls", 1, stats.is_poor)]

    def add_parts(self) -> None:
        super().add_parts()
        self.scores = SettingScores(self.character)

    def invented(self, chance: Chance) -> Pupil:
        return ideas.a_pupil(chance, self.rules, self.who.legal_year)

    def points_left(self) -> int:
        return self.who.points_left(self.rules)

    def on_suggest(self, kind: str) -> None:
        chance = Chance(self.visit.entropy)
        self.change(
            "name", chance.pick(list(ideas.PUNS)) if kind == "pun" else ideas.an_ordinary_name(chance)
        )

    def view(self) -> dict[str, Any]:
        return {
            **super().view(),
            **self.scores.view(),
            "ideas": ideas,
            "births": {
                id: {kind: self.who.figure(limit, self.rules) for kind, limit in limits._asdict().items()}
                for id, limits in BIRTHS.items()
            },
            "houses": HOUSES,
            "spent": {kind: spent_on(getattr(self.who, kind)) for kind in SKILL_KINDS},
            "free_points": self.who.later_points(self.rules),
            "later_spells": [
                spell.name
                for spell in ideas.SPELLS.values()
                if not is_taught(spell.year, self.who.legal_year)
            ],
            "most_spells": most_early_spells(self.who.scores.intellect),
            "advised": years.advised_level(self.who.legal_year),
        }


def _counted(what: str, place: int, judge: Callable[[stats.Stats, Rules], bool]) -> CountedOdds:
    """Twelve dice fall in too many ways to try them all."""

    def judged(rules: Rules) -> Iterator[bool]:
        rolls = (stats.roll_stats(Dice(seed)) for seed in range(1000))
        return (judge(stats.scores_for(map(sum, pairs)), rules) for pairs in rolls)

    return CountedOdds(what, lambda rules: {True: stats.luck_odds(rules)[place]}, judged, is_a_sample=True)
