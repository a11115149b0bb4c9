"""Carrying out one attack at the table, and saying what came of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from macros.features.roller.at_table_rolls import RollAtTable, roll_in_words, total_or_faces, with_band
from macros.features.roller.attack import Attack
from macros.features.roller.roll import Roll, Values
from macros.features.roller.rolled import Rolled, Taken
from macros.features.table import Member
from macros.features.table.wording import setting_in_words
from macros.kit import BookError, say
from rules_py.core import (
    SEED,
    Actor,
    Chance,
    Consequence,
    Dice,
    Rules,
    Strike,
    Throw,
    Weapon,
    attack_steps,
    in_figures,
    with_commas,
)


def actor_of(member: Member[Any], rules: Rules) -> Actor:
    return Actor(member.character, member.figures(rules), member.is_foe, rules)


def weapon_in_words(weapon: Weapon, unnamed: str = "", details: Iterable[str] = ()) -> str:
    bonus = "" if weapon.bonus is None else "+" * (weapon.bonus >= 0) + in_figures(weapon.bonus)
    more = with_commas(filter(None, details))
    return " ".join(filter(None, [weapon.name or unnamed, bonus, more and f"({more})"]))


def changed(
    member: Member[Any], figures: Mapping[str, int], rules: Rules
) -> tuple[dict[str, int], list[str]]:
    """Such of those figures as move a track of theirs, held to its ends, and a sentence for each."""
    tracks, was = member.tracks(rules), member.figures(rules)
    held = {name: tracks[name].limit.clamp(now) for name, now in figures.items() if name in tracks}
    sets = {name: now for name, now in held.items() if now != was[name]}
    return sets, [_goes(member.name, tracks[name].label, was[name], now) for name, now in sets.items()]


def _goes(name: str, track: str, was: int, now: int) -> str:
    return say(
        "{name} goes from {was} to {now} {track}.",
        name=name,
        was=in_figures(was),
        now=in_figures(now),
        track=track,
    )


class AttackMade:
    """It gathers the log's sentences, the dice under their captions, and the target's new figures.

    `taken` are the choices after its roll to hit. One that misses may have more `choices`. With no
    target, each of their figures has to be `told`.
    """

    def __init__(
        self, attack: Attack, seed: int, at_table: Callable[[Roll], RollAtTable], taken: Taken, told: Values
    ) -> None:
        self._attack, self._chance, self._at_table = attack, Chance(seed), at_table
        self._taken, self._told = taken, told
        self.choices: Mapping[str, tuple[str, str]] = {}
        self.said: list[str] = []
        self.groups: list[tuple[str, Sequence[Throw]]] = []
        self.sets: dict[str, int] = {}

    def _seed(self) -> int:
        return self._chance.below(SEED.high + 1)

    def _roll(self, roll: Roll, inputs: Values, caption: str, seed: int, taken: Taken = ()) -> Rolled:
        """The inputs are not held to their ranges, since a score may have just fallen out of its own."""
        if unknown := inputs.keys() - roll.inputs.keys():
            raise BookError(f"The attack gives {min(unknown)!r} to {roll.title!r}, which has no such input.")
        rolled = self._at_table(roll).without_choices(inputs, seed, taken)
        self.groups.append((caption, rolled.throws))
        return rolled

    def announce(self, name: str, weapon: Weapon, target: Member[Any] | None) -> None:
        words = weapon.name and weapon_in_words(weapon)
        if target and words:
            said = say("{name} attacks {target} with {weapon}.", name=name, target=target.name, weapon=words)
        elif target:
            said = say("{name} attacks {target}.", name=name, target=target.name)
        elif words:
            said = say("{name} attacks with {weapon}.", name=name, weapon=words)
        else:
            said = say("{name} attacks.", name=name)
        self.said.append(said)

    def _hit(self, strike: Strike) -> str | None:
        roll = self._attack.hit
        assert roll
        inputs = {name: value for name, value in strike.settings.items() if name in roll.inputs}
        inputs |= strike.weapon.inputs
        inputs |= self._told or {name: figure(strike) for name, figure in self._attack.against.items()}
        for name, value in self._told.items():
            label, words = roll.inputs[name].label, setting_in_words(roll.inputs[name], value)
            self.said.append(say("It is against {label} {value}.", label=label, value=words))
        rolled = self._roll(roll, inputs, say("To hit"), seed := self._seed(), self._taken)
        is_a_hit = rolled.result.band in roll.successes
        if rolled.offers and not is_a_hit:
            self.choices = self._at_table(roll).choices_after(inputs, seed, self._taken)
        if self._taken:  # so that the damage could not be foreseen
            self._chance = Chance((self._taken[-1][1] + 1) % (SEED.high + 1))
        said = say("The roll to hit gets {total}.", total=total_or_faces(roll, rolled))
        self.said.append(with_band(said, roll, rolled))
        return rolled.result.band if is_a_hit else None

    def _damage(self, strike: Strike) -> int:
        damage = self._attack.damage(dice := Dice(self._seed()), strike)
        if dice.throws or not self.groups:
            self.groups.append((say("Damage"), dice.throws))
        return damage

    def _is_saved(self, name: str, consequence: Consequence) -> bool:
        roll, words = consequence.roll, str(consequence.words or consequence.roll.title)
        rolled = self._roll(roll, consequence.inputs, words, self._seed())
        self.said.append(roll_in_words(name, words, roll, rolled))
        return rolled.result.band in roll.successes

    def carry_out(self, strike: Strike, name: str, seed: int) -> None:
        """`name` is the target's. What follows the damage has its own `seed`, which no player has known."""
        attack, target = self._attack, strike.target
        for step in attack_steps(
            strike,
            hit=self._hit if attack.hit else None,
            damage=self._damage,
            armour=attack.armour,
            tracks=attack.tracks,
            then=attack.then,
            is_saved=partial(self._is_saved, name),
        ):
            facts = step.facts
            if step.kind == "damage":
                self._chance = Chance(seed)
                self.said.append(say("The damage is {damage}.", **facts))
            elif step.kind == "armour" and facts["taken"]:
                self.said.append(say("Armour of {armour} leaves {taken}.", **facts))
            elif step.kind == "armour":
                self.said.append(say("Armour of {armour} stops it all.", **facts))
            elif step.kind == "follows":
                self.said.append(str(facts["said"]).replace("{name}", str(name)))
            elif step.kind == "out":
                self.said.append(say("{name} is out of the fight.", name=name))
            elif target and step.kind == "track":
                label = target.who.tracks(target.rules)[facts["track"]].label
                self.said.append(_goes(name, label, facts["was"], facts["now"]))
            elif target:
                self.sets = dict(
                    each for each in facts["figures"].items() if each not in target.tracks.items()
                )
