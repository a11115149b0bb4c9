"""Tasks (faerie-task)."""

from dataclasses import dataclass

from rules_py.core import (
    DIFFICULTY,
    Card,
    ChoiceOption,
    Reason,
    RuleError,
    Rules,
    Suit,
    as_cards,
    as_rules,
    because,
    figure,
)
from rules_py.core.arguments import as_flag
from rules_py.faerie.draw import SKILL, Cards, Draw

_NAMED = {"Easy": 4, "Fair": 7, "Tricky": 10, "Hard": 13, "Daunting": 16, "Heroic": 20, "Legendary": 25}
DIFFICULTIES = {
    name: figure(f"{name.lower()}_task", usual, between=(1, 100), rule="faerie-task", label=f"{name} tasks")
    for name, usual in _NAMED.items()
}

UNSKILLED = ChoiceOption(
    "unskilled",
    rule="faerie-task",
    label="With no skill",
    why="No skill means no cards, which is tidy but leaves a beginner no hope at all.",
    values={"fails": "The task fails", "worse-of-two": "Take the worse of two cards"},
)


@dataclass(frozen=True)
class TaskResult:
    draw: Draw
    counted: tuple[Card, ...]
    total: int
    success: bool
    reasons: tuple[Reason, ...]


def cards_for_task(skill: int, rules: Rules) -> int:
    if SKILL.check(skill) == 0 and rules[UNSKILLED] == "worse-of-two":
        return 2
    return skill


def resolve_task(
    cards: Cards,
    difficulty: int,
    cap: int | None = None,
    rules: Rules | None = None,
    *,
    unskilled: bool = False,
) -> TaskResult:
    """The total is the largest sum that any one suit makes, and must reach the difficulty.

    `unskilled` says that the cards were drawn at skill 0, where the total is the lower of two.
    """
    rules = as_rules(rules)
    DIFFICULTY.check(difficulty)
    draw = Draw.of(cards, cap, rules)
    if as_flag(unskilled, "unskilled") and len(draw.cards) != (due := cards_for_task(0, rules)):
        raise RuleError(f"Under these rules an unskilled draw has {due} cards, not {len(draw.cards)}.")

    counted: tuple[Card, ...]
    if not draw.cards:
        counted, how = (), because("faerie-task", "no-cards")
    elif unskilled:
        counted = (min(draw.cards, key=draw.value),)
        how = because("faerie-task", "worse-of-two", card=counted[0], total=draw.value(counted[0]))
    else:
        best = max(Suit, key=draw.total)
        counted, how = draw.suited(best), because("faerie-task", "best-suit", **draw.sum_of(best))

    total = sum(map(draw.value, counted))
    success = total >= difficulty
    verdict = because("faerie-task", "compared", total=total, difficulty=difficulty, success=success)
    return TaskResult(draw, counted, total, success, (*draw.revalued(), how, verdict))


def attempt_task(cards: Cards, skill: int, difficulty: int, cap: int | None, rules: Rules) -> TaskResult:
    """The result for someone of that skill. Any other number of cards than it draws is simply added up."""
    unskilled = skill == 0 and len(cards := as_cards(cards)) == cards_for_task(skill, rules)
    return resolve_task(cards, difficulty, cap, rules, unskilled=unskilled)
