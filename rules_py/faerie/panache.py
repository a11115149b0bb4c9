"""Panache, which lifts the wound cap for a while (faerie-panache)."""

from collections.abc import Mapping

from rules_py.core import ChoiceOption, Limit, RuleError, Rules, Track, figure
from rules_py.faerie.wounds import cap_in_force, has_passed_out, wound_cap

PANACHE = Limit("Panache", 0, 9)

USE_PANACHE = ChoiceOption(
    "use_panache",
    rule="faerie-panache",
    label="Panache",
    why="It is our addition. Without it, the first cut usually decides a duel, as in the designer’s notes.",
    values={"on": "Panache lifts the wound cap", "off": "No Panache"},
)
STARTING_PANACHE = figure(
    "starting_panache", 1, between=(0, PANACHE.high), rule="faerie-panache", label="Panache at the start"
)
MOST_PANACHE = figure(
    "most_panache", 3, between=(1, PANACHE.high), rule="faerie-panache", label="The most Panache"
)


def panache_counts(rules: Rules) -> bool:
    return rules[USE_PANACHE] == "on"


def panache_after_trouble(panache: int, rules: Rules) -> int:
    """A flaw that lands you in real trouble earns 1, up to the most."""
    return min(panache + 1, rules[MOST_PANACHE])


def may_spend_panache(panache: int, wounded: bool, spared: bool) -> bool:
    """You may spend 1 when you are wounded, and are not already spared."""
    return panache > 0 and wounded and not spared


def cap_with_panache(cap: int | None, spared: bool) -> int | None:
    """While you are spared, there is no wound cap."""
    if spared:
        return None
    return cap


def is_still_spared(spared: bool, damage: int) -> bool:
    """You are spared until you are next hurt, or the scene ends."""
    return spared and damage == 0


def may_shrug_off(panache: int) -> bool:
    """Anyone, wounded or not, may spend 1 Panache to shrug off a spell."""
    return panache > 0


def starting_panache(rules: Rules) -> int:
    return min(rules[STARTING_PANACHE], rules[MOST_PANACHE]) if panache_counts(rules) else 0


def panache_tracks(start: int, rules: Rules) -> dict[str, Track]:
    """The tracks for Panache. `spared` is 1 while some that has been spent is at work."""
    if not panache_counts(rules):
        return {}
    most = max(start, rules[MOST_PANACHE])
    return {
        "panache": Track("Panache", PANACHE._replace(high=most), starts_at=start),
        "spared": Track("Spared the wound cap", Limit("Being spared", 0, 1), counts_up=True),
    }


def can_spend(figures: Mapping[str, int], full: int, rules: Rules) -> bool:
    """Whether someone whose tracks stand so has Panache, and a wound cap to spend it on."""
    if "panache" not in figures or has_passed_out(figures["hit_points"]):
        return False
    is_capped = cap_in_force(wound_cap(figures["hit_points"], full), rules) is not None
    return may_spend_panache(figures["panache"], is_capped, bool(figures["spared"]))


def after_spending(figures: Mapping[str, int], full: int, rules: Rules) -> dict[str, int]:
    """The new figures of the tracks that change when 1 Panache is spent."""
    if not can_spend(figures, full, rules):
        raise RuleError("Only someone who is under the wound cap, and has Panache, can spend it.")
    return {"panache": figures["panache"] - 1, "spared": 1}


def after_hurt(before: Mapping[str, int], changed: Mapping[str, int]) -> dict[str, int]:
    """A change to some tracks, with an end to being spared if it loses hit points and does not set that."""
    if not before.get("spared"):
        return dict(changed)
    damage = max(0, before["hit_points"] - changed.get("hit_points", before["hit_points"]))
    return dict(changed) if is_still_spared(True, damage) else {"spared": 0, **changed}
