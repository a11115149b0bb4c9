"""Reading the character, foes and attack of `game.yml`."""

import json
import re
from collections.abc import Mapping

from rules_py.core import RuleError, quoted
from rules_py.declared import NUMBER, TRUTH, DeclaredFigures, checked_name, id_of
from rules_py.declared.extremes import check_extremes
from rules_py.declared.person import RULE
from rules_py.declared.sheet_names import figure_labels, sheet_kinds
from site_build.declaring.after_choices import read_after_choices
from site_build.declaring.attack import declare_attack
from site_build.declaring.book_words import FOR_ENTRIES
from site_build.declaring.checked_yaml import CheckedYaml
from site_build.declaring.choice_fields import read_choice
from site_build.declaring.declaration import Declaration
from site_build.declaring.field_kinds import Given, kind_of, label_of, references_in, row_named_in
from site_build.declaring.fields import Fields
from site_build.declaring.foes import declare_foes
from site_build.declaring.gifts import read_gifts
from site_build.declaring.list_fields import read_list, read_skills
from site_build.declaring.number_fields import read_number
from site_build.declaring.people_file import PeopleFile
from site_build.declaring.play import by_name, declared_track, read_play
from site_build.declaring.references import References

_IN_PLAY = ("foe", "most", "target", "attacker", "weapon", "lost", "damage", "hit")
_MOST_BLANK_SLOTS = 30


def declare_character(
    file: CheckedYaml, references: References, declaration: Declaration, words: Mapping[str, list[str]]
) -> None:
    """`words` are those by which the book is read."""
    if "character" not in file.data:
        return _refuse_what_needs_one(file)
    given = file.data["character"]
    data = declaration.data["character"] = {"fields": {}, "tracks": {}, "states": {}, "foes": {}}
    data["read_by"] = words
    people = PeopleFile(file, references, declaration)
    _name_everything(people, given)
    for field in (each for each in data["fields"].values() if each["kind"] == "list"):
        field["figures"] = list(figure_labels(data))
    _read_fields(Fields(file, references, people.reader, data["fields"], declaration.problems))
    _work_out(people, given)
    _read_slots(people)
    _read_groups(people, given)
    read_play(people, given)
    _read_scores(people)
    read_after_choices(people)
    with file.errors_at("character", "rule"):
        place = references.find(given["rule"]) if "rule" in given else None
    declaration.add_rule(RULE, place.title if place else "", place, "builder")
    needed = declare_attack(people) if "attack" in file.data else []
    declare_foes(people, needed)
    for field in data["fields"].values():  # the browser is sent only the columns that are read
        if "facts" in field:
            field["facts"] = {fact: each for fact, each in field["facts"].items() if people.is_read(fact)}
    data["read_by"] = {name: words[name] for name in (*FOR_ENTRIES, "thousands")}
    has_python = '"python":' in json.dumps(data)  # which may read any of them
    options = DeclaredFigures(declaration.data).options
    data["follows"] = [
        option.name for name, option in options.items() if name in people.names_read or has_python
    ]
    return None


def _refuse_what_needs_one(file: CheckedYaml) -> None:
    scores = [("rolls", roll, "inputs", name, "scores") for roll, name, _ in _inputs_with_scores(file.data)]
    for keys in (*((key,) for key in ("foes", "attack") if key in file.data), *scores):
        raise file.error_at(
            *keys, cause=f"`{keys[-1]}` needs a `character`, whose `fields` name the figures."
        )


def _inputs_with_scores(game: Given) -> list[tuple[str, str, list[str]]]:
    return [
        (roll, name, references_in(input, "scores"))
        for roll, each in game.get("rolls", {}).items()
        for name, input in each.get("inputs", {}).items()
        if isinstance(input, Mapping) and "scores" in input
    ]


def _name_everything(people: PeopleFile, given: Given) -> None:
    data, taken = people.data, {name.casefold(): "a figure" for name in people.figures}

    def take(name: str, what: str, *keys: str) -> None:
        with people.file.errors_at(*keys, name):
            checked_name(name, people.dialect)
            if name != name.lower():
                raise RuleError(
                    f"Write the name in small letters, as `{name.lower()}`. Capitals go in its `label`."
                )
            if name in _IN_PLAY or name.startswith(("foe_", "former_")):
                raise RuleError(
                    f"`{name}` has a meaning of its own here. Choose another name, and make this its label."
                )
            if other := taken.get(name.replace("_", "")) or taken.get(name):
                raise RuleError(f"`{name}` is already the name of {other}.")
            taken[name.replace("_", "")] = what

    for name, field in given.get("fields", {}).items():
        take(name, "a field", "character", "fields")
        with people.file.errors_at("character", "fields", name):
            data["fields"][name] = {"kind": kind_of(field), "label": label_of(name, field), "settings": {}}
            if name == "name" and "label" not in field:  # the kit chose that name, and has a word for it
                data["fields"][name]["label"] = ""
            if name == "name" and kind_of(field) not in ("text", "choice"):
                raise RuleError("`name` is the character's name, which is text.")
    foes = people.file.data.get("foes", {})
    for side, holder in (("character", given), ("foes", foes)):
        for name, track in by_name(holder.get("tracks", ())).items():
            if side == "foes" or data["fields"].get(name, {}).get("kind") not in ("number", "worked"):
                take(name, "a track", side, "tracks")
            with people.file.errors_at(side, "tracks", name):
                data["tracks"][name] = declared_track(data, name, track, is_for_foes=side == "foes")
    for name, label in by_name(given.get("states", ())).items():
        take(name, "a state", "character", "states")
        data["states"][name] = label or label_of(name)
    figures = by_name(foes.get("figures", ()))
    for name in figures:
        take(name, "a foe's figure", "foes", "figures")
    figures = {name: it if isinstance(it, Mapping) else {"label": it} for name, it in figures.items()}
    data["foes"]["figures"] = {name: label_of(name, each) for name, each in figures.items()}
    data["foes"]["words"] = {name: each["among"] for name, each in figures.items() if "among" in each}


