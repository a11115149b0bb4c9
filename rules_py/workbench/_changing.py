"""Putting a changed copy of a rule's function in place of the book's, and seeing what comes of it."""

import ast
import gc
import warnings
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from inspect import getsource
from pkgutil import resolve_name
from textwrap import dedent
from types import FunctionType
from typing import Any, TypeVar

from rules_py.core import Limit, Phrase, RuleError, changed_functions, in_figures, quoted, say
from rules_py.workbench._showing import chart

TIMES = Limit(Phrase("The number of times"), 1, 1_000_000)

Copy = TypeVar("Copy", bound=Callable[..., Any])

copies: dict[FunctionType, Callable[..., Any]] = {}


def plain_function(thing: object) -> FunctionType | None:
    """The function within a method, a property or a cache."""
    for holder in ("__func__", "fget", "func", "__wrapped__"):
        thing = getattr(thing, holder, thing)
    return thing if isinstance(thing, FunctionType) else None


def instead_of(original: object) -> Callable[[Copy], Copy]:
    """Mark a function as a copy of one of the book's, given by itself or by its dotted name.

    The book's own stays in force, except within `changed()` and `compare()`.
    """
    function = plain_function(resolve_name(original) if isinstance(original, str) else original)
    if function is None or function.__closure__:
        raise RuleError(say("{name} is not a function that can be replaced.", name=quoted(original)))

    def mark(copy: Copy) -> Copy:
        if copy is function:
            raise RuleError(say("A function cannot stand in for itself."))
        copies[function] = copy
        return copy

    return mark


def _logic(function: Callable[..., Any]) -> list[ast.AST]:
    """A function's arguments and statements, without its name, decorators and docstring."""
    match ast.parse(dedent(getsource(function))).body:
        case [ast.FunctionDef(args=arguments, body=body) as tree]:
            return [arguments, *body[ast.get_docstring(tree) is not None :]]
    raise TypeError


def _is_unedited(function: FunctionType, copy: Callable[..., Any]) -> bool:
    """Whether a copy says just what the book says. A rule is copied whole, and most of it is left alone."""
    try:
        ours, theirs = _logic(function), _logic(copy)
    except (OSError, SyntaxError, TypeError):  # there is no source to compare
        return False
    if not isinstance(copy, FunctionType) or copy.__closure__ or hasattr(copy, "__wrapped__"):
        return False
    names = {node.id for part in ours for node in ast.walk(part) if isinstance(node, ast.Name)}
    meanings = ((function.__globals__.get(name), copy.__globals__.get(name)) for name in names)
    return list(map(ast.dump, ours)) == list(map(ast.dump, theirs)) and all(
        book is None or book == yours or (isinstance(book, FunctionType) and copies.get(book) is yours)
        for book, yours in meanings
    )


def _forward(*arguments: Any, _copy: Callable[..., Any], **named: Any) -> Any:
    return _copy(*arguments, **named)


def _rewrite(bodies: dict[FunctionType, tuple[Any, Any, Any]]) -> None:
    """Replace each function's body, which reaches whatever holds the function, and empty every cache."""
    with warnings.catch_warnings(action="ignore"):  # of a generator that is given a plain body
        for function, body in bodies.items():
            function.__code__, function.__defaults__, function.__kwdefaults__ = body
    kind_of_cache: Any = type(cache(len))
    for each in gc.get_objects():
        if type(each) is kind_of_cache:
            each.cache_clear()


@contextmanager
def changed() -> Iterator[None]:
    """Within `with changed():`, all the book's rules use the copies that `instead_of` has marked."""
    before = {each: (each.__code__, each.__defaults__, each.__kwdefaults__) for each in copies}
    edited = {each for each, copy in copies.items() if not _is_unedited(each, copy)} - changed_functions
    changed_functions.update(edited)
    _rewrite({each: (_forward.__code__, None, {"_copy": copy}) for each, copy in copies.items()})
    try:
        yield
    finally:
        changed_functions.difference_update(edited)
        _rewrite(before)


def compare(trial: Callable[[int], Hashable], times: int = 10_000, *, title: str = "") -> None:
    """Chart how often `trial(seed)` gives each result, by the book and with the copies, on the same seeds."""
    if not copies:
        raise RuleError(say("There is nothing to compare. Mark a changed copy of a rule with @instead_of."))
    seeds = range(TIMES.check(times))
    before = [trial(seed) for seed in seeds]
    with changed():
        after = [trial(seed) for seed in seeds]
    book, yours = (
        {result: Fraction(count, times) for result, count in Counter(results).most_common()}
        for results in (before, after)
    )
    chart(title=title, **{say("the book"): book, say("your copy"): yours})
    differing = sum(one != other for one, other in zip(before, after, strict=True))
    print(
        say(
            "The result differs in {differing} of {times}.",
            differing=in_figures(differing),
            times=in_figures(times),
        )
        if differing
        else say(
            "All {times} results are the same. Only what the trial returns is compared.",
            times=in_figures(times),
        )
    )
