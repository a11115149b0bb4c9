"""Setting a pupil's scores in the builder, by points or by dice."""

import json
from contextlib import suppress
from typing import Any

from macros.features.builder import OpenCharacter
from macros.kit import Figures, LiveField, Part, Remembered
from rules_py.core import Dice, RuleError
from rules_py.hogwarts import Pupil, stats
from rules_py.hogwarts.npc import in_pairs
from rules_py.hogwarts.stats import SCORE, TWO_D6, Stats

AVERAGE = Stats(*[2] * len(Stats._fields))

_TOTALS = Figures("The totals", TWO_D6, len(Stats._fields))


def _faces_from(kept: list[int] | str) -> tuple[int, ...]:
    """Edition 0.1.0 kept them as one text."""
    return tuple(map(int, kept.split(",") if isinstance(kept, str) else kept))


class SettingScores(Part):
    faces = Remembered[tuple[int, ...]]((), _faces_from)  # the dice as they fell
    to_swap = Remembered("", was="lifted")  # the statistic that was tapped first
    # Only a tab that an earlier edition left open has this. They are now kept in storage.
    other_method_scores = Remembered[list[Any] | None](None, was="put_by")

    def __init__(self, character: OpenCharacter[Pupil]) -> None:
        super().__init__(character)
        self._character = character
        character.when_opened.append(self._forget)

    def _forget(self) -> None:
        self.to_swap, self.other_method_scores = "", None

    @property
    def _other_key(self) -> str:
        """Beside the pupil's own, so that the dice are still there another day."""
        return f"other-scores/{self._character.key.partition('/')[2]}"

    def _other(self) -> tuple[Stats, tuple[int, ...] | None]:
        """The scores by the method that is not in use, and their rolls if they were rolled."""
        with suppress(ValueError, LookupError, TypeError):
            kept = self.other_method_scores or json.loads(self.visit.storage.get(self._other_key) or "")
            return Stats(*kept[0]), kept[1] and tuple(kept[1])
        return AVERAGE, None

    def live_field(self, name: str) -> LiveField | None:
        who, update = self._character.who, self._character.update
        if name in Stats._fields:
            return LiveField(
                str(getattr(who.stats, name)),
                SCORE.read,
                lambda score: update(stats=who.stats._replace(**{name: score})),
                SCORE,
            )
        if name == "rolls":
            return LiveField(_TOTALS.write(who.rolls or ()), _read_totals, self._take_rolls, TWO_D6)
        return LiveField(self._method, str, self._choose_method) if name == "method" else None

    @property
    def _method(self) -> str:
        return "points" if self._character.who.rolls is None else "dice"

    def _choose_method(self, method: str) -> None:
        """The other method's scores are kept, so that going back loses nothing and is no free roll."""
        if method == self._method:
            return
        who, (scores, rolls) = self._character.who, self._other()
        self.form.forget_typing("rolls", *Stats._fields)
        self._forget()
        if rolls is None and who.rolls is None:
            self.on_draw("")
        else:
            self._character.update(stats=scores, rolls=rolls)
        self.visit.storage.put(self._other_key, json.dumps([who.stats, who.rolls]))

    def _take_rolls(self, totals: tuple[int, ...]) -> None:
        said = "Replaced the rolls." if self._character.who.rolls else ""
        self._character.update(said, rolls=totals, stats=stats.scores_for(totals))

    def on_draw(self, _: str) -> None:
        pairs = stats.roll_stats(Dice(self.visit.entropy))
        self.faces, self.to_swap = tuple(face for pair in pairs for face in pair), ""
        self.form.forget_typing("rolls")
        self._take_rolls(tuple(map(sum, pairs)))

    def on_lift(self, stat: str) -> None:
        if self.to_swap:
            scores = self._character.who.stats._asdict()
            scores[stat], scores[self.to_swap] = scores[self.to_swap], scores[stat]
            self._character.update(stats=Stats(**scores))
        self.to_swap = "" if self.to_swap else stat

    def view(self) -> dict[str, Any]:
        who, rules, pairs = self._character.who, self.rules, in_pairs(self.faces)
        judged = who.scores_in_range
        return {
            "costs": {score: stats.cost_of(score, rules) for score in stats.TABLE},
            "points_left": who.figure(stats.STAT_POINTS, rules) - stats.cost(who.stats, rules)
            if judged
            else None,
            "dice": pairs if tuple(map(sum, pairs)) == who.rolls else [],
            "worth": stats.worth(who.stats, rules) if judged else None,
            "lucky": judged and stats.is_lucky(who.stats, rules),
            "poor": judged and stats.is_poor(who.stats, rules),
        }


def _read_totals(text: str) -> tuple[int, ...]:
    if len(totals := _TOTALS.read(text)) != _TOTALS.most:
        raise RuleError(f"Type all {_TOTALS.most} totals. There are {len(totals)} so far.")
    return totals
