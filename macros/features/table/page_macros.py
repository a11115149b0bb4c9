"""Links from the book's text to the table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from macros.features.builder import page_macros as builder
from macros.features.table.entries import Member, new_id
from macros.features.table.foes import with_own_name
from macros.features.table.game_table import table_class
from macros.features.table.table_file import entries_in, setting_up
from macros.kit import BookError
from macros.kit.pages import Page, try_link
from rules_py.core import json_files


def _file(page: Page, game: str, members: Mapping[str, Member[Any]], clocks: Mapping[str, int]) -> str:
    file = setting_up(page.game(game).id if clocks else game, members.values(), clocks)
    entries_in(page.book, json_files.parse(file))  # so that a mistake stops the build
    return file


def table_link(
    page: Page,
    words: str,
    *ids: str,
    game: str = "",
    apart: bool = False,
    clocks: Mapping[str, int] = {},
    **inputs: Any,
) -> str:
    """A link that offers some of the cast to the game master's table. `apart` opens it in a new tab.

    `clocks` has the size of each that it sets up, which is 0 for a tally.
    """
    members: dict[str, Member[Any]] = {}
    for character in (builder.character(page, id, game) for id in ids):
        id = new_id(character, members)
        members[id] = Member(id, character)
    link = try_link(page, "table", words, sent=_file(page, game, members, clocks), **inputs)
    return link.replace("<a ", '<a target="_blank" ', 1) if apart else link


def foes_link(
    page: Page, words: str, *ids: str, game: str = "", clocks: Mapping[str, int] = {}, **changes: Any
) -> str:
    """A link that adds some of the book's foes to the table, at one press. `changes` alter all of them."""
    foes = table_class(page.book, page.game(game).id).foes
    members: dict[str, Member[Any]] = {}
    for id in ids:
        if id not in foes:
            raise BookError(f"There is no foe {id!r}. There are: {', '.join(foes) or 'none'}.")
        if unknown := changes.keys() - foes[id].fields().keys():
            raise BookError(f"A foe has no field {min(unknown)!r}.")
        foe = with_own_name(replace(foes[id], **changes), members.values())
        if problems := foe.problems():
            raise BookError(f"The foe {id!r} cannot be so: {problems[0].message}")
        members[new_id(foe, members)] = Member(new_id(foe, members), foe, is_foe=True)
    return try_link(page, "table", words, to_add=_file(page, game, members, clocks))


def clock_link(page: Page, words: str, name: str, size: int = 0, *, game: str = "") -> str:
    """A link that adds a clock to the table, or with no size a tally."""
    return foes_link(page, words, game=game, clocks={name: size})


MACROS: dict[str, Callable[..., Any]] = {
    macro.__name__: macro for macro in (table_link, foes_link, clock_link)
}
