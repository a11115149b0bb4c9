"""The attack of a declared game, as the table takes one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from macros.features.declared.rolls import input_for
from macros.features.roller import Attack, Roll
from macros.kit import say
from rules_py.core import Actor, Consequence, Dice, Harm, Strike, Weapon
from rules_py.declared import NUMBER, TRUTH, Expression, choice, kind_of, parse, values_of
from rules_py.declared.attack_names import SIDES, attack_kinds, harm_kinds, of_weapon
from rules_py.declared.person import Declared
from rules_py.declared.sheet_names import Data, LackingError, Values, filled_in


def in_play(actor: Actor) -> Values:
    values: Values = actor.who.values(actor.rules, actor.tracks)
    return values


def attack_of(declared: Declared, rolls: Mapping[str, Roll]) -> Attack:
    data, parts = declared.data["attack"], _Parts(declared, rolls)
    hit = data.get("hit", {})
    own: dict[str, Any] = {}
    if "python" in data or "damage" in data:
        own["damage"] = declared.function_named(data["python"]) if "python" in data else parts.damage
    if "armour" in data:
        own["armour"] = parts.armour
    # The game master sets whatever the roll to hit needs and the file does not fill in.
    open_inputs = (
        {name: it for name, it in rolls[hit["roll"]].inputs.items() if name not in hit["with"]} if hit else {}
    )
    return Attack(
        weapons=parts.weapons,
        tracks=tuple(data["tracks"]),
        inputs=open_inputs | {name: input_for(each) for name, each in data["inputs"].items()},
        hit=rolls[hit["roll"]] if hit else None,
        against={name: partial(parts.to_hit, each) for name, each in parts.against.items()},
        then=parts.then,
        title=data.get("title", ""),
        follows=tuple(declared.data["follows"]),
        **own,
    )


class _Parts:
    """A bare name is the attacker's in `hit` and `damage`, and the target's in `armour` and `then`."""

    def __init__(self, declared: Declared, rolls: Mapping[str, Roll]) -> None:
        self._declared, self._data, self._rolls = declared, declared.data["attack"], rolls
        inputs = {name: kind_of(each) for name, each in self._data["inputs"].items()}
        self._bands = rolls[self._data["hit"]["roll"]].bands if "hit" in self._data else {}
        self._kinds = {**declared.figures.kinds, **attack_kinds(declared.data, inputs, self._data["words"])}
        self._kinds |= harm_kinds(self._data["tracks"]) | {"hit": choice(self._bands.values())}
        self._parsed = cache(self._parse)
        to_hit = self._data.get("hit", {}).get("with", {})
        self.against = {name: each for name, each in to_hit.items() if self._needs_the_table(each)}
        self._from_weapon = {name: each for name, each in to_hit.items() if name not in self.against}

    def _needs_the_table(self, given: Data) -> bool:
        names = self._parsed(given["is"], given["is_a_test"]).names if "is" in given else ()
        return any(name.startswith("target.") or name in self._data["inputs"] for name in names)

    def _parse(self, text: str, is_a_test: bool = False) -> Expression:
        return parse(
            text, self._kinds, TRUTH if is_a_test else NUMBER, dice=True, dialect=self._declared.dialect
        )

    def _values(
        self, strike: Strike, side: str, harm: Harm | None = None, *, is_lenient: bool = False
    ) -> Values:
        weapon, inputs = strike.weapon, self._data["inputs"]

        def find(name: str) -> Any:
            first, _, rest = name.partition(".")
            if name in inputs:
                return values_of(inputs, strike.settings)[name]
            if name == "hit":
                return self._bands.get(strike.band, "")
            if first == "weapon":
                return of_weapon(weapon, rest)
            if harm and first in ("damage", "lost"):
                return harm.lost.get(rest, 0) if rest else harm.taken
            whose, own = (first, rest) if first in SIDES else (side, name)
            if (actor := getattr(strike, whose)) is None:
                raise LackingError(say("This attack needs a target, so it can be made only at the table."))
            try:
                return in_play(actor)[own]
            except LackingError:
                if is_lenient:
                    return 0
                raise

        return Values(find)

    def weapons(self, actor: Actor) -> list[Weapon]:
        """Damage that needs no weapon gives everybody one button."""
        damage = self._parsed(self._data["damage"]).names if "damage" in self._data else {"weapon"}
        if any(name.partition(".")[0] == "weapon" for name in damage):
            own = actor.who.weapons()
            if actor.is_foe and not own and "foe" in damage and "states" in self._declared.data["foes"]:
                own = [Weapon(self._data.get("title", ""), "")]  # its own figures give its damage
            elif not (own and actor.is_foe):
                own += self._declared.reader.weapons_listed(self._data.get("unarmed", ""))
        else:
            own = [Weapon(self._data.get("title", ""), "", dice=self._data["damage"])]
        weapons, when = [], self._data.get("hit", {}).get("when")
        for weapon in (each for place, each in enumerate(own) if each not in own[:place]):
            strike = Strike(actor, weapon, None, {})
            with suppress(LackingError):
                if when and not self._parsed(when, True).value(self._values(strike, "attacker")):
                    weapons.append(weapon._replace(always_hits=True))
                    continue
                inputs = {name: self.to_hit(each, strike) for name, each in self._from_weapon.items()}
                weapons.append(weapon._replace(inputs=inputs))
        return weapons

    def _filled(self, given: Data, values: Values) -> Any:
        return (
            given["word"] if "word" in given else self._parsed(given["is"], given["is_a_test"]).value(values)
        )

    def to_hit(self, given: Data, strike: Strike) -> Any:
        return self._filled(given, self._values(strike, "attacker"))

    def damage(self, dice: Dice, strike: Strike) -> int:
        return int(self._parsed(self._data["damage"]).value(self._values(strike, "attacker"), dice))

    def armour(self, strike: Strike) -> int:
        """A stat line that gives no armour means none."""
        return max(
            0, int(self._parsed(self._data["armour"]).value(self._values(strike, "target", is_lenient=True)))
        )

    def then(self, strike: Strike, harm: Harm) -> Iterator[Consequence]:
        values = self._values(strike, "target", harm)
        for each in self._data["then"]:
            try:
                if "when" not in each or self._parsed(each["when"], True).value(values):
                    yield self._consequence(each, values)
            except LackingError:
                yield Consequence(
                    say(
                        "{name} lacks a figure for what follows, so the game master decides it.",
                        name="{name}",
                    )
                )

    def _consequence(self, given: Data, values: Values) -> Consequence:
        state = given.get("state", "")
        usual = (
            say("{name} is marked “{state}”.", name="{name}", state=self._declared.data["states"][state])
            if state
            else ""
        )
        said = filled_in(
            given.get("says", ""), lambda it: "{name}" if it == "name" else self._parsed(it).value(values)
        )
        roll = self._rolls[given["roll"]] if "roll" in given else None
        inputs = {name: self._filled(each, values) for name, each in given.get("with", {}).items()}
        filled = (each for each in given.get("with", {}).values() if "is" in each)
        trees = (self._parsed(each["is"], each["is_a_test"]).tree for each in filled)
        labels = (self._declared.labels.get(tree.value) for tree in trees if tree.op == "name")
        words = " ".join((roll.title, *(f"({label})" for label in labels if label))) if roll else ""
        return Consequence(said or usual, {state: 1} if state else {}, roll, inputs, words)
