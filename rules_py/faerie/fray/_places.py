"""Holding the point, and when a side has had enough (faerie-fray, faerie-fray-end)."""

from rules_py.core import Rules, figure
from rules_py.faerie.duel import Condition, Conditions

BASE_NERVE = figure(
    "base_nerve",
    6,
    between=(1, 200),
    rule="faerie-fray-end",
    label="Nerve, before the Blades’ own",
    why="With a great deal, the Blades fight in relays until all are down, and that takes all night.",
)
NERVE_A_BLADE = figure(
    "nerve_a_blade", 2, between=(0, 30), rule="faerie-fray-end", label="Nerve for each Blade"
)


def after_handing_over(conditions: Conditions) -> Conditions:
    """Whoever takes the point from a friend starts off balance: prone."""
    return (*conditions, Condition.PRONE)


def off_the_point(conditions: Conditions) -> Conditions:
    """Leaving the point ends every condition, except being hampered."""
    if Condition.HAMPERED in conditions:
        return (Condition.HAMPERED,)
    return ()


def meddles_while_fencing(is_band: bool, blades: int, foes: int) -> bool:
    """A notable foe meddles even in a bout, if the foes are outnumbered."""
    return not is_band and blades > foes


def starting_nerve(party: int, rules: Rules) -> int:
    """The Blades share their nerve, and have more for each of them."""
    return rules[BASE_NERVE] + party * rules[NERVE_A_BLADE]


def nerve_after(nerve: int, damage: int) -> int:
    """Each hit point that any Blade loses costs 1 nerve."""
    return max(0, nerve - damage)


def blades_are_beaten(nerve: int, still_in: int) -> bool:
    """The Blades are beaten when their nerve has gone, or all are out."""
    return nerve == 0 or still_in == 0


def mooks_flee(leaders_out: int, leaders: int) -> bool:
    """Bands flee when they came with notable foes, and all of those are out."""
    return leaders > 0 and leaders_out == leaders
