"""A roll as a short program, which gives the same result by calling the game's own rule."""

from macros.features.roller.roll import Roll, Rolled
from macros.kit import Widget, as_call, as_literal


def program_of(widget: Widget, roll: Roll, rolled: Rolled) -> str:
    contents, name = widget.visit.book.contents, roll.resolve.__name__
    package, _, game = contents.games[contents.owners["rule"][roll.rule]].partition(":")
    faces = [face for throw in rolled.throws for face in throw.faces]
    inputs = (f"{input}={as_literal(widget.form.values[input])}" for input in roll.inputs)
    return f"""\
from {package} import {game}
from {roll.resolve.__module__} import {name}
from rules_py.core import Dice, rules_class

HouseRules = rules_class({game}.options)
rules = {as_call("HouseRules", **widget.rules.only(widget.house_rules.options).changes)}
dice = Dice(0, {as_literal(faces)})  # to throw again: Dice(1)

{as_call(name, "dice", "rules", *inputs)}
"""
