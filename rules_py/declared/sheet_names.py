"""The names by which an expression reads a declared character or foe, with the kind and value of each."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rules_py.core import RuleError, name_key
from rules_py.declared import MARKS, NUMBER, THROW, TRUTH, Kind, choice, number
from rules_py.declared.stat_lines import StatReader

Data = Mapping[str, Any]

_BLANK = re.compile(r"\{\s*([^{}]*?)\s*\}")


class LackingError(RuleError):
    """Somebody has no figure of the name that an expression reads."""


class Values(dict[str, Any]):
    """Each is found only when it is read, so a foe need not have what its side of an `if` leaves out."""

    def __init__(self, find: Callable[[str], Any]) -> None:
        self._find = find

    def __missing__(self, name: str) -> Any:
        return self.setdefault(name, self._find(name))


def as_name(words: str) -> str:
    """How an expression writes some words of the book's: `Hit Die` is `hit_die`."""
    return "_".join(re.findall(rf"[\w{MARKS}]+", name_key(words.partition("(")[0]).replace("_", " ")))


def blanks_in(sentence: str) -> list[str]:
    return _BLANK.findall(sentence)


def filled_in(sentence: str, value_of: Callable[[str], object]) -> str:
    """An author's sentence, with what each pair of braces names."""
    return _BLANK.sub(lambda blank: str(value_of(blank[1])), sentence)


def _own_and_cases(field: Data, setting: str) -> Iterator[Any]:
    for settings in (field["settings"], *field.get("cases", {}).values()):
        yield from settings[setting] if isinstance(settings.get(setting), list | dict) else ()


def entry_names(field: Data) -> list[str]:
    """Those of the suggestions and the starting entries of a list, or of some skills."""
    entries = (*_own_and_cases(field, "ideas"), *_own_and_cases(field, "starts"))
    return list(dict.fromkeys(name for each in entries if isinstance(each, str) and (name := as_name(each))))


def figure_labels(character: Data) -> dict[str, str]:
    """The label of each figure that a stat line or an entry may give."""
    fields = character["fields"].items()
    labels = {name: each["label"] for name, each in fields if each["kind"] in ("number", "worked")}
    tracks = {name: each["label"] for name, each in character.get("tracks", {}).items()}
    return {**tracks, **labels, **character.get("foes", {}).get("figures", {})}


def reader_for(declaration: Data) -> StatReader:
    """A figure is known by its label and by its name, so `ac` may have the label Armour Class."""
    character = declaration["character"]
    tracks = character.get("tracks", {})
    # Foes with tracks of their own say how long those are, so no stat line gives any track.
    unread = tracks.keys() - character["fields"] if any(it["is_for_foes"] for it in tracks.values()) else ()
    labels = [(name, label) for name, label in figure_labels(character).items() if name not in unread]
    return StatReader(
        {name: (name.replace("_", " "), label) for name, label in labels},
        character["read_by"],
        declaration.get("dialect"),
        character["foes"].get("words", {}),
    )


def sheet_kinds(character: Data) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    for name, field in character["fields"].items():
        if field["kind"] == "number":
            kinds[name] = number(*field["settings"]["limit"])
        elif field["kind"] == "worked":
            kinds[name] = NUMBER
        elif field["kind"] == "choice":
            kinds[name] = choice(field.get("worth") or _own_and_cases(field, "choices"))
            for fact, values in field.get("facts", {}).items():
                is_whole = all(isinstance(each, int) for each in values.values())
                kinds[f"{name}.{fact}"] = NUMBER if is_whole else THROW
        elif field["kind"] in ("list", "skills"):
            own = ("slots", *field["figures"]) if field["kind"] == "list" else ("total", "highest")
            kinds |= {f"{name}.{each}": NUMBER for each in (*entry_names(field), "count", *own)}
    return kinds


def play_kinds(character: Data) -> dict[str, Kind]:
    """In play, a track's name gives where it now stands, and `most.hp` where it can go up to."""
    tracks = character.get("tracks", {})
    return (
        dict.fromkeys(character.get("foes", {}).get("figures", ()), NUMBER)
        | sheet_kinds(character)
        | {name: NUMBER for track in tracks for name in (track, f"most.{track}")}
        | dict.fromkeys((*character.get("states", ()), "foe"), TRUTH)
    )
