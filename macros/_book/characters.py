"""Characters in the book's text. The build checks each against the rules."""

import json
from collections.abc import Callable
from typing import Any

from macros._book.examples import Caller, hold, told
from macros._book.page import BookError, Page
from macros._book.stash import stash
from macros._characters import GAMES, AnyCharacter
from macros._house_rules import DEFAULT_RULES
from macros._render import render
from macros._sheets import sheet
from macros._widgets.sharing import try_address
from macros._widgets.shelf import BUILDERS
from rules_py import load_character


def character(page: Page, id: str, game: str = "", /, **changes: Any) -> AnyCharacter:
    """One of the cast, from the `cast.yml` of the book that this page is in. `changes` make a variant."""
    game = game or page.url.partition("/")[0]
    if id not in (cast := page.data(f"{game}/cast.yml")):
        raise BookError(f"{game}/cast.yml has nobody called {id!r}.")
    found = load_character(json.dumps({"format": 1, "game": game, **cast[id], **changes}))
    if not changes and (problems := found.problems()):
        raise BookError(f"In {game}/cast.yml, {id} breaks {problems[0].rule}: {problems[0].message}")
    return found


def character_sheet(page: Page, id: str) -> str:
    who = character(page, id)
    address = try_address(BUILDERS[who.game], page.url, character=who)
    return stash(render("book/sheet.html", sheet=sheet(who, DEFAULT_RULES, page.url), address=address))


def blank_sheet(page: Page, game: str) -> str:
    return stash(
        render(
            "book/sheet.html",
            sheet=sheet(GAMES[game](), DEFAULT_RULES, page.url) | {"blank": True},
            address="",
        )
    )


def character_example(page: Page, id: str, *, breaks: list[str], caller: Caller, **changes: Any) -> str:
    """`breaks` claims the ids of the rules that this character breaks, which may be none."""
    who = character(page, id, **changes)
    hold(id, {"breaks": breaks}, breaks=sorted({problem.rule for problem in who.problems()}))
    return told(caller, who, "")


MACROS: dict[str, Callable[..., Any]] = {
    "character": character,
    "character_sheet": character_sheet,
    "blank_sheet": blank_sheet,
    "character_example": character_example,
}
