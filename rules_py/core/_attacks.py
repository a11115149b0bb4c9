"""An attack: a roll to hit, damage, armour, one track after another, and what follows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rules_py.core._options import Rules
from rules_py.core._reasons import Reason, because
from rules_py.core._tracks import Track


class Actor(NamedTuple):
    """A character or a foe as they now stand. `tracks` has the figure on each of their tracks."""

    who: Any
    tracks: Mapping[str, int]
    is_foe: bool
    rules: Rules

    def after(self, figures: Mapping[str, int]) -> "Actor":
        """With such of these figures as they have tracks for, and any that follow from them."""
        own = self.who.tracks(self.rules)
        held = {name: own[name].limit.clamp(now) for name, now in figures.items() if name in own}
        return self._replace(tracks={**self.tracks, **(held and self.who.after_change(self.tracks, held))})


class Weapon(NamedTuple):
    """`damage` is in dice notation. `inputs` are those that it gives to the roll to hit, if there is one.

    One with no `name` is a plain attack.
    """

    name: str
    damage: str
    inputs: Mapping[str, Any] = {}
    notes: str = ""
    """A few words that are shown on its button, such as "blast"."""
    always_hits: bool = False
    """Whether it does without the attack's roll to hit."""
    bonus: int | None = None
    """What it adds to hit, which is shown after its name."""
    dice: str = ""
    """The damage as the book writes it, if that differs."""


class Strike(NamedTuple):
    """One attack. `settings` has the game master's inputs, and `band` is that of any roll to hit.

    There is no `target` on a player's own page. For `Attack.then`, the target has their new figures.
    """

    attacker: Actor
    weapon: Weapon
    target: Actor | None
    settings: Mapping[str, Any]
    band: str = ""


class Consequence(NamedTuple):
    """What follows the damage: a sentence for the log, and new figures for the target's tracks.

    With a `roll`, which the target makes with these `inputs`, both apply only if it fails. `words` name it.
    In `said`, `{name}` stands for the target's name.
    """

    said: str = ""
    sets: Mapping[str, int] = {}
    roll: Any = None
    inputs: Mapping[str, Any] = {}
    words: str = ""


class Harm(NamedTuple):
    """What an attack did. `taken` is the damage that got past the armour.

    For each track that it could reach, `lost` has how much it took, and `figures` where it now stands.
    """

    taken: int
    lost: Mapping[str, int]
    figures: Mapping[str, int]
    reasons: Sequence[Reason]


def harm_from(
    damage: int, armour: int, tracks: Mapping[str, Track], figures: Mapping[str, int], rule: str = ""
) -> Harm:
    """Each of `tracks`, in order, takes all that it has room for. Damage under 0 heals nobody."""
    taken = left = max(0, damage - armour) if damage > 0 else 0
    reasons = [because(rule, "armour", armour=armour, taken=taken)] if armour and damage > 0 else []
    lost, after = {}, {}
    for name, track in tracks.items():
        was = figures[name]
        after[name] = track.limit.clamp(was + left if track.counts_up else was - left)
        lost[name] = abs(after[name] - was)
        left -= lost[name]
        if lost[name]:
            reasons.append(because(rule, "track", track=name, was=was, now=after[name]))
    return Harm(taken, lost, after, reasons)


def attack_steps(
    strike: Strike,
    *,
    hit: Callable[[Strike], str | None] | None,
    damage: Callable[[Strike], int],
    armour: Callable[[Strike], int],
    tracks: Sequence[str],
    then: Callable[[Strike, Harm], Iterable[Consequence]],
    is_saved: Callable[[Consequence], bool],
) -> Iterator[Reason]:
    """Each thing that happens, as it happens. The last has the target's `figures`, if they were hit.

    `hit` gives the band of a roll to hit, or None for a miss. `is_saved` makes a consequence's roll.
    """
    if hit and not strike.weapon.always_hits:
        if (band := hit(strike)) is None:
            return
        strike = strike._replace(band=band)
    yield because("", "damage", damage=(dealt := max(0, damage(strike))))
    if not (before := strike.target):
        return
    who, rules = before.who, before.rules
    own = who.tracks(rules)
    harm = harm_from(
        dealt, armour(strike), {name: own[name] for name in tracks if name in own}, before.tracks
    )
    yield from harm.reasons
    target = before.after({name: now for name, now in harm.figures.items() if harm.lost[name]})
    for each in then(strike._replace(target=target), harm):
        if not (each.roll and is_saved(each)):
            yield because("", "follows", said=each.said)
            target = target.after(each.sets)
    if who.is_out(target.tracks, rules) and not who.is_out(before.tracks, rules):
        yield because("", "out")
    yield because("", "figures", figures=target.tracks)
