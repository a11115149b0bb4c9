"""Beginning an attack, and taking it up again when it gains a target or its attacker takes a choice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from macros.features.roller.at_table_attacks import AttackMade, actor_of, weapon_in_words
from macros.features.roller.at_table_rolls import RollAtTable
from macros.features.roller.attack import Attack
from macros.features.roller.roll import Roll, Values
from macros.features.table import Member
from macros.features.table.shown_dice import SentAttack, ShownDice
from macros.kit import say
from rules_py.core import ENGLISH, SEED, RuleError, Rules, Strike, Weapon, speaking

Struck = tuple[ShownDice, Mapping[str, int]]
"""What is shown, and the target's new figures."""


def _id_of(weapon: Weapon) -> str:
    """What a link knows it by, which is the same in any language."""
    with speaking(ENGLISH):
        return weapon_in_words(weapon, details=(weapon.dice, weapon.notes))


@dataclass(frozen=True)
class Strikes:
    """One member's. There is no target on a player's own page, where the target's figures are `told`."""

    attack: Attack
    member: Member[Any]
    settings: Values
    told: Values
    entropy: int
    rules: Rules
    at_table: Callable[[Roll], RollAtTable]

    def begin(self, place: int, target: Member[Any] | None) -> Struck:
        weapon = self.attack.weapons(actor_of(self.member, self.rules))[place]
        return self._made(weapon, self.settings, SentAttack(_id_of(weapon), self.entropy, {}), target)

    def choose(self, sent: SentAttack, choice: str, target: Member[Any] | None) -> Struck:
        said = say("{name} chooses “{choice}”.", name=self.member.name, choice=sent.choices[choice][0])
        return self.carry_on(sent._replace(taken=(*sent.taken, (choice, self.entropy))), target, said)

    def carry_on(self, sent: SentAttack, target: Member[Any] | None, said: str = "") -> Struck:
        weapons = self.attack.weapons(actor_of(self.member, self.rules))
        if not (weapon := next((each for each in weapons if _id_of(each) == sent.weapon), None)):
            blanks = {"name": self.member.name, "weapon": sent.weapon}
            raise RuleError(say("{name} has no {weapon} at this table. Ask for their new sheet.", **blanks))
        inputs = self._inputs(weapon)
        then = {name: inputs[name].read(text) for name, text in sent.settings.items() if name in inputs}
        weapon = weapon._replace(inputs={name: then.get(name, now) for name, now in weapon.inputs.items()})
        settings = {name: then.get(name, now) for name, now in self.settings.items()}
        return self._made(weapon, settings, sent, target, said)

    def _inputs(self, weapon: Weapon) -> dict[str, Any]:
        to_hit = self.attack.hit.inputs if self.attack.hit else {}
        return {**{name: to_hit[name] for name in weapon.inputs if name in to_hit}, **self.attack.inputs}

    def _made(
        self, weapon: Weapon, settings: Values, sent: SentAttack, target: Member[Any] | None, said: str = ""
    ) -> Struck:
        actor, aimed_at = actor_of(self.member, self.rules), target and actor_of(target, self.rules)
        made = AttackMade(self.attack, sent.seed, self.at_table, sent.taken, {} if target else self.told)
        made.said.append(said)
        made.announce(self.member.name, weapon, target)
        seed = (self.entropy + 2) % (SEED.high + 1)
        made.carry_out(Strike(actor, weapon, aimed_at, settings), target.name if target else "", seed)
        shown = ShownDice(actor.who.game, " ".join(filter(None, made.said)), made.groups)
        if target and not made.choices:
            return shown, made.sets
        # A choice may change the attacker's figures, so those that it was rolled with go with it.
        kept = {**weapon.inputs, **settings} if made.choices or sent.taken else settings
        texts = {name: self._inputs(weapon)[name].write(value) for name, value in kept.items()}
        sent = sent._replace(settings=texts, target=target.id if target else "", choices=made.choices)
        return shown._replace(sent_attack=sent), made.sets
