"""Checks, and spending Youth on them (hogwarts-check, hogwarts-youth)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

from rules_py.core import DIFFICULTY, Dice, Limit, Reason, RuleError, Rules, because, figure, quoted
from rules_py.hogwarts.stats import D6, roll

D20 = Limit("A d20", 1, 20)
BONUS = Limit("A bonus", -5, 40)
YOUTH_SPENT = Limit("The Youth spent on one check", 0, 2)

ADVANTAGE_ADDS = figure(
    "advantage_adds", 2, between=(0, 10), rule="hogwarts-advantages", label="An advantage adds"
)
FLAW_TAKES = figure("flaw_takes", 2, between=(0, 6), rule="hogwarts-advantages", label="A flaw takes away")
DIFFICULTIES = {
    name: figure(
        f"{name.lower()}_check", usual, between=(1, 60), rule="hogwarts-check", label=f"{name} checks"
    )
    for name, usual in {"Easy": 10, "Tricky": 15, "Hard": 20, "Daunting": 25, "Legendary": 30}.items()
}


def bonus_for(
    statistic: int, skill: int, rules: Rules, *, helped: bool = False, hindered: bool = False
) -> int:
    """An advantage that plainly helps counts once, and so does a flaw that plainly hinders."""
    return statistic + skill + rules[ADVANTAGE_ADDS] * helped - rules[FLAW_TAKES] * hindered


@dataclass(frozen=True)
class Roll:
    """One character's dice: the d20, and a d6 for each Youth spent."""

    d20: int
    bonus: int
    youth_dice: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        D20.check(self.d20)
        BONUS.check(self.bonus)
        YOUTH_SPENT.check(len(self.youth_dice))
        for face in self.youth_dice:
            D6.check(face)

    @property
    def total(self) -> int:
        return self.d20 + self.bonus + sum(self.youth_dice)

    def may_spend(self, youth_left: int) -> int:
        """How much more Youth could go on this roll."""
        return max(0, min(youth_left, YOUTH_SPENT.high - len(self.youth_dice)))

    def with_youth(self, d6: int) -> "Roll":
        return Roll(self.d20, self.bonus, (*self.youth_dice, d6))

    def chance_to_reach(self, total: int, youth_left: int) -> Fraction:
        """With the d20 seen, and by spending all that may be spent."""
        return _reaching(total - self.total, (D6.high,) * self.may_spend(youth_left))

    def reasons(self, side: int | None = None) -> list[Reason]:
        total = self.d20 + self.bonus
        reasons = [
            because("hogwarts-check", "rolled", side=side, d20=self.d20, bonus=self.bonus, total=total)
        ]
        for face in self.youth_dice:
            total += face
            reasons.append(because("hogwarts-youth", "spent", side=side, d6=face, total=total))
        return reasons


@dataclass(frozen=True)
class CheckResult:
    roll: Roll
    total: int
    success: bool
    reasons: tuple[Reason, ...]

    def can_use_youth(self, youth_left: int) -> bool:
        """Whether the check has failed so far, and more Youth may still go on it."""
        return not self.success and self.roll.may_spend(youth_left) > 0


def resolve_check(d20: int, bonus: int, difficulty: int, youth_dice: Iterable[int] = ()) -> CheckResult:
    """The total must equal or beat the difficulty. No face of the die is special."""
    if isinstance(youth_dice, str | bytes | bytearray | Mapping) or not isinstance(youth_dice, Iterable):
        raise RuleError(f"The Youth dice are a list of faces, not {quoted(youth_dice)}.")
    rolled = Roll(d20, bonus, tuple(youth_dice))
    success = rolled.total >= DIFFICULTY.check(difficulty)
    verdict = because(
        "hogwarts-check", "compared", total=rolled.total, difficulty=difficulty, success=success
    )
    return CheckResult(rolled, rolled.total, success, (*rolled.reasons(), verdict))


def roll_check(dice: Dice, bonus: int, difficulty: int, youth: int, spends: int = 0) -> CheckResult:
    """A check on which the pupil `spends` so much Youth, or as much as the rules and `youth` allow."""
    d20, spent = roll(D20, dice), min(spends, youth, YOUTH_SPENT.high)
    return resolve_check(d20, bonus, difficulty, [roll(D6, dice) for _ in range(spent)])


def check_odds(bonus: int, difficulty: int, youth: int = 0) -> Fraction:
    """The chance of success, for a player who will spend up to so much Youth."""
    needed = DIFFICULTY.check(difficulty) - BONUS.check(bonus)
    return _reaching(needed, (D20.high, *[D6.high] * YOUTH_SPENT.check(youth)))


@cache
def _totals(dice: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(sum, product(*(range(1, sides + 1) for sides in dice))))


def _reaching(needed: int, dice: tuple[int, ...]) -> Fraction:
    totals = _totals(dice)
    return Fraction(sum(total >= needed for total in totals), len(totals))
