"""The computer's side of a duel. It is given one side's view, and so cannot see the other's hand."""

from rules_py.core import Chance
from rules_py.faerie.duel._duel import Duel, Move
from rules_py.faerie.duel._manoeuvres import Ending
from rules_py.faerie.duel._planner import planned, spends_panache
from rules_py.faerie.duel._round import play
from rules_py.faerie.duel._table import DISCARD, MANOEUVRE, View

LEVELS = ("easy", "strong")

_EASY_THROWS_UNDER = 5
_OWN_STREAM = 0xC0FFEE_0F_7EA


def stream_for(seed: int, moves_made: int) -> Chance:
    """The computer's luck for one move, apart from the shuffle's."""
    return Chance(Chance(seed ^ _OWN_STREAM).next() ^ moves_made)


def choose(view: View, level: str, chance: Chance) -> Move:
    return planned(view) if level == "strong" else _easy_move(view, chance)


def would_spend_panache(view: View, level: str) -> bool:
    """Whether the computer's next move is to spend Panache, which need not wait for the other side."""
    return view.may_spend_panache and (level != "strong" or spends_panache(view.table, view.side))


def _easy_move(view: View, chance: Chance) -> Move:
    """The easy computer plays the better of two random cards, and takes any manoeuvre but running away.

    It spends Panache as soon as it is wounded.
    """
    side, table = view.side, view.table
    if table.may_spend_panache(side):
        return Move(side, panache=True)
    if table.step is MANOEUVRE:
        wanted = [manoeuvre.id for manoeuvre in table.offered if manoeuvre.ends is not Ending.ESCAPED]
        return Move(side, manoeuvre=chance.pick(wanted) if wanted else None)
    if table.step is DISCARD:
        return Move(
            side, tuple(card for card in view.hand if table.values[side][card.rank] < _EASY_THROWS_UNDER)
        )
    two = chance.pick(view.hand), chance.pick(view.hand)
    return Move(side, (max(two, key=lambda card: table.score(side, card).total),))


def fought_out(duel: Duel) -> tuple[Duel, list[tuple[Duel, Move]]]:
    """Let the strong computer play both sides. This gives the end, and each move with the duel before it."""
    moves = []
    while waiting := duel.waiting:
        move = planned(duel.view(waiting[0]))
        moves.append((duel, move))
        duel = play(duel, move)
    return duel, moves
