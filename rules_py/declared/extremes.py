"""What expressions can come to, over all that their names may be. A build asks this, and a reader never does.

Each name has a range, and so each sum has one. Where that settles nothing, a range is halved and each half is
tried, so that `(rating - 1)d6 if rating > 1 else d6` is seen to be safe.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import Any

from rules_py.core import RuleError, listed, quoted
from rules_py.declared._expression import Expression
from rules_py.declared._groups import NO_DICE, Group, group_in, group_of, range_of
from rules_py.declared._tree import Node
from rules_py.declared._working import FUNCTIONS, LOOKS

Span = tuple[Any, Any]

_MOST_TRIES = 1500
_LARGEST = 10**9
_YES, _NO, _EITHER = (1, 1), (0, 0), (0, 1)


class _ImpossibleError(Exception):
    """The ranges that are being tried cannot all hold at once."""


class _Case:
    """The range of any node, when some names and some facts about dice are held to narrower ones."""

    def __init__(self, throws: Mapping[str, Expression], held: Mapping[str, Span]) -> None:
        self._throws, self._held = throws, held
        self._each: Span = _NO
        self.free: dict[str, tuple[Span, Node]] = {}  # all that was read and could be held

    def span(self, node: Node) -> Span:
        if node.op != "name" and node.op not in LOOKS:
            return self._worked_out(node)
        is_of_named = any(each.op == "name" and each.kind.sort == "dice" for each in node.args)
        if any(each.op == "each" for each in node.args):
            return self._worked_out(node)
        key = node.value if node.op == "name" else f"{node.op} {node.key} {is_of_named or id(node)}"
        if key not in self.free:
            low, high = self._worked_out(node)
            least, most = self._held.get(key, (low, high))
            if max(low, least) > min(high, most):
                raise _ImpossibleError
            self.free[key] = (max(low, least), min(high, most)), node
        return self.free[key][0]

    def _worked_out(self, node: Node) -> Span:
        op, args = node.op, node.args
        if op == "is":
            return range_of(node.value if isinstance(node.value, str) else int(node.value))
        if op == "name":
            if node.value in self._throws:
                return self.span(self._throws[node.value].tree)
            return (0, len(node.kind.words) - 1) if node.kind.sort == "word" else node.kind[1:3]
        if op in ("worth", "chosen") or (op == "notation" and args[0].op == "worth"):
            return self._of_words(node)
        if op == "notation":
            return self.span(args[0])
        if op == "if":
            return _hull([self.span(branch) for branch in self._branches(node)])
        if op in ("and", "or"):
            if (first := self.span(args[0])) == (_NO if op == "and" else _YES):
                return first
            return _ends(min if op == "and" else max, first, self.span(args[1]))
        if op in LOOKS:
            return self._of_dice(node)
        if op in ("=", "!=") and args[0].kind.sort == "word":
            return _EITHER
        low, high = _calculated(node, [self.span(arg) for arg in args])
        if max(-low, high) > _LARGEST:
            raise RuleError(f"{quoted(node.text)} could be over {_LARGEST:,}, which is too large.")
        return low, high

    def _branches(self, node: Node) -> list[Node]:
        low, high = self.span(node.args[0])
        return [node.args[1]] * high + [node.args[2]] * (1 - low)

    def _words(self, name: Node) -> list[tuple[str, Any]]:
        low, high = self.span(name)
        return list(name.kind.words.items())[low : high + 1]

    def _of_words(self, node: Node) -> Span:
        if node.op == "chosen":
            return _hull([(word == node.value,) * 2 for word, _ in self._words(node.args[0])])
        name = node.args[0].args[0] if node.op == "notation" else node.args[0]
        return _hull([range_of(worth) for _, worth in self._words(name)])

    def _of_dice(self, node: Node) -> Span:
        if node.op in ("highest", "lowest"):
            many = self.span(node.args[0])
            if many[0] < 0:
                raise RuleError(f"{quoted(node.text)} would keep fewer than none.")
            if len(node.args) > 2:
                ends = zip(*map(self.span, node.args[1:]), strict=True)
                ranked = [sorted(end, reverse=node.op == "highest") for end in ends]
                counts = range(min(many[0], len(node.args)), min(many[1], len(node.args)) + 1)
                return _hull([(sum(ranked[0][:count]), sum(ranked[1][:count])) for count in counts])
            count, each = self._dice(node.args[1])
            return _ends(operator.mul, _ends(min, count, many), each)
        count, each = self._dice(node.args[0])
        if node.op == "sum":
            return _ends(operator.mul, count, each)
        if node.op == "matches":
            return min(count[0], 1), count[1]
        if node.op == "shows":
            return _EITHER
        # A die that explodes is counted each time that it is thrown, and a face may bear a symbol twice.
        kind = node.args[0].kind
        outer, self._each = self._each, each
        holds, self._each = self.span(node.args[1]), outer
        return count[0] * holds[0], count[1] * holds[1] * kind.repeats * (10 if kind.explodes else 1)

    def _dice(self, node: Node) -> tuple[Span, Span]:
        """How many dice are kept, and what each may be worth."""
        if node.op == "each":
            return _YES, self._each
        if node.op == "none":
            return _NO, _NO
        if node.op == "name":
            return self._dice(self._throws[node.value].tree)
        if node.op == "from":
            return _ends(node.value.counted, self.span(node.args[0])), node.kind[1:3]
        if node.op == "if":
            found = [self._dice(branch) for branch in self._branches(node)]
        elif node.op == "notation":
            found = [_of_group(group_in(worth) or NO_DICE) for _, worth in self._words(node.args[0].args[0])]
        else:
            ends = product(*map(self.span, node.args))
            found = [_of_group(group_of(node.value, *end)) for end in ends]
        return _hull([count for count, _ in found]), _hull([each for _, each in found])

    def check(self, node: Node) -> Span:
        if node.kind.sort == "dice":
            return _ends(operator.mul, *self._dice(node))
        return self.span(node)


def _of_group(group: Group) -> tuple[Span, Span]:
    return (group.kept, group.kept), range_of(group.die)


def _hull(spans: Sequence[Span]) -> Span:
    return min(low for low, _ in spans), max(high for _, high in spans)


def _ends(function: Callable[..., Any], *spans: Span) -> Span:
    found = [function(*ends) for ends in product(*spans)]
    return min(found), max(found)


def _calculated(node: Node, spans: list[Span]) -> Span:
    op, (low, high), (least, most) = node.op, spans[0], spans[-1]
    if op in ("/", "mod") and least <= 0 <= most:
        raise RuleError(f"{quoted(node.text)} would divide by zero.")
    if all(low == high for low, high in spans) or op not in ("mod", "=", "!=", "abs"):
        return _ends(
            lambda *ends: Fraction(FUNCTIONS[op](*ends)) if op == "/" else +FUNCTIONS[op](*ends), *spans
        )
    if op == "mod":
        return min(0, least + 1), max(0, most - 1)
    if op == "abs":
        return max(0, low, -high), max(-low, high)
    return _EITHER if low <= most and least <= high else _NO if op == "=" else _YES


def _search(throws: Mapping[str, Expression], settles: Callable[[_Case], bool]) -> _Case | None:
    """A case that `settles` does not hold of, however it is narrowed or for want of time."""
    waiting: list[dict[str, Span]] = [{}]
    for _ in range(_MOST_TRIES):
        if not waiting:
            return None
        case = _Case(throws, held := waiting.pop())
        with suppress(_ImpossibleError):
            if settles(case):
                continue
            wide = {key: span for key, (span, _) in case.free.items() if span[0] < span[1]}
            if not wide:
                return case
            # Yes and no come first, then the widest. A name comes before the dice that it is made of.
            key = max(reversed(wide), key=lambda key: (wide[key] == _EITHER, wide[key][1] - wide[key][0]))
            low, high = wide[key]
            middle = (low + high) // 2
            waiting += [{**held, key: (middle + 1, high)}, {**held, key: (low, middle)}]
    return _Case(throws, {}) if waiting else None


def _in_words(case: _Case) -> str:
    """What the names are in a case, as the start of a sentence."""
    settings = []
    for (low, _), node in case.free.values():
        words = list(node.kind.words) or (["no", "yes"] if node.kind.sort == "truth" else [])
        if node.op == "name" or (node.op in LOOKS and any(arg.op == "name" for arg in node.args)):
            settings.append(f"{node.text} is {words[low] if words else low}")
    return f"When {listed(settings, 'and')}: " if settings else ""


def check_extremes(expression: Expression, throws: Mapping[str, Expression] = {}) -> tuple[int, int]:
    """Refuse one that could divide by zero, or throw dice that cannot be thrown. Give bounds on its value."""
    spans, faults = [], []

    def is_safe(case: _Case) -> bool:
        try:
            spans.append(case.check(expression.tree))
        except RuleError as fault:
            faults.append(fault)
            return False
        return True

    if case := _search(throws, is_safe):
        when = _in_words(case)
        raise RuleError(f"{when}{faults[-1]}" + " Narrow a `between`, or use max(…) or min(…)." * bool(when))
    return _hull(spans or [_NO])


def _spans(case: _Case, tests: Sequence[Expression]) -> list[Span]:
    found = []
    for test in tests:
        try:
            found.append(case.span(test.tree))
        except RuleError:  # it is known to be safe, though these ranges are too wide to show that
            found.append(_EITHER)
    return found


def when_none_holds(tests: Sequence[Expression], throws: Mapping[str, Expression]) -> str | None:
    """The start of a sentence that says when all the tests may fail, or None if one always holds."""
    case = _search(throws, lambda case: _YES in _spans(case, tests))
    return None if case is None else _in_words(case)


def is_never_reached(
    test: Expression | None, earlier: Sequence[Expression], throws: Mapping[str, Expression]
) -> bool:
    """Whether it is certain that the test fails whenever all the earlier ones do."""

    def is_shut(case: _Case) -> bool:
        return _YES in _spans(case, earlier) or (test is not None and _spans(case, [test]) == [_NO])

    return _search(throws, is_shut) is None
