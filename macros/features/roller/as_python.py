"""A roll that has been made, as a program that gives the same result by calling the game's own rule."""

import sys

from macros.features.roller.roll import Roll, Values
from macros.features.roller.rolled import DEALT_BEFORE, TAKEN
from macros.kit import Book, as_call, as_literal
from rules_py.core import Rules, say


def _rule_of(book: Book, widget: str, roll: Roll, game: str) -> tuple[str, str]:
    """A line that fetches the roll's rule, and the name that it then has."""
    module, name = (getattr(roll.resolve, each, "") for each in ("__module__", "__name__"))
    if getattr(sys.modules.get(module), name, None) is roll.resolve:
        return f"from {module} import {name}", name
    kind = book.games[book.contents.owners["widget"][widget]].widgets[widget].widget
    if isinstance(kind, str):
        module, _, name = kind.partition(":")
        return f"from {module} import {name}", f"{name}.roll.resolve"
    return "", f"{game}.widgets[{as_literal(widget)}].widget.roll.resolve"


def program_for(book: Book, widget: str, roll: Roll, values: Values, rules: Rules) -> str:
    package, _, game = book.contents.games[book.contents.owners["widget"][widget]].partition(":")
    line, rule = _rule_of(book, widget, roll, game)
    imports = [f"from {package} import {game}", line, "from rules_py.core import Dice, rules_class"]
    rolled = roll.replayed(values, rules)
    numbers = [face for throw in rolled.throws for face in throw.faces]
    faces = rolled.written() if any(throw.marks for throw in rolled.throws) else numbers
    named = {"taken": [(id, 0) for id, _ in values[TAKEN]], "dealt": values[DEALT_BEFORE]}
    more = "".join(f", {name}={as_literal(value)}" for name, value in named.items() if value)
    inputs = (f"{name}={as_literal(values[name])}" for name in roll.inputs)
    return f"""\
{chr(10).join(filter(None, imports))}

HouseRules = rules_class({game}.options)
rules = {as_call("HouseRules", **rules.changes)}
dice = Dice(0, {as_literal(faces)}{more})  # {say("to throw again: {code}", code="Dice(1)")}

{as_call(rule, "dice", "rules", *inputs)}
"""
