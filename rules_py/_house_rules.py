"""The points on which a table may differ from the book."""

from dataclasses import dataclass, make_dataclass
from typing import TYPE_CHECKING

from rules_py._errors import RuleError, quoted
from rules_py._limits import Limit
from rules_py._manoeuvres import MANOEUVRES
from rules_py._words import listed, one_of

# What each house rule may be. The defaults are on the class below.
OPTIONS: dict[str, tuple[str, ...] | Limit] = {
    "card_values": ("ace-low", "ace-high", "courts-ten"),
    "merit_cost": ("each", "graded"),
    "unskilled": ("fails", "worse-of-two"),
    "hit_points": ("fifteen", "ten-plus-toughness"),
    "wound_cap": ("on", "off"),
    "reveal": ("together", "attacker-first"),
    "carry": ("scores", "cards"),
    "damage": ("difference", "full"),
    "manoeuvre_cards": ("initiative-attack", "attack-damage"),
    "mishaps": ("on", "off"),
    "lucky_above": Limit("The worth above which rolls are lucky", 0, 30),
    "reroll_below": Limit("The worth below which rolls are poor", 0, 30),
    # No two cards make 30, so that target takes a manoeuvre out of the game.
    **{row.house_rule: Limit(f"The target of {row.name}", 2, 30) for row in MANOEUVRES.values()},
}

if TYPE_CHECKING:
    _Targets = object
else:
    _Targets = make_dataclass(
        "_Targets",
        [(row.house_rule, int, row.target) for row in MANOEUVRES.values()],
        frozen=True,
        init=False,
    )


@dataclass(frozen=True, init=False, repr=False)
class HouseRules(_Targets):
    """One set of house rules, for both games. Name only those that differ from the book."""

    card_values: str = "ace-low"
    merit_cost: str = "each"
    unskilled: str = "fails"
    hit_points: str = "fifteen"
    wound_cap: str = "on"
    reveal: str = "together"
    carry: str = "scores"
    damage: str = "difference"
    manoeuvre_cards: str = "initiative-attack"
    mishaps: str = "on"
    lucky_above: int = 15
    reroll_below: int = 8

    def __init__(self, /, **choices: object) -> None:
        for name, choice in choices.items():
            object.__setattr__(self, name, _checked(name, choice))

    def __repr__(self) -> str:
        return f"HouseRules({', '.join(f'{name}={value!r}' for name, value in changes(self).items())})"


def _checked(name: str, choice: object) -> str | int:
    options = OPTIONS.get(name)
    if options is None:
        raise RuleError(f"There is no house rule {quoted(name)}. There are {listed(OPTIONS, 'and')}.")
    if isinstance(options, Limit):
        return options.read(choice) if isinstance(choice, str) else options.check(choice)
    return one_of(options, choice, f"The house rule {name}")


def changes(rules: HouseRules) -> dict[str, str | int]:
    """The house rules that differ from the book's."""
    return {
        name: getattr(rules, name) for name in OPTIONS if getattr(rules, name) != getattr(HouseRules, name)
    }


DEFAULT_RULES = HouseRules()


def as_rules(rules: HouseRules | None) -> HouseRules:
    """Whatever a caller passed as `rules=`, checked."""
    if rules is None:
        return DEFAULT_RULES
    if not isinstance(rules, HouseRules):
        raise RuleError(f"Pass house rules as HouseRules(…), not {quoted(rules)}.")
    return rules
