"""An address, made in a widget, that adds foes and clocks to the game master's table."""

from collections.abc import Mapping

from macros.features.table.entries import Member, new_id
from macros.features.table.table_file import setting_up
from macros.kit import Visit, try_address
from rules_py.hogwarts.foe import Foe


def address_to_add(visit: Visit, clocks: Mapping[str, int], foe: Foe | None = None) -> str:
    members = [Member(new_id(foe, ()), foe, is_foe=True)] if foe else []
    return try_address(visit.book, visit.page, "table", to_add=setting_up(Foe.game, members, clocks))
