"""Links from the book's text to the table."""

from collections.abc import Callable
from typing import Any

from macros.features.builder import page_macros as builder
from macros.features.table.entries import Member, for_link, new_id
from macros.kit.pages import Page, try_link


def table_link(page: Page, words: str, *ids: str, game: str = "", apart: bool = False, **inputs: Any) -> str:
    """A link that offers some of the cast to the game master's table. `apart` opens it in a new tab."""
    members: dict[str, Member[Any]] = {}
    for character in (builder.character(page, id, game) for id in ids):
        id = new_id(character, members)
        members[id] = Member(id, character)
    link = try_link(
        page, "table", words, sent=for_link(member.joining() for member in members.values()), **inputs
    )
    return link.replace("<a ", '<a target="_blank" ', 1) if apart else link


MACROS: dict[str, Callable[..., Any]] = {"table_link": table_link}