def _read_fields(fields: Fields) -> None:
    """A choice is read before what may depend on it."""
    readers = {"choice": read_choice, "number": read_number, "list": read_list, "skills": read_skills}

    def turn_of(name: str) -> tuple[bool, bool]:
        return fields.data[name]["kind"] != "choice", bool(row_named_in(fields.given[name].get("from")))

    for name in sorted(fields.given, key=turn_of):
        given, field = fields.given[name], fields.data[name]
        with fields.file.errors_at("character", "fields", name):
            if field["kind"] in readers:
                readers[field["kind"]](fields, name, given)
        field["settings"] |= {key: given[key] for key in ("hint", "paragraph", "optional") if key in given}
    read_gifts(fields)


def _work_out(people: PeopleFile, given: Given) -> None:
    """Each may use only those above it, so that none can need itself."""
    worked = [name for name, field in people.data["fields"].items() if field["kind"] == "worked"]
    for place, name in enumerate(worked):
        field = given["fields"][name]
        people.data["fields"][name] |= {key: field[key] for key in ("is", "python", "signed") if key in field}
        if "is" in field:
            keys = ("character", "fields", name, "is")
            later = people.expression(keys, sheet_kinds(people.data)).names & {*worked[place:]}
            if later:
                cause = f"`{min(later)}` is not yet worked out here. A figure can use only those above it."
                raise people.file.error_at(*keys, cause=cause)


def _read_slots(people: PeopleFile) -> None:
    """Where they follow from a score, the blank sheet has as many as there could be."""
    for name, field in people.data["fields"].items():
        if isinstance(field["settings"].get("slots"), str):
            keys = ("character", "fields", name, "slots")
            slots = people.expression(keys, sheet_kinds(people.data))
            with people.file.errors_at(*keys):
                if others := slots.names - {
                    it for it, each in people.data["fields"].items() if each["kind"] == "number"
                }:
                    raise RuleError(
                        f"`slots` can be worked out only from number fields, and `{min(others)}` is none."
                    )
                most = check_extremes(slots)[1]
            field["slots_for"], field["settings"]["slots"] = slots.text, min(max(most, 1), _MOST_BLANK_SLOTS)


def _read_groups(people: PeopleFile, given: Given) -> None:
    numbers = {name: each for name, each in people.data["fields"].items() if each["kind"] == "number"}
    groups = [("swap", {"among": given["swap"]})] if "swap" in given else []
    for key, group in (*groups, *([("share", given["share"])] if "share" in given else ())):
        with people.file.errors_at("character", key):
            names = [people.one_of(name, numbers, "number field") for name in group["among"]]
            array, costs = group.get("array", []), group.get("costs", {})
            if "array" in group and "points" in group:
                raise RuleError("`share` has an `array` or some `points`, and not both.")
            is_any_order = key == "share" and not group.keys() & {"array", "points"}
            if is_any_order and (costs or not all("roll" in given["fields"][name] for name in names)):
                raise RuleError("`share` needs an `array`, some `points`, or fields that have a `roll`.")
            if array and len(array) != len(names):
                raise RuleError(f"The array has {len(array)} figures, for {len(names)} fields.")
            if not all(re.fullmatch(r"[-+]?[0-9]+", figure) for figure in costs):
                raise RuleError("`costs` gives the price of each figure, as in {8: 0, 9: 1}.")
            for name in names:
                low, high = numbers[name]["settings"]["limit"]
                if outside := [each for each in array if not low <= each <= high]:
                    raise RuleError(f"`{name}` is between {low} and {high}, so it cannot take {outside[0]}.")
        people.data.setdefault("groups", []).append(
            {"fields": names, "swap": key == "swap", "array": array, "points": group.get("points")}
            | {"any_order": is_any_order, "costs": [[int(figure), cost] for figure, cost in costs.items()]}
        )
    for place, check in enumerate(given.get("checks", ())):
        keys = ("character", "checks", place)
        if check.keys() not in ({"python"}, {"needs", "says"}):
            raise people.file.error_at(*keys, cause="A check has `needs` and `says`, or else only `python`.")
        if "needs" in check:
            people.expression((*keys, "needs"), sheet_kinds(people.data), TRUTH)
            people.sentence((*keys, "says"), sheet_kinds(people.data))
    people.data["checks"] = given.get("checks", [])


def _read_scores(people: PeopleFile) -> None:
    """A score is a figure, a track, or a set of skills."""
    data = people.data
    skills = [name for name, field in data["fields"].items() if field["kind"] == "skills"]
    dotted = [name for name, kind in sheet_kinds(data).items() if "." in name and kind == NUMBER]
    worth = [name for name, field in data["fields"].items() if "worth" in field]
    for roll, name, scores in _inputs_with_scores(people.file.data):
        with people.file.errors_at("rolls", roll, "inputs", name, "scores"):
            if "between" not in people.declaration.data["rolls"][id_of(roll)]["inputs"][name]:
                raise RuleError(f"`scores` fills in a number, and {quoted(name)} is not one.")
            known = [*figure_labels(data), *skills, *worth]
            found = [
                people.one_of(each, dotted if "." in each else known, "figure or set of skills")
                for each in scores
            ]
            people.names_read.update(found)
            data.setdefault("scores", {}).setdefault(id_of(roll), {})[name] = found
