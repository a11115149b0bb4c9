"""A pack with two jokers.

Each joker is wild: it joins your best suit, and adds to your total.
How much easier does that make a task?
"""

from fractions import Fraction

from rules_py import faerie
from rules_py.core import PACK, Card, Chance
from rules_py.workbench import chart

JOKERS = 2
JOKER_ADDS = 10
SKILL = 3
DRAWS = 5_000

totals = []
for seed in range(DRAWS):
    pack = Chance(seed).shuffled([*PACK, *["joker"] * JOKERS])
    drawn = pack[:SKILL]
    # The book's rules add up the ordinary cards, and the jokers go on top.
    cards = [card for card in drawn if isinstance(card, Card)]
    task = faerie.resolve_task(cards, difficulty=1)
    totals.append(task.total + JOKER_ADDS * drawn.count("joker"))

# The book's odds are exact. Those with jokers are good to a point or so.
book, jokers = {}, {}
for difficulty in (4, 7, 10, 13, 16, 20, 25):
    book[difficulty] = faerie.task_odds(SKILL, difficulty)
    successes = sum(total >= difficulty for total in totals)
    jokers[difficulty] = Fraction(successes, DRAWS)

chart(
    title=f"The chance of success at each difficulty, with skill {SKILL}",
    the_book=book,
    with_jokers=jokers,
)
