"""A game that is declared as plain data, and not in a module. A folder of Markdown has one."""

from dataclasses import replace

from macros.features.declared.look import look_of
from macros.features.declared.parts import ID, Declaration, Parts, function_named
from macros.kit import BookError, Game, Rule, WidgetEntry, say
from macros.kit.for_features import load

# Each is named, and not imported, so that a book is sent only those that it uses.
_ROLLS, _CHARACTER = f"{__name__}.rolls", f"{__name__}.character"


def modules_of(declaration: Declaration) -> list[str]:
    """Those that `game_from` imports by name."""
    halves = [_ROLLS] * bool(declaration.get("rules")) + [_CHARACTER] * ("character" in declaration)
    return [*halves, *declaration.get("python", {}).get("modules", ())]


def game_from(declaration: Declaration) -> Game:
    """The same on the host and in the browser, which is given the declaration as JSON."""
    modules = modules_of(declaration)
    rolls = load(_ROLLS).roll_parts(declaration) if _ROLLS in modules else Parts()
    character = load(_CHARACTER).character_parts(declaration, rolls) if _CHARACTER in modules else Parts()
    game = Game(
        id=ID,
        title=declaration["title"],
        package=__name__,
        rules={
            id: Rule(title or say("Making a character"), page, advice=True, anchor=anchor)
            for id, (title, page, anchor) in declaration.get("rules", {}).items()
        },
        options=(*rolls.options, *character.options),
        widgets={name: WidgetEntry(kind) for name, kind in {**rolls.widgets, **character.widgets}.items()},
        lab={**rolls.lab, **character.lab},
        look=look_of(declaration),
        **{**rolls.game, **character.game},
    )
    if name := declaration.get("python", {}).get("game"):
        game = function_named(name)(game)
        if not isinstance(game, Game) or game.id != ID:
            raise BookError(f"{name} should return the Game that it is given, or a changed copy of it.")
    homes = declaration.get("homes", {})
    widgets = {name: each._replace(home=homes.get(name, "")) for name, each in game.widgets.items()}
    return replace(game, widgets=widgets)
