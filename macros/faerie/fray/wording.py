"""A fray's effects and endings in the reader's words."""

from macros.kit import counted
from rules_py.core import Rules, listed
from rules_py.faerie.duel import Ending, Side
from rules_py.faerie.fray import MERIT_EFFECTS, STRENGTHS, Effect, Fray, Outcome

OUT = {
    Ending.PASSED_OUT: "passed out",
    Ending.ROUTED: "routed",
    Ending.YIELDED: "yielded",
    Ending.ESCAPED: "fled",
}


OUTCOMES = {
    Outcome.WON: "the Blades won",
    Outcome.BEATEN: "the Blades were beaten",
    Outcome.STALEMATE: "nobody won",
}


def strength_of(effect: Effect, rules: Rules) -> int:
    return rules[STRENGTHS[effect]]


def _highest(count: int) -> str:
    return "highest card" if count == 1 else f"{count} highest cards"


def meddling_does(effect: Effect, strength: int, target: Side) -> str:
    name, s = target.name, "" if target.is_band else "s"
    if effect is Effect.HARRY and target.is_band:
        return f"{counted(strength, 'mook goes', 'mooks go')} down."
    return {
        Effect.ASSIST: f"{name} draw{s} {strength} more {'card' if strength == 1 else 'cards'}.",
        Effect.DISTRACT: f"{name} lose{s} their {_highest(strength)}.",
        Effect.SHIELD: f"{name} add{s} {strength} in defence.",
        Effect.HARRY: f"{name} takes {strength} damage.",
    }[effect]


def edge_tag(effect: Effect, strength: int) -> str:
    return {
        Effect.ASSIST: f"+{counted(strength, 'card')}",
        Effect.DISTRACT: f"−{strength} highest",
        Effect.SHIELD: f"shield +{strength}",
    }[effect]


def drawing(fray: Fray, side: int) -> str:
    """What someone with real cards must do at the start of a bout."""
    assert fray.bout
    extra = fray.edge(fray.fencing, Effect.ASSIST, for_foes=bool(side))
    lost = fray.edge(fray.fencing, Effect.DISTRACT, for_foes=not side)
    steps = [f"draw up to {fray.bout.table.hand_size(side)} cards"]
    steps[0] = ("First " if fray.round == 1 else "Discard what you like from last round, and ") + steps[0]
    steps += [f"draw {extra} more"] * bool(extra) + [f"throw away the {_highest(lost)}"] * bool(lost)
    return ", then ".join(steps) + "."


def merits_for_other_effects(fray: Fray, who: int, foe: int, shown: Effect) -> str:
    """Those that are not on offer only because another effect has been picked."""
    ways, offered = fray.fighters[who].ways, set(fray.open_ways(who, shown))
    others = {
        ways[place].name: effect.title()
        for effect in fray.open_effects(who, foe)
        for place in fray.open_ways(who, effect)
        if place not in offered
    }
    return " ".join(f"{name} can {effect}." for name, effect in others.items())


def merit_in_a_fray(merit: str) -> str:
    effects = MERIT_EFFECTS[merit]
    return f"In a fray: {'any effect' if len(effects) == len(Effect) else listed(effects)}."
