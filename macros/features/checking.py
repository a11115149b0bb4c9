"""Holding each game's parts against one another. This runs at build time, and never goes to the browser."""

from collections.abc import Collection
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from macros.features.builder import Builder
from macros.features.builder.sheet import sheet_of
from macros.features.lab import Comparison
from macros.features.lab.simulation import comparisons_in
from macros.features.odds import OddsTable
from macros.features.table import GameTable, Member
from macros.features.table.widget import TableWidget
from macros.features.workbench.programs import module_of, source_of
from macros.kit import Book, BookError, Game, Widget
from macros.kit.for_features import load, load_class, load_value
from macros.kit.pages import set_up
from rules_py.core import DEFAULT_RULES, Character, Option

# Each shared widget, and the kind of thing without which a book cannot have it.
_NEEDS = {"lab": "comparison", "table": "character", "in-play": "character", "odds": "table of odds"}


def check_game(book: Book, game: Game) -> None:
    if not hasattr(load(game.package), "__path__"):
        raise BookError(f"The game's `package`, {game.package!r}, should be a folder with an __init__.py.")
    for part in (game.template_helpers, game.page_macros, game.page_figures):
        load(part)
    _check_code(game)
    _check_options(game)
    for name in game.packages:
        _check_package(name)
    if game.character:
        _check_character(book, game, book.characters[game.id])
    for name in game.widgets:
        _check_widget(book, name, load_class(game.widgets[name].widget, Widget))
    for id in game.lab:
        comparison = comparisons_in(book)[id]
        book.options_of((*comparison.about, *comparison.follows))
        _check_comparison(book, id, comparison)
    for table in game.odds.values():
        book.options_of(load_value(table, OddsTable).follows)


def check_shared_widgets(book: Book) -> None:
    """A shared widget takes its inputs from all the games, and none may have the name of a house rule."""
    for name, needed in _NEEDS.items():
        if book.contents.owners[needed]:
            _keep_apart(book.inputs[name], f"an input of the {name}", book.options, "a house rule")


def _check_comparison(book: Book, id: str, comparison: Comparison) -> None:
    known = {*comparison.inputs, *comparison.settings(), *book.options, ""}
    named = {
        comparison.first_sweep,
        *comparison.shows,
        *(key for case in comparison.shows.values() for key in case),
    }
    if unknown := (named - known) | (comparison.sweepable().keys() - comparison.inputs.keys()):
        raise BookError(f"The comparison {id!r} names {min(unknown)!r}, which is not among its figures.")


def _check_code(game: Game) -> None:
    for id, rule in game.rules.items():
        if not isinstance(rule.code, tuple) or bool(rule.code) == rule.advice:
            raise BookError(
                f"The rule {id} needs a tuple of the functions that carry it out, or else advice=True."
            )
        for code in rule.code:
            source_of(code, id)


def _check_options(game: Game) -> None:
    """A house rule that is declared beside a rule must be listed, or it could be read but never set."""
    for code in (code for rule in game.rules.values() for code in rule.code):
        for name, found in vars(module_of(code) or code).items():
            if isinstance(found, Option) and found.rule in game.rules and found not in game.options:
                raise BookError(f"The house rule {name} is missing from the game's `options`.")


def _check_package(name: str) -> None:
    if not (spec := find_spec(name) if name.isidentifier() else None):
        raise BookError(
            f"The game needs the package {name!r}, which is not installed. Name it as it is imported."
        )
    folders = spec.submodule_search_locations or ()
    files = [str(spec.origin), *(path.name for folder in folders for path in Path(folder).rglob("*"))]
    if any(file.endswith(tuple(EXTENSION_SUFFIXES)) for file in files) or spec.origin == "built-in":
        raise BookError(f"The game needs {name!r}, which is not pure Python, and cannot go to the browser.")


def _keep_apart(names: Collection[str], kind: str, others: Collection[str], other_kind: str) -> None:
    """Refuse a name that two kinds of thing share, since one form holds both."""
    if both := sorted(set(names) & set(others)):
        raise BookError(f"{both[0]!r} names both {kind} and {other_kind}. Rename one.")


def _check_widget(book: Book, name: str, widget: type[Widget]) -> None:
    if missing := [part for part in ("heading", "template") if not hasattr(widget, part)]:
        raise BookError(f"The widget {widget.__name__} needs a `{missing[0]}`.")
    book.templates.get_template(widget.template)
    book.options_of((*widget.about, *widget.follows))
    _keep_apart(book.inputs[name], f"an input of {widget.__name__}", book.options, "a house rule")


def _check_character(book: Book, game: Game, kind: type[Character]) -> None:
    if getattr(kind, "game", None) != game.id:
        raise BookError(f"{kind.__name__} needs the line: game = {game.id!r}")
    if getattr(kind, "made_by", None) not in game.rules:
        raise BookError(f"{kind.__name__}.made_by should be the id of one of the game's rules.")
    if "__dataclass_fields__" not in vars(kind):
        raise BookError(f"{kind.__name__} needs the line above it: @dataclass(frozen=True, eq=False)")
    field = f"a field of {kind.__name__}"
    _keep_apart(kind.fields(), field, book.options, "a house rule")
    _keep_apart(kind.fields(), field, ("format", "game", "character", "title"), "something of the kit's")
    if game.builder and not issubclass(book.widgets[game.builder], Builder):
        raise BookError(f"The builder {game.builder!r} should be a Builder.")

    blank = kind()
    blank.problems()
    tracks = blank.tracks(DEFAULT_RULES)
    blank.is_out({name: track.start for name, track in tracks.items()}, DEFAULT_RULES)
    for rest in kind.rests.values():
        if unknown := rest.after.keys() - tracks.keys():
            raise BookError(f"The rest {rest.words!r} restores {min(unknown)!r}, which is not a track.")
    book.templates.get_template(sheet_of(blank, DEFAULT_RULES, book, "").template)
    widget = set_up(book, "table", "table", "", {"game": game.id})
    assert isinstance(widget, TableWidget)
    widget.open_log.game_table().buttons(Member("", blank))
    _check_table(widget.open_log.game_table(), kind)


def _check_table(table: GameTable[Any], kind: type[Character]) -> None:
    name, foe = type(table).__name__, table.foe_class
    if foe and getattr(foe, "game", None) != kind.game:
        raise BookError(f"{foe.__name__} needs the line: game = {kind.game!r}")
    for id, each in table.foes.items():
        if not (foe and isinstance(each, foe)):
            raise BookError(f"The foe {id!r} should be of the `foe_class` of {name}.")
        table.buttons(Member("", each, is_foe=True))
    folded = [input for inputs in table.folds.values() for input in inputs]
    rests = [rest for finale in table.finales.values() for rest in finale.rests]
    for named, among, what in (
        (table.foe_form, foe.fields() if foe else {}, "a field of its foes"),
        (folded, table.inputs, "one of its inputs"),
        (rests, kind.rests, "a rest"),
    ):
        if unknown := set(named) - set(among):
            raise BookError(f"{name} names {min(unknown)!r}, which is not {what}.")
