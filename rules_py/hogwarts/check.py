"""Checks, and spending Youth on them (hogwarts-check, hogwarts-youth)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules_py.core import (
    DIFFICULTY,
    Dice,
    Limit,
    Reason,
    RuleError,
    Rules,
    because,
    bracketed,
    figure,
    quoted,
    require_unchanged,
    verdict,
)
from rules_py.hogwarts.stats import D6, faces_of, roll

D20 = Limit("A d20", 1, 20)
BONUS = Limit("A bonus", -5, 40)
YOUTH_SPENT = Limit("The Youth spent on one check", 0, 2)
_MOST_DICE_COUNTED = 4  # only a changed copy of a rule could allow more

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


def advantage_and_flaw(helped: bool, hindered: bool, rules: Rules) -> int:
    """What an advantage and a flaw do to a bonus. Each counts once."""
    adds, takes = rules[ADVANTAGE_ADDS], rules[FLAW_TAKES]
    change = 0
    if helped:
        change += adds
    if hindered:
        change -= takes
    return change


def bonus_for(
    statistic: int,
    skill: int,
    rules: Rules,
    *,
    helped: bool = False,
    hindered: bool = False,
) -> int:
    """The bonus is the statistic and the skill, with any advantage or flaw."""
    return statistic + skill + advantage_and_flaw(helped, hindered, rules)


def check_total(d20: int, bonus: int) -> int:
    """The total is the d20 plus the bonus. No face of the die is special."""
    return d20 + bonus


def check_succeeds(total: int, difficulty: int) -> bool:
    """The total must equal or beat the difficulty."""
    return total >= difficulty


def youth_allowed(youth_left: int, spent: int) -> int:
    """How much more Youth may go on a roll that has had some `spent` on it."""
    dice_left = YOUTH_SPENT.high - spent  # there are two d6
    return max(0, min(youth_left, dice_left))


def total_with_youth(total: int, youth_dice: tuple[int, ...]) -> int:
    """Each Youth that is spent adds a d6 to the total."""
    return total + sum(youth_dice)


@dataclass(frozen=True)
class Roll:
    """One character's dice: the d20, and a d6 for each Youth spent."""

    d20: int
    bonus: int
    youth_dice: tuple[int, ...] = ()

    def __str__(self) -> str:
        youth = "".join(f" + Youth {face}" for face in self.youth_dice)
        return f"d20 {self.d20} {'-' if self.bonus < 0 else '+'} bonus {abs(self.bonus)}{youth}"

    def __repr__(self) -> str:
        return bracketed(self)

    @property
    def total(self) -> int:
        return total_with_youth(check_total(self.d20, self.bonus), self.youth_dice)

    def may_spend(self, youth_left: int) -> int:
        """How much more Youth could go on this roll."""
        return youth_allowed(youth_left, len(self.youth_dice))

    def with_youth(self, d6: int) -> "Roll":
        return Roll(self.d20, self.bonus, (*self.youth_dice, d6))

    def can_reach(self, difficulty: int, youth_left: int) -> bool:
        """Whether this roll could succeed, if all the Youth that may go on it is spent."""
        courses = _courses(check_total(self.d20, self.bonus), self.youth_dice, youth_left)
        return any(check_succeeds(total, difficulty) for total in frozenset[int]().union(*courses))

    def chance_to_reach(self, difficulty: int, youth_left: int) -> Fraction:
        """The chance that it does."""
        return _chance([_courses(check_total(self.d20, self.bonus), self.youth_dice, youth_left)], difficulty)

    def reasons(self, side: int | None = None) -> list[Reason]:
        total = check_total(self.d20, self.bonus)
        reasons = [
            because("hogwarts-check", "rolled", side=side, d20=self.d20, bonus=self.bonus, total=total)
        ]
        for face in self.youth_dice:
            total = total_with_youth(total, (face,))
            reasons.append(because("hogwarts-youth", "spent", side=side, d6=face, total=total))
        return reasons


