"""The names that the expressions of a declared attack may read."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from rules_py.core import RuleError, Weapon, parse_notation
from rules_py.declared import NUMBER, THROW, TRUTH, Kind
from rules_py.declared.sheet_names import Data, as_name, play_kinds
from rules_py.declared.stat_lines import parts_of

SIDES = ("attacker", "target")


def attack_kinds(character: Data, inputs: Mapping[str, Kind], words: Iterable[str]) -> dict[str, Kind]:
    """`words` are those that a weapon may have in its brackets."""
    own = play_kinds(character)
    return {
        **own,
        **{f"{side}.{name}": kind for side in SIDES for name, kind in own.items()},
        **{f"weapon.{word}": TRUTH for word in words},
        "weapon": THROW,
        "weapon.dice": THROW,
        "weapon.bonus": NUMBER,
        **inputs,
    }


def harm_kinds(tracks: Iterable[str]) -> dict[str, Kind]:
    return dict.fromkeys(("damage", *(f"lost.{name}" for name in tracks)), NUMBER)


def words_of(weapon: Weapon) -> list[str]:
    return [as_name(part) for part in parts_of(weapon.notes)]


def of_weapon(weapon: Weapon, part: str) -> Any:
    """`weapon.dice` is its damage with no number added, as a critical hit may throw again."""
    if part == "dice":
        terms = weapon.damage.replace("-", "+-").split("+")
        with suppress(RuleError):
            return str(parse_notation("+".join(each for each in terms if "d" in each).replace("+-", "-")))
        return "0"
    return (
        weapon.damage or "0"
        if not part
        else weapon.bonus or 0
        if part == "bonus"
        else part in words_of(weapon)
    )
