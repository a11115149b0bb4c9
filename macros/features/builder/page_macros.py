"""Characters in the book's text. The build checks each against the rules."""

import json
from collections.abc import Callable
from typing import Any

from macros.features.builder.sheet import sheet_of
from macros.features.builder.shelf import address_of_character
from macros.kit import BookError, try_address
from macros.kit.pages import Caller, Page, check_claims, example_box
from macros.kit.pages.for_build import untrue
from rules_py.core import DEFAULT_RULES, Character, character_from, json_files, within


def character(page: Page, id: str, game: str = "", /, **changes: Any) -> Character:
    """One of the cast, from the `cast.yml` of the game that this page is in. `changes` make a variant."""
    of = page.game(game)
    if id not in (cast := page.data(path := f"{of.folder}cast.yml")):
        raise BookError(f"{path} has nobody called {id!r}.")
    with within(f"In {path}, {id}"):
        file = json.dumps({"format": 1, "game": of.id, **cast[id], **changes})
        found = character_from(json_files.parse(file), page.book.characters)
    if not changes and (problems := found.problems()):
        untrue(BookError(f"In {path}, {id} breaks {problems[0].rule}: {problems[0].message}"), once=True)
    return found


def character_sheet(page: Page, id: str) -> str:
    who, builder = character(page, id), page.game().builder
    address = builder and try_address(page.book, page.url, builder, character=who)
    return _sheet(page, who, address, blank=False)


def _sheet(page: Page, who: Character, address: str, *, blank: bool) -> str:
    sheet = sheet_of(who, DEFAULT_RULES, page.book, page.url, blank=blank)
    recipe = json.dumps(["of-sheet", json_files.compact(who.to_file()), blank])
    play = "" if blank else address_of_character(page.book, page.url, "in-play", who)
    return page.html("builder/pages/sheet.html", sheet=sheet, address=address, play=play, recipe=recipe)


def blank_sheet(page: Page, game: str = "") -> str:
    if (id := page.game(game).id) not in page.book.characters:
        raise BookError(f"The game {id} declares no `character`, so it has no sheet.")
    return _sheet(page, page.book.characters[id](), "", blank=True)


def character_example(page: Page, id: str, *, breaks: list[str], caller: Caller, **changes: Any) -> str:
    """`breaks` claims the ids of the rules that this character breaks, which may be none."""
    who = character(page, id, **changes)
    check_claims(id, {"breaks": breaks}, breaks=sorted({problem.rule for problem in who.problems()}))
    return example_box(caller, who)


MACROS: dict[str, Callable[..., Any]] = {
    macro.__name__: macro for macro in (character, character_sheet, blank_sheet, character_example)
}
