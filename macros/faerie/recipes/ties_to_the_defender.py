"""Ties going to the defender.

In a contest, equal values are a stand-off. Suppose that whoever is being
attacked wins them, as they do a duel's attack. What is defending worth?
"""

from rules_py import faerie
from rules_py.workbench import table

# The hit points that each side has left. None is unhurt. Try (9, 9).
CAPS = (None, None)

rows = []
for skill in range(1, 9):
    # Both have the same skill, and the attacker is the first side.
    odds = faerie.contest_odds(skill, skill, caps=CAPS)
    defender = odds.lose + odds.stand_off
    rows.append([skill, odds.win, odds.lose, defender])

# Good fencers both tend to hold a king, so ties matter more as skill rises.
table(
    rows,
    heads=["Skill", "Attacker", "Defender, by the book", "Defender, with ties"],
    title="Who wins a contest between equals",
)
