"""The game master's table of a declared game: a button for each score, the book's foes, and the attack."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from macros.features.declared.attack import attack_of, in_play
from macros.features.declared.parts import ID
from macros.features.roller import Actor, Roll, RollTable, TableRoll
from macros.features.table import Member
from macros.kit import say
from rules_py.core import WorkedOut, name_key, slug
from rules_py.declared.foe import Foe, foe_class, foe_from
from rules_py.declared.person import Declared
from rules_py.declared.sheet_fields import attribute_of
from rules_py.declared.sheet_names import LackingError, as_name


def table_class(declared: Declared, rolls: Mapping[str, Roll]) -> type[RollTable[Any]]:
    data = declared.data
    scores, to_hit = data.get("scores", {}), data.get("attack", {}).get("hit", {}).get("roll")
    settings: dict[str, Any] = {
        "table_rolls": {
            id: _table_roll(roll, scores.get(id, {}))
            for id, roll in rolls.items()
            if id in scores or id != to_hit
        },
        "states": data["states"],
        "links": _links,
        "follows": (*data["follows"], *(each for roll in rolls.values() for each in roll.rules_to_read)),
    }
    if "after_choices" in data:
        settings["after_choice"] = staticmethod(partial(_after_choice, declared))
    if "attack" in data:
        settings["attack"] = attack_of(declared, rolls)
    if "attack" in data or data["foes"]["ready"]:
        settings |= _foes(declared)
    return type("Table", (RollTable,), settings)


def _links(table: RollTable[Any], member: Member[Any]) -> dict[str, str]:
    """Things are gained and lost in play, and only the builder can list them."""
    return {} if member.is_foe else {say("Write on their sheet"): table.builder_address(member)}


def _after_choice(declared: Declared, roll: Roll, choice: str, actor: Actor) -> dict[str, int]:
    sets = {}
    for name, text in declared.data["after_choices"].get(roll.rule, {}).get(choice, {}).items():
        with suppress(LackingError):  # a foe may have no such figure
            sets[name] = declared.value(text, in_play(actor))
    return sets


def _foes(declared: Declared) -> dict[str, Any]:
    kind = foe_class(ID, declared)
    foes: dict[str, Foe] = {}
    pages = {}
    for entry in declared.data["foes"]["ready"]:
        id = slug(entry[0])
        while id in foes:
            id += "+"
        foes[id], pages[id] = foe_from(kind, entry), entry[-1]
    stated = {name for entry in declared.data["foes"]["ready"] for name in entry[1]}
    figures = [name for name in declared.labels if name in stated or not foes]
    return {
        "foe_form": (*map(attribute_of, figures), "foe_attacks"),
        "foe_class": kind,
        "foes": foes,
        "foe_pages": {id: page for id, page in pages.items() if page},
    }


def _table_roll(roll: Roll, scores: Mapping[str, list[str]]) -> TableRoll:
    return TableRoll(
        roll, partial(_buttons, roll, scores), tuple(name for name in roll.inputs if name not in scores)
    )


def _buttons(roll: Roll, scores: Mapping[str, list[str]], actor: Actor) -> dict[str, dict[str, int]]:
    """Where two inputs have scores, there is a button for each pair. It names only what tells them apart."""
    options = [[each for name in names for each in _scores_called(name, actor)] for names in scores.values()]
    if any(each[1:] for each in options):
        options = [each if each[1:] else [("", figure) for _, figure in each] for each in options]
    return {
        " · ".join(words for words, _ in picked if words) or roll.title: dict(
            zip(scores, (it for _, it in picked), strict=True)
        )
        for picked in product(*options)
    }


def _scores_called(name: str, actor: Actor) -> Iterator[tuple[str, int]]:
    """The words and the figure of each. A skill that the game lists is there even at no level."""
    declared, own = actor.who.declared, name.partition(".")[0]
    field = declared.data["fields"].get(own, {})
    if field.get("kind") == "skills":
        if not actor.is_foe:
            levels = {name_key(each): (each, 0) for each in actor.who.own_fields[attribute_of(own)].ideas}
            levels |= {name_key(each.name): each for each in getattr(actor.who, attribute_of(own))}
            wanted = name.partition(".")[2]
            yield from (
                (f"{it} {level}", level) for it, level in levels.values() if wanted in ("", as_name(it))
            )
        return
    with suppress(LackingError):
        figure = declared.value(name, in_play(actor))
        label = declared.labels.get(name) or field["label"]
        yield f"{label} {WorkedOut(label, figure, field.get('signed', False))}", figure
