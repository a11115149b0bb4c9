"""Reading the lab's inputs and a sweep from the command line."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from macros.features.lab.relevance import Case, case_showing, comparisons_with
from macros.features.lab.simulation import comparisons_in
from macros.features.lab.sweep import STEP, Sweepable, settings_between, sweepables_of
from macros.kit import Book, Input
from rules_py.core import NumberOption, RuleError, listed, quoted, slug

_RANGE = re.compile(r"([-+−]?[\d,]+) ?(?:\.{2,3}|…|to|[-–]) ?([-+−]?[\d,]+)(?: ?(?::|by|step) ?(\S+))?")


def _meant(name: str, known: Iterable[str]) -> str:
    """A typed name is read with underscores, but a declared roll's input has a hyphen."""
    return next((each for each in known if each.replace("-", "_") == name), name)


def inputs_from(settings: Mapping[str, str], inputs: Mapping[str, Input[Any]]) -> dict[str, Any]:
    settings = {_meant(name, inputs): text for name, text in settings.items()}
    for name in settings:
        if name not in inputs:
            known = f"It has {listed(inputs, 'and')}." if inputs else "It has none."
            raise RuleError(f"This comparison has no input {quoted(name)}. {known}")
    return {name: inputs[name].read(text) for name, text in settings.items()}


def sweep_in(book: Book, text: str) -> tuple[str, str]:
    """A figure's name, and its range as it was typed."""
    name, _, typed_range = text.partition("=")
    if not slug(name):
        raise RuleError("Name the figure, as in NAME=10..20.")
    figures = (id for each in comparisons_in(book).values() for id in sweepables_of(book, each))
    return _meant(slug(name).replace("-", "_"), figures), " ".join(typed_range.lower().split())


def range_in(text: str, figure: Sweepable) -> tuple[int, ...]:
    """With no text, it is the range that the lab offers."""
    if not text:
        return settings_between(*figure.usual_range())
    if not (found := _RANGE.fullmatch(text)):
        raise RuleError(f"Write a range as 10..20, or as 10..20:2 for steps of 2, not {quoted(text)}.")
    low, high, step = found.groups()
    return settings_between(
        figure.limit.read(low), figure.limit.read(high), STEP.read(step) if step else None
    )


def case_for(book: Book, name: str, of: str, *, may_move: bool) -> Case:
    """Where to sweep a figure. Unless a comparison was asked for, it goes where the lab would take it."""
    offered = comparisons_in(book)
    if name in sweepables_of(book, offered[of]):
        return Case(of, {}, {})
    if name in book.options and not isinstance(book.options[name], NumberOption):
        raise RuleError(f"{name} is a choice, and not a figure. Compare its settings with --b-rule.")
    others = [id for id in comparisons_with(book, name) if name in sweepables_of(book, offered[id])]
    if not others and name in book.options:
        raise RuleError(f"Nothing in the lab reads {name}.")
    if not others:
        figures = sweepables_of(book, offered[of])
        known = f" “{offered[of].words}” has {listed(figures, 'and')}." if figures else ""
        raise RuleError(f"There is no figure {quoted(name)}.{known}")
    if not may_move:
        raise RuleError(f"“{offered[of].words}” does not use {name}. Try --of {others[0]}.")
    usual = sweepables_of(book, offered[others[0]])[name].usual_range()
    return case_showing(book, name, *usual) or Case(others[0], {}, {})
