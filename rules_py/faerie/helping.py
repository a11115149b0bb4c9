"""A friend's help, and making do with the nearest skill (faerie-helping)."""

from rules_py.core import Rules, as_flag, as_rules, figure
from rules_py.faerie.draw import SKILL

HELP_ADDS = figure("help_adds", 2, between=(0, 6), rule="faerie-helping", label="Cards that help adds")
NEAREST_TAKES = figure(
    "nearest_takes", 1, between=(0, 6), rule="faerie-helping", label="Cards fewer with the nearest skill"
)


def nearest_skill(level: int, rules: Rules) -> int:
    """A skill that only nearly fits counts for less, but for at least 1."""
    return max(min(level, 1), level - rules[NEAREST_TAKES])


def helped_skill(level: int, rules: Rules) -> int:
    """One friend's help adds to your skill. More friends add no more."""
    return level + rules[HELP_ADDS]


def skill_in_play(
    skill: int, rules: Rules | None = None, *, helped: bool = False, nearest: bool = False
) -> int:
    """The skill to draw with, for a task, a spell or a contest."""
    skill, rules = SKILL.check(skill), as_rules(rules)
    if as_flag(nearest, "nearest"):
        skill = nearest_skill(skill, rules)
    if as_flag(helped, "helped"):
        skill = helped_skill(skill, rules)
    return SKILL.clamp(skill)