@dataclass(frozen=True)
class CheckResult:
    roll: Roll
    total: int
    success: bool
    reasons: tuple[Reason, ...]
    difficulty: int

    def __str__(self) -> str:
        return f"Check: {self.roll} makes {verdict(self.total, self.difficulty, self.success)}"

    def __repr__(self) -> str:
        return bracketed(self)

    @property
    def youth_dice(self) -> tuple[int, ...]:
        return self.roll.youth_dice

    def can_use_youth(self, youth_left: int) -> bool:
        """Whether the check has failed so far, and more Youth may still go on it."""
        return not self.success and self.roll.may_spend(youth_left) > 0


def resolve_check(d20: int, bonus: int, difficulty: int, youth_dice: Iterable[int] = ()) -> CheckResult:
    """The result of a check whose dice have been thrown."""
    if isinstance(youth_dice, str | bytes | bytearray | Mapping) or not isinstance(youth_dice, Iterable):
        raise RuleError(f"The Youth dice are a list of faces, not {quoted(youth_dice)}.")
    rolled = Roll(D20.check(d20), BONUS.check(bonus), tuple(youth_dice))
    YOUTH_SPENT.check(len(rolled.youth_dice))
    for face in rolled.youth_dice:
        D6.check(face)
    return result_of(rolled, DIFFICULTY.check(difficulty))


def result_of(rolled: Roll, difficulty: int) -> CheckResult:
    total = rolled.total
    success = check_succeeds(total, difficulty)
    compared = because("hogwarts-check", "compared", total=total, difficulty=difficulty, success=success)
    return CheckResult(rolled, total, success, (*rolled.reasons(), compared), difficulty)


def roll_check(dice: Dice, bonus: int, difficulty: int, youth: int, spends: int = 0) -> CheckResult:
    """A check on which the pupil `spends` so much Youth, or as much as the rules and `youth` allow."""
    d20, spent = roll(D20, dice), min(spends, youth_allowed(youth, 0))
    return resolve_check(d20, bonus, difficulty, [roll(D6, dice) for _ in range(spent)])


def check_odds(bonus: int, difficulty: int, youth: int = 0) -> Fraction:
    """The chance of success, for a player who will spend up to so much Youth."""
    DIFFICULTY.check(difficulty)
    bonus, youth = BONUS.check(bonus), YOUTH_SPENT.check(youth)
    return _chance([_courses(check_total(d20, bonus), (), youth) for d20 in faces_of(D20)], difficulty)


def _chance(rolls: list[Counter[frozenset[int]]], difficulty: int) -> Fraction:
    """The chance that one of these rolls succeeds at any point, as Youth is spent on it a die at a time."""
    require_unchanged(roll, Roll, CheckResult, result_of, resolve_check)
    courses = [course for each in rolls for course in each.items()]
    reached = frozenset[int]().union(*(totals for totals, _ in courses))
    good = {total for total in reached if check_succeeds(total, difficulty)}
    successes = sum(ways for totals, ways in courses if not good.isdisjoint(totals))
    return Fraction(successes, len(rolls) * D6.high**_MOST_DICE_COUNTED)


@lru_cache(maxsize=2048)
def _courses(before_youth: int, spent: tuple[int, ...], youth_left: int) -> Counter[frozenset[int]]:
    """In how many throws a roll passes through each set of totals, if it takes all the Youth that it may."""
    courses, going = Counter[frozenset[int]](), [(spent, frozenset[int]())]
    for dice, earlier in going:
        totals, more = earlier | {total_with_youth(before_youth, dice)}, len(dice) - len(spent)
        if youth_allowed(youth_left - more, len(dice)) <= 0:
            courses[totals] += D6.high ** (_MOST_DICE_COUNTED - more)
        elif more < _MOST_DICE_COUNTED:
            going += (((*dice, face), totals) for face in faces_of(D6))
        else:
            raise RuleError(f"A check's odds can be counted for {_MOST_DICE_COUNTED} Youth dice at most.")
    return courses
