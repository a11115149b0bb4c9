"""Whole checks, wand duels and sets of scores, with the dice thrown from a seed.

A pupil here spends Youth for as long as they are failing, or behind, and may.
"""

from typing import NamedTuple

from rules_py.core import (
    DIFFICULTY,
    Chance,
    Dice,
    Limit,
    RuleError,
    Rules,
    as_figures,
    as_flag,
    as_rules,
    bracketed,
)
from rules_py.hogwarts.check import D20, CheckResult, Roll, bonus_for, result_of
from rules_py.hogwarts.competition import YOUTH_LEFT, Competition, Pair, roll_exchange
from rules_py.hogwarts.knocks import SIZE
from rules_py.hogwarts.npc import npc_scores, roll_npc
from rules_py.hogwarts.pupil import Pupil
from rules_py.hogwarts.spells import is_taught, spell_difficulty
from rules_py.hogwarts.stats import D6, Stats, is_lucky, is_poor, roll, roll_stats, scores_for, worth
from rules_py.hogwarts.years import YEAR

_STATISTIC = Limit("A statistic", 1, 20)
_SKILL = Limit("A skill", 0, 20)
_MOST_EXCHANGES = 1000  # only a changed copy of a rule could need so many


def try_check(
    statistic: int,
    skill: int,
    difficulty: int,
    seed: int,
    youth: int = 0,
    rules: Rules | None = None,
    *,
    helped: bool = False,
    hindered: bool = False,
) -> CheckResult:
    """A check by a pupil who has so much `youth`. An advantage has `helped`, and a flaw `hindered`."""
    bonus = bonus_for(
        _STATISTIC.check(statistic),
        _SKILL.check(skill),
        as_rules(rules),
        helped=as_flag(helped, "helped"),
        hindered=as_flag(hindered, "hindered"),
    )
    dice, youth = Dice(Chance(seed)), YOUTH_LEFT.check(youth)
    result = result_of(Roll(roll(D20, dice), bonus), DIFFICULTY.check(difficulty))
    while result.can_use_youth(youth - len(result.roll.youth_dice)):
        result = result_of(result.roll.with_youth(roll(D6, dice)), difficulty)
    return result


def try_spell(
    statistic: int,
    skill: int,
    taught_in: int,
    year: int,
    seed: int,
    youth: int = 0,
    rules: Rules | None = None,
) -> CheckResult:
    """A spell that is `taught_in` one year, cast by a pupil of this `year`."""
    taught = is_taught(YEAR.check(taught_in), YEAR.check(year))
    difficulty = spell_difficulty(taught_in, as_rules(rules), taught=taught)
    return try_check(statistic, skill, difficulty, seed, youth, rules)


def try_competition(bonuses: Pair, seed: int, youth: Pair = (0, 0)) -> Competition:
    """One competing check, settled."""
    return _settled_exchange(Competition(bonuses, youth), Chance(seed))


def fight_wand_duel(bonuses: Pair, sizes: Pair, seed: int, youth: Pair = (0, 0)) -> Competition:
    """A wand duel, fought until somebody is out."""
    duel, chance = Competition(bonuses, youth, as_figures(sizes, "sizes", SIZE)), Chance(seed)
    for _ in range(_MOST_EXCHANGES):
        if duel.out is not None:
            return duel
        duel = _settled_exchange(duel, chance)
    raise RuleError(f"Nobody is out after {_MOST_EXCHANGES:,} exchanges, so this wand duel may never end.")


def _settled_exchange(before: Competition, chance: Chance) -> Competition:
    dice = Dice(chance)
    now = roll_exchange(before, dice)
    while not now.settled:
        now = now.spend(roll(D6, dice))
    return now


class RolledScores(NamedTuple):
    """A player's six rolls. `stats` has the scores in the order in which the totals fell."""

    rolls: tuple[int, ...]
    stats: Stats
    worth: int
    lucky: bool
    poor: bool

    def __str__(self) -> str:
        rolls, scores = (" ".join(map(str, figures)) for figures in (self.rolls, self.stats))
        luck = ", lucky" * self.lucky + ", poor" * self.poor
        return f"Rolls of {rolls} give the scores {scores}: worth {self.worth}{luck}"

    def __repr__(self) -> str:
        return bracketed(self)


def roll_scores(seed: int, rules: Rules | None = None) -> RolledScores:
    """A player's six rolls."""
    rules, totals = as_rules(rules), tuple(map(sum, roll_stats(Dice(Chance(seed)))))
    stats = scores_for(totals)
    return RolledScores(totals, stats, worth(stats, rules), is_lucky(stats, rules), is_poor(stats, rules))


def roll_non_player(seed: int) -> Pupil:
    """A first-year with scores, a birth and a house, and as yet no name."""
    npc = roll_npc(Chance(seed), lambda chance: "")
    return Pupil(birth=npc.birth, house=npc.house, stats=npc_scores(npc.faces))
