"""Your own duelling strategy, against the strong computer.

A strategy is given all that its side can see, and returns a move.
This one always plays its best card. Can you write a better?
"""

from collections import Counter
from fractions import Fraction

from rules_py import faerie
from rules_py.workbench import chart

DUELS = 300


def my_move(view: faerie.View) -> faerie.Move:
    # The steps are initiative, attack, manoeuvre, damage and discard.
    if view.step == "manoeuvre":
        # Take the last on offer, unless it is running away. None is damage.
        wanted = [each for each in view.offered if each != "chandelier"]
        return faerie.Move(view.side, manoeuvre=wanted[-1] if wanted else None)
    if view.step == "discard":
        poor = [card for card in view.hand if card.rank < 9]
        return faerie.Move(view.side, poor)
    # A score takes in wounds, conditions and the bonus for following suit.
    best = max(view.hand, key=view.score)
    return faerie.Move(view.side, [best])


you = faerie.Fencer("You", skill=4)
computer = faerie.Fencer("The computer", skill=4)
players = (my_move, faerie.strong_move)
names = {0: you.name, 1: computer.name, None: "Nobody"}

wins: Counter[str] = Counter()
for seed in range(DUELS):
    duel = faerie.fight_duel(you, computer, seed, players=players)
    wins[names[duel.winner]] += 1

# With 300 duels, a change of under 6 points may be only luck.
chart(
    {name: Fraction(wins[name], DUELS) for name in names.values()},
    title=f"Who wins {DUELS} duels between equals",
)
