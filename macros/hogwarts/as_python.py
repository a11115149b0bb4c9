"""A check or a competition as a short program, which gives the same result through the public functions."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from macros.kit import as_call, as_literal
from rules_py.hogwarts import CheckResult
from rules_py.hogwarts.competition import Competition

_IMPORT = "from rules_py import hogwarts"


def check_program(result: CheckResult, difficulty: int) -> str:
    roll = result.roll
    named = {
        "d20": roll.d20,
        "bonus": roll.bonus,
        "difficulty": difficulty,
        "youth_dice": roll.youth_dice or None,
    }
    return f"{_IMPORT}\n\n{as_call('hogwarts.resolve_check', **named)}\n"


def _steps(before: Competition, after: Competition) -> Iterator[str]:
    assert after.rolls
    if before.bonuses != after.bonuses:
        yield f"replace(fight, bonuses={after.bonuses})"
    if before.settled:
        yield as_call("fight.exchange", d20s=[roll.d20 for roll in after.rolls])
    elif before.youth != after.youth and before.spender is not None:
        yield as_call("fight.spend", d6=after.rolls[before.spender].youth_dice[-1])
    else:
        yield "fight.settle()"


def competition_program(start: Competition, history: Sequence[Competition], *, has_knocks: bool) -> str:
    names = ("bonuses", "youth", "sizes", "knocks") if has_knocks else ("bonuses", "youth")
    steps = [f"fight = {step}" for pair in pairwise([start, *history]) for step in _steps(*pair)]
    pairs = [f"    {name}={as_literal(getattr(start, name))}," for name in names]
    imports = ["from dataclasses import replace"] * any("replace" in step for step in steps) + [_IMPORT]
    opening = [
        "# Each pair has the first side, and then the second.",
        "fight = hogwarts.Competition(",
        *pairs,
        ")",
    ]
    return "\n".join([*imports, "", *opening, *steps, "fight", ""])
