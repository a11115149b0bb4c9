"""Which house rules can matter to a comparison, and where a change in one can be seen."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from macros.features.lab.comparisons import ByDifficulty, Comparison, Exact, LabColumn, Values
from macros.features.lab.simulation import Simulation, comparisons_in
from macros.kit import Book, Choice, Input, Switch
from rules_py.core import Option, RuleError, Rules, WatchedRules

_PLAIN_TO_SEE = 0.01  # a change of chance that shows in whole percentages


def options_read(book: Book, comparison: Comparison, column: LabColumn, shared: Values) -> list[Option[Any]]:
    """The house rules that a comparison follows and may read, as a column sets it up."""
    followed = book.options_of(comparison.follows)
    with suppress(RuleError):  # a sweep may stand on a set-up that the rules refuse
        if isinstance(comparison, Simulation):
            idle = list(comparison.idle(comparison.trial(column.values, column.rules)))
            return [option for option in followed if option not in idle]
        given = (tuple(column.values.items()), column.rules, tuple(comparison.shared(shared).items()))
        return [option for option in followed if option in _read_by(comparison, *given)] if followed else []
    return followed


@lru_cache(maxsize=64)
def _read_by(comparison: Exact, values: Any, rules: Rules, shared: Any) -> frozenset[Option[Any]]:
    column = LabColumn("", dict(values), watched := WatchedRules(rules))
    comparison.points((column, column), dict(shared))
    return frozenset(watched.read)


class Case(NamedTuple):
    """A comparison's id, with the inputs and the house rules that it needs beyond its usual ones."""

    of: str
    inputs: Values
    rules: Mapping[str, Any]


def comparisons_with(book: Book, name: str) -> list[str]:
    """The ids of the comparisons that follow this house rule, or can sweep this input."""
    return [
        id
        for id, each in comparisons_in(book).items()
        if name in each.sweepable() or book.options.get(name) in book.options_of(each.follows)
    ]


def case_showing(book: Book, name: str, old: object, new: object, first: str = "") -> Case | None:
    """A case in which two settings of a house rule, or of an input, give different figures.

    It is the first in which that is plain to see, trying the comparison `first` first, or else the clearest.
    """
    best, widest = None, 0.0
    for of in sorted(comparisons_with(book, name), key=lambda id: id != first):
        for tried in _cases(book, of, name):
            with suppress(RuleError):
                case, gap = _gap(book, tried, name, old, new)
                if gap >= _PLAIN_TO_SEE:
                    return case
                if gap > widest:
                    best, widest = case, gap
    return best


def _cases(book: Book, of: str, name: str) -> Iterator[Case]:
    """The case that the game says will show a figure, and then that case with each input moved in turn."""
    comparison = comparisons_in(book)[of]
    given = comparison.shows.get(name, {})
    rules = {key: value for key, value in given.items() if key in book.options}
    case = Case(of, {key: value for key, value in given.items() if key not in rules}, rules)
    yield case
    for other, input in comparison.inputs.items():
        for value in _samples(input) if other != name else ():
            yield case._replace(inputs={**case.inputs, other: value})


def _samples(input: Input[Any]) -> list[Any]:
    if input.limit:
        low, high = input.limit.low, input.limit.high
        return list(dict.fromkeys(((3 * low + high) // 4, (low + high) // 2, low, high)))
    if isinstance(input, Choice):
        return list(input.options)
    return [True] if isinstance(input, Switch) else []


def _gap(book: Book, case: Case, name: str, old: object, new: object) -> tuple[Case, float]:
    """How far apart the two settings' chances come. A simulation is taken to show whatever it reads."""
    comparison = comparisons_in(book)[case.of]
    values = {key: case.inputs.get(key, input.default) for key, input in comparison.inputs.items()}
    shared = comparison.shared(case.inputs)
    base = LabColumn("", values, book.house_rules(case.rules))
    columns = [base.with_setting(book, name, setting) for setting in (old, new)]
    for column in columns:
        comparison.check(column)
    if not isinstance(comparison, Exact):
        return case, float(not changes_nothing(book, comparison, name, columns, shared))
    if not (points := comparison.points(columns, shared)):
        return case, 0.0
    widest = max(points, key=lambda point: point.gap)
    if isinstance(comparison, ByDifficulty):
        case = case._replace(inputs={**case.inputs, "difficulty": widest.figure})
    return case, widest.gap


def changes_nothing(
    book: Book, comparison: Comparison, name: str, columns: list[LabColumn], shared: Values
) -> bool:
    """Whether the house rule or input in which these columns differ is sure to go unread."""
    if name in book.options:
        return book.options[name] not in options_read(book, comparison, columns[0], shared)
    if isinstance(comparison, Simulation):
        with suppress(RuleError):
            first, *rest = (comparison.trial(column.values, column.rules) for column in columns)
            return all(trial == first for trial in rest)
    return False
