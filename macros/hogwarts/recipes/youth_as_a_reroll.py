"""Youth as a reroll.

By the book, each Youth adds a d6. Suppose that it bought a new roll of the
d20 instead. Which would a pupil rather have? These odds are exact.
"""

from rules_py import hogwarts
from rules_py.workbench import chart

BONUS = 5
YOUTH = 1  # spent on one check: 1 or 2

none, added, rerolled = {}, {}, {}
for difficulty in (10, 15, 20, 25, 30):
    none[difficulty] = hogwarts.check_odds(BONUS, difficulty)
    added[difficulty] = hogwarts.check_odds(BONUS, difficulty, YOUTH)
    # With rerolls, you fail only if every one of your d20s fails.
    fails = 1 - none[difficulty]
    rerolled[difficulty] = 1 - fails ** (1 + YOUTH)

# A reroll is best at even odds, but it cannot pass what the d20 can reach.
chart(
    title=f"The chance of success at each difficulty, with a bonus of {BONUS}",
    no_Youth=none,
    a_d6_added=added,
    a_reroll=rerolled,
)
