"""Draw for a task."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Any

from macros.faerie.as_python import task_program
from macros.faerie.draws import CARD_RULES, DrawWidget, draw_outcome, skill_in, task_chance, task_result
from macros.kit import CountedOdds, Number, spread
from rules_py.core import DIFFICULTY, PACK, Rules
from rules_py.faerie import task_odds
from rules_py.faerie.draw import SKILL
from rules_py.faerie.task import DIFFICULTIES, attempt_task, cards_for_task


class Task(DrawWidget):
    heading = "Try a task"
    template = "faerie/task.html"
    about = ("faerie-task", "faerie-wounds", "faerie-cards")
    follows = (*CARD_RULES, "faerie-task", "faerie-helping")

    skill = Number("Skill", SKILL, 3)
    difficulty = Number("Difficulty", DIFFICULTY, 10)

    @classmethod
    def counted_odds(cls) -> list[CountedOdds]:
        return [_counted(0, 7, None), _counted(2, 11, None), _counted(2, 10, 6)]

    def validate(self) -> None:
        super().validate()
        self.refuse_cards_if_none_are_due(self.cards_due())

    def cards_due(self) -> int:
        return cards_for_task(skill_in(self.form.values, self.rules), self.rules)

    def outcome(self) -> str:
        return draw_outcome(task_result(self.form.values, self.rules))

    def in_words(self) -> str:
        result = task_result(self.form.values, self.rules)
        ending = "succeeds" if result.success else "fails"
        return self.after_title(f"skill {self.skill} against {self.difficulty}: {ending} with {result.total}")

    def as_python(self) -> str:
        return task_program(self)

    def view(self) -> dict[str, Any]:
        result = task_result(self.form.values, self.rules)
        chance = partial(task_chance, self.form.values, self.rules)
        return {
            "result": result,
            "due": self.cards_due(),
            "with_panache": task_chance(self.form.values | {"spared": True}, self.rules, self.difficulty),
            "difficulties": DIFFICULTIES,
            "odds": chance(self.difficulty),
            "spread": spread(chance, self.difficulty, result.total),
        }


def _counted(skill: int, difficulty: int, cap: int | None) -> CountedOdds:
    def results(rules: Rules) -> Iterator[bool]:
        hands = combinations(PACK, cards_for_task(skill, rules))
        return (attempt_task(hand, skill, difficulty, cap, rules).success for hand in hands)

    return CountedOdds(
        f"A task at skill {skill}", lambda rules: {True: task_odds(skill, difficulty, cap, rules)}, results
    )
