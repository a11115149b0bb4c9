"""Reading the `foes` of `game.yml`, from the book's pages or from the file's own stat lines."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

from macros.features.declared.parts import ID, function_named
from macros.kit.for_features import LINE
from rules_py.core import RuleError, Rules, Weapon, listed, quoted
from rules_py.declared import TRUTH, did_you_mean
from rules_py.declared.attack_names import words_of
from rules_py.declared.foe import Foe, foe_class, foe_from
from rules_py.declared.person import Declared
from rules_py.declared.sheet_names import LackingError, as_name, figure_labels, play_kinds
from site_build.declaring.bestiary import Bestiary, Sighting
from site_build.declaring.field_kinds import references_in
from site_build.declaring.people_file import PeopleFile
from site_build.errors import FileProblem

MOST_FOES, _LONGEST_WORDS = 2000, 1400
_MOST_OF_TRAITS = 40_000


def declare_foes(people: PeopleFile, for_attack: Sequence[str]) -> None:
    """`for_attack` names the figures that an attack reads of its target."""
    file, data = people.file, people.data
    given, own = file.data.get("foes", {}), data["foes"]
    if "out" in given:
        own["out"] = people.expression(("foes", "out"), play_kinds(data), TRUTH).text
    tracks = {name: each for name, each in data["tracks"].items() if each["is_for_foes"]}
    out = own.setdefault("out", "") if tracks else own.get("out", data.get("out", ""))
    needed = [*for_attack, *sorted(people.parsed(out, play_kinds(data), TRUTH).names if out else ())]
    if tracks:  # then they have none of the character's, and only the states that a fight needs
        set_by_attack = [each.get("state") for each in data.get("attack", {}).get("then", ())]
        own["states"] = {name: it for name, it in data["states"].items() if name in (*needed, *set_by_attack)}
        needed = [*tracks, *own["words"], *(it for it in needed if it not in data["tracks"])]
    own["tracks"] = [name for name in data["tracks"] if name in needed]
    signs = [*(name for name in own["tracks"] if name in data["fields"]), *own["words"]]
    own["ready"] = []
    kind = foe_class(ID, Declared(people.declaration.data, function_named))
    for name, line in given.get("among", {}).items():
        with file.errors_at("foes", "among", name):
            stats = people.reader.read(line)
            entry = _entry(
                name, stats.figures, map(people.reader.written, stats.weapons), [", ".join(stats.notes)], ""
            )
            if fault := stats.fault or _lack_in(foe_from(kind, entry), needed):
                raise RuleError(fault)
            own["ready"].append(entry)
    sightings = list(_sightings(people, signs[:1]))
    # Every reader is sent the foes, so a large bestiary's traits stay behind each foe's link.
    has_traits = sum(len(trait) for each in sightings for trait in each.traits) <= _MOST_OF_TRAITS
    whole = {(each.names[0], each.place.path) for each in sightings if not each.fault}
    for sighting in sightings:
        if sighting.fault and any(it == sighting.names[0] and at != sighting.place.path for it, at in whole):
            continue  # a list of contents may mention a foe that has a page of its own
        notes = [", ".join(sighting.notes), *sighting.traits * has_traits]
        address = quote(sighting.place.address) + f"#{quote(sighting.anchor)}" * bool(sighting.anchor)
        entry = _entry(
            sighting.names[0], sighting.figures, map(people.reader.written, sighting.attacks), notes, address
        )
        if any(entry[:3] == each[:3] for each in own["ready"]):
            continue  # one page may embed another's
        if people.reader.name_of(sighting.names[0]):
            continue  # a heading such as "Rank" explains a figure
        foe = foe_from(kind, entry)
        if fault := sighting.fault or _lack_in(foe, needed):
            words = f"The foe {quoted(foe.name)} is left out. {fault}"
        else:
            own["ready"].append(entry)
            starts = {name: track.start for name, track in foe.tracks(Rules()).items()}
            words = f"{quoted(foe.name)} is out from the start. Give `foes` an `out` of their own."
            words *= foe.is_out(starts, Rules())
        people.declaration.problems += [FileProblem(sighting.place.path, sighting.line, words)] * bool(words)
    if len(own["ready"]) > MOST_FOES:
        raise file.error_at("foes", cause=f"A game may have {MOST_FOES:,} foes, not {len(own['ready']):,}.")
    _name_unused_words(
        people, [weapon for entry in own["ready"] for weapon in foe_from(kind, entry).weapons()]
    )


def _sightings(people: PeopleFile, needed: list[str]) -> Iterator[Sighting]:
    book, seen = people.book, set()
    for written in references_in(people.file.data.get("foes", {}), "from"):
        with people.file.errors_at("foes", "from"):
            places = book.pages_under(written, is_deep=True)
            try:
                places = [book.find(written), *places]
            except RuleError:
                if not places:
                    raise
            if not (found := Bestiary(book, people.reader, needed).foes_in(places)):
                figures = people.data["foes"]["figures"] | figure_labels(people.data)
                labels = [f"`{each}`" for each in list(figures.values())[:8]] or [
                    "the labels of number fields"
                ]
                raise RuleError(
                    f"{quoted(written)} has no stat line with {listed(labels)}. "
                    "Give each field the `label` that the book's foes have."
                )
        yield from (each for each in found if (each.place.path, each.line) not in seen)
        seen |= {(each.place.path, each.line) for each in found}


def _entry(
    name: str, figures: dict[str, int], written: Iterable[str], notes: list[str], address: str
) -> list[Any]:
    words = " · ".join(filter(None, notes))
    attacks = list(dict.fromkeys(written))
    while len("; ".join(attacks)) > _LONGEST_WORDS:
        attacks.pop()
    return [
        name[: LINE - 4],
        figures,
        "; ".join(attacks),
        words[: _LONGEST_WORDS - 1] + "…" if words[_LONGEST_WORDS:] else words,
        address,
    ]


def _lack_in(foe: Foe, needed: Sequence[str]) -> str:
    values = foe.values(Rules(), {name: track.start for name, track in foe.tracks(Rules()).items()})
    for name in needed:
        try:
            values[name]
        except LackingError:
            return f"Its stat line has no {foe.declared.labels.get(name, name)}, which a fight needs."
    return ""


def _name_unused_words(people: PeopleFile, weapons: list[Weapon]) -> None:
    """A slip in `weapon.ignores_armour` would otherwise be a test that never holds."""
    used = {word for weapon in weapons for word in words_of(weapon)}
    text = as_name(str(people.data["fields"]).replace("(", " "))
    for word in people.data.get("attack", {}).get("words", ()):
        if word not in used and f"_{word}_" not in text:
            words = f"No weapon that was read has {quoted(word.replace('_', ' '))}.{did_you_mean(word, used)}"
            people.declaration.problems.append(
                FileProblem(people.file.name, people.file.line_of("attack"), words)
            )
