"""Links that add foes and clocks to the table, for a widget that has made some up."""

from collections.abc import Iterable, Mapping

from macros.features.table.entries import Member, new_id
from macros.features.table.table_file import setting_up
from macros.kit import Visit, try_address
from rules_py.core import Character


def address_to_add(
    visit: Visit, game: str, foes: Iterable[Character] = (), clocks: Mapping[str, int] = {}, **inputs: object
) -> str:
    members = [Member(new_id(foe, ()), foe, is_foe=True) for foe in foes]
    return try_address(visit.book, visit.page, "table", to_add=setting_up(game, members, clocks), **inputs)
