"""Simple players, against which to try the strong computer player."""

from collections import Counter
from collections.abc import Callable

from rules_py import HouseRules, faerie
from rules_py.core import Chance
from rules_py.faerie.duel import DuelStep, Move, View, choose

FIRST_SEED = 1_000_000  # the planner was tuned on lower ones
NO_ESCAPE = HouseRules(chandelier_target=30)

Player = Callable[[View, Chance], Move]


def at_random(view: View, chance: Chance) -> Move:
    """Every legal move but giving up is as likely as any other."""
    if view.table.step is DuelStep.MANOEUVRE:
        return Move(view.side, manoeuvre=chance.pick([None, *(offer.id for offer in view.table.offered)]))
    if view.table.step is DuelStep.DISCARD:
        return Move(view.side, tuple(card for card in view.hand if chance.below(2)))
    return Move(view.side, (chance.pick(view.hand),))


def highest_card(view: View, chance: Chance) -> Move:
    if view.table.step is DuelStep.MANOEUVRE:
        return Move(view.side)
    if view.table.step is DuelStep.DISCARD:
        return Move(view.side, tuple(card for card in view.hand if card.rank < 10))
    return Move(view.side, (max(view.hand, key=lambda card: card.rank),))


def easy(view: View, chance: Chance) -> Move:
    return choose(view, "easy", chance)


def results(rival: Player, skill: int, duels: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    fencer, chance = faerie.Fencer("A", skill), Chance(1)
    for seed in range(FIRST_SEED, FIRST_SEED + duels):
        duel, strong = faerie.start_duel(fencer, fencer, seed, NO_ESCAPE), seed % 2
        while duel.waiting:
            view = duel.view(duel.waiting[0])
            duel = faerie.play(
                duel, choose(view, "strong", chance) if view.side == strong else rival(view, chance)
            )
        tally[str(duel.ending) if duel.winner is None else "won" if duel.winner == strong else "lost"] += 1
    return tally
