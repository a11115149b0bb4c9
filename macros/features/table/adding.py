"""Links that add foes and clocks to the table, from a page or from a widget that has made some up."""

from collections.abc import Iterable, Mapping
from typing import Any

from macros.features.procedures.run import Clock
from macros.features.table.entries import Entry, Member
from macros.features.table.foes import new_foe
from macros.features.table.table_file import for_link
from macros.kit import Widget, try_address
from rules_py.core import Character, name_key

Segments = int | tuple[int, int]
"""A clock's size, which is 0 for a tally. Or else its size, and how many segments are filled already."""


def foes_joining(foes: Iterable[Character]) -> list[Entry]:
    members: dict[str, Member[Any]] = {}
    for foe in foes:
        member = new_foe(foe, members)
        members[member.id] = member
    return [member.joining() for member in members.values()]


def clocks_set_up(game: str, clocks: Mapping[str, Segments]) -> list[Entry]:
    figures = {name: each if isinstance(each, tuple) else (each,) for name, each in clocks.items()}
    named = {name_key(name): Clock(name, *map(int, each)) for name, each in figures.items()}
    return [Entry(game, "", clocks=named)] if named else []


def address_to_add(
    widget: Widget,
    game: str,
    foes: Iterable[Character] = (),
    clocks: Mapping[str, Segments] = {},
    *,
    is_logged: bool = False,
    **inputs: object,
) -> str:
    """A link that adds these foes and clocks to the table.

    If it `is_logged`, the table's log also keeps a link back to what the widget shows.
    """
    entries = [*foes_joining(foes), *clocks_set_up(game, clocks)]
    if is_logged:
        entries.append(Entry(game, widget.in_words(), link=widget.link_address("table")))
    return try_address(widget.visit.book, widget.visit.page, "table", to_add=for_link(entries), **inputs)
