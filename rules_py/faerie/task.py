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
    as_flag,
    as_rules,
    because,
    bracketed,
    figure,
    verdict,
)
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
    difficulty: int

    def __str__(self) -> str:
        return f"Task: with {self.draw}, the total is {verdict(self.total, self.difficulty, self.success)}"

    def __repr__(self) -> str:
        return bracketed(self)


def cards_for_task(skill: int, rules: Rules) -> int:
    """You draw as many cards as your skill."""
    if skill == 0 and rules[UNSKILLED] == "worse-of-two":  # a house rule
        return 2
    return skill


def cards_that_add(draw: Draw) -> tuple[Card, ...]:
    """Your total is the largest sum that the cards of any one suit make."""
    best_suit = max(Suit, key=draw.total)
    return draw.suited(best_suit)


def task_succeeds(total: int, difficulty: int) -> bool:
    """The total must equal or beat the difficulty."""
    return total >= difficulty


def resolve_task(
    cards: Cards,
    difficulty: int,
    cap: int | None = None,
    rules: Rules | None = None,
    *,
    unskilled: bool = False,
) -> TaskResult:
    """The result of a task whose cards have been drawn.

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
        counted = tuple(cards_that_add(draw))
        how = because("faerie-task", "best-suit", **draw.sum_of((counted or draw.cards)[0].suit))

    total = sum(map(draw.value, counted))
    success = task_succeeds(total, difficulty)
    compared = because("faerie-task", "compared", total=total, difficulty=difficulty, success=success)
    return TaskResult(draw, counted, total, success, (*draw.revalued(), how, compared), difficulty)


def attempt_task(
    cards: Cards, skill: int, difficulty: int, cap: int | None = None, rules: Rules | None = None
) -> TaskResult:
    """The result for someone of that skill. Any other number of cards than it draws is simply added up."""
    cards, due = as_cards(cards), cards_for_task(SKILL.check(skill), as_rules(rules))
    unskilled = skill == 0 and len(cards) == due
    return resolve_task(cards, difficulty, cap, rules, unskilled=unskilled)
