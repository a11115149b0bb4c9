"""Make a pupil."""

import json
from typing import Any, ClassVar

from macros._characters import AnyCharacter
from macros._ideas import hogwarts as ideas
from macros._widgets.builder import Builder, Step, own_entries
from macros._widgets.inputs import Figures, Text
from macros._widgets.shelf import CharacterInput
from rules_py.core import Chance, Dice, Limit, RuleError, spent_on
from rules_py.hogwarts import stats, years
from rules_py.hogwarts.pupil import BIRTHS, SKILL_KINDS, Pupil
from rules_py.hogwarts.stats import D6, HOUSES, SCORE, TWO_D6, Stats

_COUNT = len(Stats._fields)
_TOTALS = Figures("The totals", TWO_D6, _COUNT)
_AVERAGE = Stats(*[2] * _COUNT)


class PupilBuilder(Builder, more=own_entries("advantages", "flaws", *SKILL_KINDS)):
    name = "pupil-builder"
    heading = "Make a pupil"
    about = (
        *(
            f"hogwarts-{rule}"
            for rule in (
                "skills",
                "birth",
                "points",
                "rolls",
                "lucky",
                "reroll",
                "house",
                "advantages",
                "year",
            )
        ),
    )
    house_rules = ("lucky_above", "reroll_below")

    character = CharacterInput(Pupil(stats=_AVERAGE))
    faces = Figures("The dice as they fell", D6, 2 * _COUNT, shared=False)
    lifted = Text("The statistic whose score is waiting to be swapped", shared=False)
    put_by = Text("The scores and rolls of the other method", longest=500, shared=False)

    steps: ClassVar = {
        "who": Step("Name and birth", ("hogwarts-name", "hogwarts-birth")),
        "scores": Step("Statistics", ("hogwarts-stats", "hogwarts-points", "hogwarts-rolls")),
        "nature": Step("Advantages", ("hogwarts-advantages", "hogwarts-lucky")),
        "house": Step("House", ("hogwarts-house",)),
        "skills": Step("Year and skills", ("hogwarts-skills", "hogwarts-year")),
    }
    entry_lists = ("advantages", "flaws")
    skill_lists = SKILL_KINDS
    plain_fields: ClassVar = {
        "name": None,
        "birth": None,
        "raised_as": None,
        "house": None,
        "year": years.YEAR,
    }

    def invented(self, chance: Chance) -> Pupil:
        return ideas.a_pupil(chance, self.rules, self.who.legal_year)

    def start_on(self, character: AnyCharacter, key: str = "") -> None:
        super().start_on(character, key)
        self.lifted = self.put_by = ""

    def on_suggest(self, kind: str) -> None:
        chance = self.chance()
        self.change(
            "name", chance.pick(list(ideas.PUNS)) if kind == "pun" else ideas.an_ordinary_name(chance)
        )

    # Scores.

    def limit_of(self, name: str) -> Limit:
        return SCORE if name in Stats._fields else super().limit_of(name)

    def shown(self, name: str) -> str:
        if name in Stats._fields:
            return str(getattr(self.who.stats, name))
        if name == "method":
            return "points" if self.who.rolls is None else "dice"
        return _TOTALS.write(self.who.rolls or ()) if name == "rolls" else super().shown(name)

    def edit(self, name: str, text: str) -> None:
        if name in Stats._fields:
            self.update(stats=self.who.stats._replace(**{name: SCORE.read(text)}))
        elif name == "rolls":
            self._take_rolls(_TOTALS.read(text))
        elif name != "method":
            super().edit(name, text)
        elif text != self.shown("method"):
            self._switch_method()

    def _switch_method(self) -> None:
        """The other method's scores are put by, so that going back loses nothing and is no free roll."""
        self._forget_typing("rolls", *Stats._fields)
        put_by, self.put_by, self.lifted = self.put_by, json.dumps([self.who.stats, self.who.rolls]), ""
        stats, rolls = json.loads(put_by) if put_by else (_AVERAGE, None)
        if rolls is None and self.who.rolls is None:
            self.on_draw("")
        else:
            self.update(stats=Stats(*stats), rolls=rolls and tuple(rolls))

    def _take_rolls(self, totals: tuple[int, ...]) -> None:
        if len(totals) != _COUNT:
            raise RuleError(f"Type all {_COUNT} totals. There are {len(totals)} so far.")
        self.update(rolls=totals, stats=Stats(*map(stats.score_for, totals)))

    def on_draw(self, _: str) -> None:
        pairs = stats.roll_stats(Dice(self.chance()))
        self.faces, self.lifted = tuple(face for pair in pairs for face in pair), ""
        self._forget_typing("rolls")
        self._take_rolls(tuple(map(sum, pairs)))

    def on_lift(self, stat: str) -> None:
        if self.lifted:
            scores = self.who.stats._asdict()
            scores[stat], scores[self.lifted] = scores[self.lifted], scores[stat]
            self.update(stats=Stats(**scores))
        self.lifted = "" if self.lifted else stat

    def view(self) -> dict[str, Any]:
        who, pairs = self.who, list(zip(self.faces[::2], self.faces[1::2], strict=False))
        judged = who.scores_in_range
        return super().view() | {
            "ideas": ideas,
            "births": BIRTHS,
            "houses": HOUSES,
            "costs": {score: row.cost for score, row in stats.TABLE.items()},
            "points_left": stats.STAT_POINTS - stats.cost(who.stats) if judged else None,
            "dice": pairs if tuple(map(sum, pairs)) == who.rolls else [],
            "worth": stats.worth(who.stats) if judged else None,
            "lucky": judged and stats.is_lucky(who.stats, self.rules),
            "poor": judged and stats.is_poor(who.stats, self.rules),
            "spent": {kind: spent_on(getattr(who, kind)) for kind in SKILL_KINDS},
            "free_points": years.later_points(who.legal_year),
            "advised": who.legal_year + years.ADVISED_ABOVE_YEAR,
        }
