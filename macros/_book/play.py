"""What the chapters for the game master call."""

from collections.abc import Callable
from typing import Any

from macros._book.characters import character
from macros._book.page import BookError, Page
from macros._book.stash import stash
from macros._book.tables import try_link
from macros._ideas.opponents import OPPONENTS
from macros._rules import root_from
from macros._widgets import party
from macros._widgets.sides import facing
from rules_py.faerie.duel import Side


def addition(page: Page) -> str:
    """The mark of a chapter that is all ours."""
    mark = f'<a class="mark addition" href="{root_from(page.url)}rulings/">addition</a>'
    return stash(f'<p class="centred" data-search-exclude>{mark}</p>')


def opponent(page: Page, id: str) -> Side:
    if id not in OPPONENTS:
        raise BookError(f"There is no opponent {id!r}. There are: {', '.join(OPPONENTS)}.")
    return OPPONENTS[id].side


def duel_link(page: Page, id: str, words: str) -> str:
    return try_link(page, "duel", words, **facing(opponent(page, id)))


def table_link(page: Page, words: str, *ids: str, game: str = "", apart: bool = False, **inputs: Any) -> str:
    """A link that offers some of the cast to the game master's table.

    `apart` opens it in a tab of its own.
    """
    entries = (party.joining(character(page, id, game))._replace(said="") for id in ids)
    link = try_link(page, "table", words, sent=party.snapshot(entries), **inputs)
    return link.replace("<a ", '<a target="_blank" ', 1) if apart else link


MACROS: dict[str, Callable[..., Any]] = {
    "addition": addition,
    "opponent": opponent,
    "duel_link": duel_link,
    "table_link": table_link,
}
