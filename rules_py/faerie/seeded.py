"""Whole tasks, spells, contests and duels, with the pack shuffled from a seed."""

from collections.abc import Callable

from rules_py.core import SEED, RuleError, Rules, as_pair, as_rules, quoted
from rules_py.faerie.contest import Caps, ContestResult, deal_contest, resolve_contest
from rules_py.faerie.draw import SKILL, shuffled_pack
from rules_py.faerie.duel import Duel, DuelStep, IllegalMoveError, Move, Side, View, planned, play, start_duel
from rules_py.faerie.magic import SpellResult, Verb, cards_for_spell, resolve_spell
from rules_py.faerie.task import TaskResult, attempt_task, cards_for_task

Player = Callable[[View], Move]

_STILL_TO_PLAY = {DuelStep.INITIATIVE: 3, DuelStep.ATTACK: 2, DuelStep.DAMAGE: 1}


def try_task(
    skill: int, difficulty: int, seed: int, cap: int | None = None, rules: Rules | None = None
) -> TaskResult:
    """A task, drawn from the top of `shuffled_pack(seed)`."""
    rules = as_rules(rules)
    cards = shuffled_pack(seed)[: cards_for_task(SKILL.check(skill), rules)]
    return attempt_task(cards, skill, difficulty, cap, rules)


def try_spell(
    skill: int,
    magic_level: int,
    verb: Verb | str,
    difficulty: int,
    seed: int,
    cap: int | None = None,
    rules: Rules | None = None,
    *,
    fitting: bool = True,
) -> SpellResult:
    """A spell, drawn from the top of `shuffled_pack(seed)`."""
    cards = shuffled_pack(seed)[: cards_for_spell(skill, magic_level)]
    return resolve_spell(cards, verb, difficulty, cap, rules, fitting=fitting)


def try_contest(
    first: int, second: int, seed: int, rules: Rules | None = None, *, caps: Caps = (None, None)
) -> ContestResult:
    """A contest between two skills. The first side's cards are on top."""
    hands = deal_contest((SKILL.check(first), SKILL.check(second)), shuffled_pack(seed))
    return resolve_contest(*hands, rules, caps=caps)


def strong_move(view: View) -> Move:
    """What the strong computer would do. It must be this side's turn to choose."""
    if not isinstance(view, View):
        raise RuleError(f"The computer needs one side's view, as duel.view(side) gives, not {quoted(view)}.")
    has_laid = len(view.hand) < _STILL_TO_PLAY.get(view.step, 0)
    if view.table.ending or has_laid or (view.offered and view.side != view.table.attacker):
        raise RuleError("That side has no choice to make just now.")
    return planned(view)


def fight_duel(
    first: Side,
    second: Side,
    seed: int,
    rules: Rules | None = None,
    *,
    players: tuple[Player, Player] = (strong_move, strong_move),
) -> Duel:
    """A duel, fought to its end. Each of the `players` is given its side's view, and returns a move."""
    for player in as_pair(players, "players"):
        if not callable(player):
            raise RuleError(
                f"A player is a function that takes a view and returns a move, not {quoted(player)}."
            )
    duel = start_duel(first, second, SEED.check(seed), rules)
    while waiting := duel.waiting:
        move = players[waiting[0]](duel.view(waiting[0]))
        if isinstance(move, Move) and move.side != waiting[0]:
            raise IllegalMoveError("A player moves only for its own side. Write Move(view.side, …).")
        duel = play(duel, move)
    return duel
