"""What a game declares for the table: each of its rolls, and its attack."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from macros.features.roller.roll import Roll, Values
from macros.kit import BookError, Input
from rules_py.core import Actor, Consequence, Dice, Harm, Strike, Weapon


class TableRoll(NamedTuple):
    """One of a table's rolls. The game master `sets` those of its inputs.

    `buttons` gives the words of each of somebody's buttons, with the inputs that it fills in.
    """

    roll: Roll
    buttons: Callable[[Actor], Mapping[str, Values]]
    sets: tuple[str, ...] = ()


def _weapons_dice(dice: Dice, strike: Strike) -> int:
    return dice.total(strike.weapon.damage)


@dataclass(frozen=True, kw_only=True, eq=False)
class Attack:
    """Damage, less the target's `armour`, goes to each of `tracks` in turn, and `then` says what follows.

    Any roll to `hit` comes first, and must succeed. Its inputs come from the weapon, from the target by
    `against`, and from the game master's `inputs` of the same name.
    """

    weapons: Callable[[Actor], Sequence[Weapon]]
    """What somebody can attack with. Each is a button."""
    tracks: tuple[str, ...]
    """Those that take the damage, in order. One that the target lacks is passed over."""
    armour: Callable[[Strike], int] = lambda strike: 0
    """How much is taken off the damage."""
    inputs: Mapping[str, Input[Any]] = field(default_factory=dict)
    """What the game master may set for one attack."""
    hit: Roll | None = None
    """A roll that must succeed before there is any damage."""
    against: Mapping[str, Callable[[Strike], Any]] = field(default_factory=dict)
    """The inputs of `hit` that come from the target. On their own page, a player types them."""
    damage: Callable[[Dice, Strike], int] = _weapons_dice
    """It throws the damage. As it stands, that is the weapon's."""
    then: Callable[[Strike, Harm], Iterable[Consequence]] = lambda strike, harm: ()
    """What follows the damage. In a sentence of its own, `{name}` stands for the target's name."""
    title: str = ""
    """The heading of its buttons, if that is not "Attack"."""
    follows: tuple[str, ...] = ()
    """The rules whose house rules it reads, or the rolls of `then` do."""

    def __post_init__(self) -> None:
        if isinstance(self.tracks, str) or not self.tracks:
            raise BookError("An attack's `tracks` should be a tuple of one or more, such as ('hp',).")
        if self.hit and not self.hit.successes:
            raise BookError("An attack's roll to hit needs `successes`, or it could never hit.")
        if unknown := self.against.keys() - (self.hit.inputs if self.hit else {}).keys():
            raise BookError(f"The attack is against {min(unknown)!r}, which is no input of its roll to hit.")
