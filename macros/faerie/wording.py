"""Sides, manoeuvres and conditions in the reader's words, and what else the templates ask the rules."""

from typing import NamedTuple

from macros.kit import counted
from rules_py.faerie.draw import count_of
from rules_py.faerie.duel import (
    HAMPERED_DRAWS_FEWER,
    HIGH_GROUND_ADDS,
    MANOEUVRES,
    SMALLEST_HAND,
    STALEMATE_AFTER,
    Band,
    Condition,
    Ending,
    Manoeuvre,
    Side,
)
from rules_py.faerie.wounds import full_hit_points, toughness_counts

__all__ = [
    "CONDITIONS",
    "MANOEUVRES",
    "STALEMATE_AFTER",
    "count_of",
    "effect",
    "full_hit_points",
    "strength",
    "toughness_counts",
]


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


def strength(side: Side) -> str:
    """A side's figures, in a few words."""
    if isinstance(side, Band):
        said = [counted(side.mooks, "mook")]
    else:
        said = [f"Fencing {side.skill}", f"Toughness {side.toughness}" if side.toughness else ""]
        said += [f"on {counted(side.hit_points, 'hit point')}"] if side.hit_points else []
        said += [f"Iron ({side.iron_flaw})"] if side.iron_flaw else []
    return ", ".join(filter(None, [*said, "armed with iron" * side.iron_weapon]))
