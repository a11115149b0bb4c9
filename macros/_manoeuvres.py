"""Manoeuvres and conditions in the reader's words. What they do is in `rules_py`."""

from typing import NamedTuple

from rules_py.faerie.duel import (
    HAMPERED_DRAWS_FEWER,
    HIGH_GROUND_ADDS,
    SMALLEST_HAND,
    Condition,
    Ending,
    Manoeuvre,
)


class Wording(NamedTuple):
    state: str
    means: str


CONDITIONS = {
    Condition.HIGH_GROUND: Wording(
        "on the high ground", f"+{HIGH_GROUND_ADDS} to initiative until hit by an attack"
    ),
    Condition.DISARMED: Wording(
        "disarmed",
        "cards count half when parrying, and the next initiative won is spent snatching the weapon back",
    ),
    Condition.PRONE: Wording("prone", "the next initiative scores 0"),
    Condition.HAMPERED: Wording(
        "hampered",
        f"a hand {HAMPERED_DRAWS_FEWER} cards smaller, but at least {SMALLEST_HAND}, until the duel ends",
    ),
}


def effect(manoeuvre: Manoeuvre) -> str:
    """What a manoeuvre does, said to the one who performs it."""
    said = []
    for who, condition in (("You are", manoeuvre.gains), ("They are", manoeuvre.inflicts)):
        if condition:
            said.append(f"{who} {CONDITIONS[condition].state}: {CONDITIONS[condition].means}.")
    if manoeuvre.takes_card:
        said.append("You take the highest card in their hand.")
    if manoeuvre.damage:
        said.append(f"They take {manoeuvre.damage} damage, or {manoeuvre.damage} mooks go down.")
    if manoeuvre.ends:
        said.append("You get away, and nobody wins." if manoeuvre.ends is Ending.ESCAPED else "They yield.")
    if manoeuvre.only_if_hurt:
        said.append("Only against a wounded fencer, or a band that has lost a mook.")
    return " ".join(said)
