"""Making a book from the games that `mkdocs.yml` lists, and refusing any whose names clash.

This never goes to the browser.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from macros.kit._book import Book, Contents
from macros.kit._game import Game, GameError, escaped, load_game

_NAMES: dict[str, Callable[[Game], Iterable[str]]] = {
    "rule": lambda game: game.rules,
    "house rule": lambda game: (option.name for option in game.options),
    "widget": lambda game: game.widgets,
    "character": lambda game: [game.id] if game.character else [],
    "comparison": lambda game: game.lab,
    "table of odds": lambda game: game.odds,
}
_ID = r"[a-z][a-z0-9]*(-[a-z0-9]+)*"
PAGE = r"([\w%~-][\w%.~-]*(?<!\.md)/)*"


def gather_book(
    edition: str,
    games: Sequence[str],
    *,
    shared_widgets: Mapping[str, str],
    template_packages: Mapping[str, str],
    homes: Mapping[str, str],
    records: Sequence[str],
    link_words: str = "",
    declarations: Mapping[str, Mapping[str, Any]] = {},
) -> Book:
    """`declarations` has the plain data for any of `games` that is a function which takes some."""
    declared: dict[str, Mapping[str, Any]] = {}
    contents = Contents(
        edition,
        games={},
        owners={kind: {} for kind in _NAMES},
        shared_widgets=dict(shared_widgets),
        template_packages={"kit": "macros.kit", **template_packages},
        homes=dict(homes),
        link_words=link_words,
        records=records,
        declarations=declared,
    )
    for source in games:
        game = load_game(source, declarations.get(source))
        if fault := next(filter(None, (_fault_in(game), _clash_with(contents, game))), None):
            raise GameError(source, fault)
        contents.games[game.id], contents.template_packages[game.id] = source, game.package
        if source in declarations:
            declared[game.id] = declarations[source]
        contents.homes.update({name: entry.home for name, entry in game.widgets.items() if entry.home})
        for kind, names_in in _NAMES.items():
            contents.owners[kind].update(dict.fromkeys(names_in(game), game.id))
    return Book(contents)


def _fault_in(game: Game) -> str | None:
    for id in (game.id, *game.rules, *game.widgets):
        if not re.fullmatch(_ID, id):
            return f"The id {id!r} must be small letters and digits, with hyphens between its words."
    homes = (entry.home.partition("#")[0] for entry in game.widgets.values())
    for page in (escaped(game.folder), *(rule.page for rule in game.rules.values()), *homes):
        if not re.fullmatch(PAGE, page):
            return f"{page!r} is not a page's address. Write 'rules/' for rules.md, and '' for index.md."
    for option in game.options:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", option.name):
            return f"The house rule {option.name!r} must be named in small letters, digits and underscores."
        if option.rule not in game.rules:
            return (
                f"The house rule {option.name!r} alters {option.rule!r}, which is not among the game's rules."
            )
    if game.builder and game.builder not in game.widgets:
        return f"The builder {game.builder!r} is not among the game's widgets."
    return None


def _clash_with(contents: Contents, game: Game) -> str | None:
    if game.id in contents.template_packages:
        return f"The id {game.id!r} is taken, by {contents.games.get(game.id, 'the kit')}. Choose another."
    for kind, names_in in _NAMES.items():
        taken = dict(contents.owners[kind])
        if kind == "widget":
            taken |= dict.fromkeys(contents.shared_widgets, "the kit")
        for name in names_in(game):
            if name in taken:
                return (
                    f"The {kind} {name!r} is declared twice, by {taken[name]} and by {game.id}. Rename one."
                )
            taken[name] = game.id
    return None
