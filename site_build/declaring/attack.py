"""Reading the `attack` of `game.yml`."""

import json
import re
from collections.abc import Mapping
from typing import Any

from rules_py.core import RuleError, quoted, slug
from rules_py.declared import NUMBER, TRUTH, Kind, checked_name, choice, id_of, kind_of
from rules_py.declared.attack_names import attack_kinds, harm_kinds
from site_build.declaring.checked_yaml import Keys
from site_build.declaring.people_file import PeopleFile
from site_build.declaring.settings import read_setting


def declare_attack(people: PeopleFile) -> list[str]:
    """It gives the names of the figures without which a foe cannot be attacked."""
    file, given, data = people.file, people.file.data["attack"], people.data
    with file.errors_at("attack", "tracks"):
        tracks = [people.one_of(name, data["tracks"], "track") for name in given["tracks"]]
    # Any word will do, since a player may write it. `declare_foes` names one that the book never uses.
    words = sorted(
        {*re.findall(r"\bweapon\.(\w+)", json.dumps(given, ensure_ascii=False).casefold())}
        - {"dice", "bonus"}
    )
    attack = data["attack"] = {"tracks": tracks, "words": words, "inputs": {}}
    attack |= {key: given[key] for key in ("title", "python") if key in given}
    taken = attack_kinds(data, people.figures, words)
    for name, input in given.get("inputs", {}).items():
        with file.errors_at("attack", "inputs", name):
            if checked_name(name, people.dialect) in (*taken, "hit", "damage"):
                raise RuleError(f"`{name}` already names something else here. Choose another name.")
            attack["inputs"][name] = read_setting(
                file, ("attack", "inputs", name), input, people.book.dialect
            )
    kinds = attack_kinds(data, {name: kind_of(each) for name, each in attack["inputs"].items()}, words)
    before = set(people.names_read)
    if "hit" in given:
        attack["hit"] = _roll_at(people, ("attack", "hit"), given["hit"], kinds)
        if "when" in given["hit"]:
            own = {
                name: kind
                for name, kind in kinds.items()
                if not name.startswith("target.") and name not in attack["inputs"]
            }
            attack["hit"]["when"] = people.expression(("attack", "hit", "when"), own, TRUTH).text
        kinds["hit"] = choice(
            band["name"] for band in people.declaration.data["rolls"][attack["hit"]["roll"]]["bands"]
        )
    of_target = [
        name.removeprefix("target.") for name in people.names_read - before if name.startswith("target.")
    ]
    if "unarmed" in given:
        with file.errors_at("attack", "unarmed"):
            weapons = people.reader.weapons_listed(given["unarmed"])
            if len(weapons) != 1:
                raise RuleError("`unarmed` is written as a weapon is, such as `Fists (d4)`.")
        attack["unarmed"] = people.reader.written(weapons[0])
    for key in ("damage", "armour"):
        if key in given:
            attack[key] = people.expression(("attack", key), kinds, dice=key == "damage").text
    attack["then"] = [
        _consequence(people, ("attack", "then", place), each, kinds | harm_kinds(tracks))
        for place, each in enumerate(given.get("then", ()))
    ]
    return [*tracks, *sorted(of_target)]


def _roll_at(
    people: PeopleFile, keys: Keys, given: Mapping[str, Any], kinds: Mapping[str, Kind]
) -> dict[str, Any]:
    """A roll, with an expression for each input that is filled in."""
    rolls = people.declaration.data.get("rolls", {})
    with people.file.errors_at(*keys, "roll"):
        roll = id_of(people.one_of(given["roll"], people.file.data.get("rolls", ()), "roll"))
        if not any(band.get("success") for band in rolls[roll]["bands"]):
            raise RuleError(f"No band of `{roll}` has `success: true`, so it would always fail.")
    inputs, filled = rolls[roll]["inputs"], dict[str, Any]()
    for typed, value in given.get("with", {}).items():
        with people.file.errors_at(*keys, "with", typed):
            name = people.one_of(typed, inputs, f"input of `{roll}`")
            if "among" in inputs[name]:
                filled[name] = {
                    "word": slug(people.one_of(str(value), inputs[name]["among"], f"choice for `{name}`"))
                }
            else:
                want = NUMBER if "between" in inputs[name] else TRUTH
                filled[name] = {"is": people.parsed(value, kinds, want).text, "is_a_test": want is TRUTH}
    for name in people.data.get("scores", {}).get(roll, {}).keys() - filled.keys():
        like = people.data["scores"][roll][name][0]
        cause = f"Say under `with` which figure goes in {quoted(name)}, as in {{{name}: {like}}}."
        raise people.file.error_at(*keys, "roll", cause=cause)
    return {"roll": roll, "with": filled}


def _consequence(
    people: PeopleFile, keys: Keys, given: Mapping[str, Any], kinds: Mapping[str, Kind]
) -> dict[str, Any]:
    found: dict[str, Any] = _roll_at(people, keys, given, kinds) if "roll" in given else {}
    with people.file.errors_at(*keys):
        if wrong := given.keys() & ({"sets"} if found else {"with", "failure"}):
            advice = "With a `roll`, write `failure`." if found else "Give a `roll`, or write `sets`."
            raise RuleError(f"`{min(wrong)}` does not belong here. {advice}")
        if not given.keys() & {"roll", "sets", "says"}:
            raise RuleError("Say what follows, with `roll`, `sets` or `says`.")
    if "when" in given:
        found["when"] = people.expression((*keys, "when"), kinds, TRUTH).text
    if "says" in given:
        found["says"] = people.sentence((*keys, "says"), kinds, but_for="name")
    for key in given.keys() & {"sets", "failure"}:
        with people.file.errors_at(*keys, key):
            found["state"] = people.one_of(given[key], people.data["states"], "state under `character`")
    return found
