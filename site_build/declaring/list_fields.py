"""Reading a field that is a list of entries, or a set of skills."""

import re
from collections.abc import Mapping
from typing import Any

from macros.kit.for_features import LINE
from rules_py.core import RuleError
from site_build.declaring.entries import Entries
from site_build.declaring.field_kinds import Given, references_in, row_named_in
from site_build.declaring.field_rows import FieldRows
from site_build.declaring.fields import Fields


def read_skills(fields: Fields, name: str, given: Given) -> None:
    low, high = given["levels"]
    if low > high:
        raise RuleError(f"`levels` has the lower figure first, as in [{high}, {low}].")
    starts = given.get("starts", {})
    if not isinstance(starts, Mapping) or not all(low <= level <= high for level in starts.values()):
        raise RuleError(
            f"`starts` should give each skill a level from {low} to {high}, as in {{Climb: {high}}}."
        )
    fields.data[name]["settings"] |= {
        "limit": [low, high],
        "points": given.get("points"),
        "starts": starts,
    }
    for case, each in fields.offered(name).items():
        names = (re.split(r"[:.(]| [-–—] ", row.lead)[0].strip()[:LINE] for it in each for row in it.rows)
        fields.settings(name, case)["ideas"] = list(dict.fromkeys(names))


def read_list(fields: Fields, name: str, given: Given) -> None:
    field, uses = fields.data[name], given.get("uses", fields.reader.lists["uses"])
    figures = [each for each in field["figures"] if f"{name}.{each}".casefold() in fields.dotted]
    words = [each.partition(".")[2] for each in fields.dotted if each.startswith("weapon.")]
    entries = fields.entries[name] = Entries(fields.reader, [*given.get("sizes", ()), *words], uses, figures)
    field["settings"] |= {key: given[key] for key in ("slots", "sizes") if key in given} | {"uses": uses}
    field["settings"] |= (
        {"slots": given["choose"], "must_be_full": True} if "choose" in given else {"repeats": True}
    )
    for case, each in fields.offered(name, is_whole=True).items():
        ideas = dict(pair for options in each for row in options.rows for pair in entries.of_row(row))
        fields.settings(name, case)["ideas"] = (field["settings"].get("ideas", {}) if case else {}) | ideas
        if "choose" in given:
            if len(ideas := fields.settings(name, case)["ideas"]) < given["choose"]:
                raise RuleError(f"A player cannot choose {given['choose']} of {len(ideas)}.")
            fields.settings(name, case)["roll"] = list(ideas)
    if isinstance(given.get("starts"), Mapping):
        raise RuleError("`starts` should be a list of entries, or a place in the book.")
    starts: list[tuple[str, Any]] = []
    with fields.at(name, "starts"):
        for written in references_in(given, "starts"):
            named = row_named_in(written)
            if named and not named[1]:
                fields.data[fields.field_called(named[0])]["settings"]["into"] = name
            elif isinstance(given["starts"], list) and not re.search(r"#\D|\[\[", written):
                starts.append(("", written))
            else:
                for case, each in fields.options(name, "starts", written, is_whole=True).items():
                    starts += ((case, start) for options in each for start in _starts(options, entries))
    for case in dict.fromkeys(case for case, _ in starts):
        fields.settings(name, case)["starts"] = [start for own, start in starts if own in ("", case)]


def _starts(options: FieldRows, entries: Entries) -> list[Any]:
    """A table that is rolled gives one of its rows, and any other gives them all."""
    names = [row.name if not row.item.cells[1:] else next(entries.of_row(row))[0] for row in options.rows]
    if not options.die:
        return list(names)
    rows = [
        row._replace(item=row.item._replace(cells=(name,)))
        for row, name in zip(options.rows, names, strict=True)
    ]
    return [options._replace(rows=rows).source()]
