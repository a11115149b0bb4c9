"""Draw for a task."""

from typing import Any

from macros._art.charts import spread
from macros._widgets.draw import DrawWidget, outcome_of
from macros._widgets.inputs import Number
from rules_py import faerie
from rules_py.core import DIFFICULTY
from rules_py.faerie.draw import SKILL
from rules_py.faerie.task import DIFFICULTIES, TaskResult, cards_for_task


class Task(DrawWidget):
    name = "task"
    heading = "Try a task"
    about = ("faerie-task", "faerie-wounds", "faerie-cards")
    house_rules = ("card_values", "unskilled", "hit_points", "wound_cap")

    skill = Number("Skill", SKILL, 3)
    difficulty = Number("Difficulty", DIFFICULTY, 10)

    def result(self) -> TaskResult:
        due = cards_for_task(self.skill, self.rules)
        cards, cap = self.hand(due), self.cap_of(self.cap, self.toughness)
        unskilled = self.skill == 0 and len(cards) == due
        return faerie.resolve_task(cards, self.difficulty, cap, self.rules, unskilled=unskilled)

    def outcome(self) -> str:
        result = self.result()
        return outcome_of(result.draw.cards, result.total, result.success)

    def view(self) -> dict[str, Any]:
        result, cap = self.result(), self.cap_of(self.cap, self.toughness)
        return {
            "result": result,
            "due": cards_for_task(self.skill, self.rules),
            "difficulties": DIFFICULTIES,
            "odds": faerie.task_odds(self.skill, self.difficulty, cap, self.rules),
            "spread": spread(
                lambda total: faerie.task_odds(self.skill, total, cap, self.rules),
                self.difficulty,
                result.total,
            ),
        }
