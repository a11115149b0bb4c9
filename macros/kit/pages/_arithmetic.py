"""What a page works out from a figure follows the reader's house rules, or is marked as the book's.

This is done in Jinja, and not by the numbers' own operators, so that the rules see only plain arithmetic.
"""

import operator
from collections.abc import Callable
from functools import wraps
from typing import Any

from jinja2 import nodes
from jinja2.filters import FILTERS
from jinja2.runtime import Context
from jinja2.visitor import NodeTransformer

from macros.kit.pages._quoting import (
    CALCULATED,
    Quoted,
    as_in_the_book,
    derived,
    following,
    house_rules_behind,
)
from rules_py.core import NumberOption

_OPERATIONS = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow"}
_MAY_FAIL = ("truediv", "floordiv", "mod", "pow")  # at some setting of a figure on their right


def _calculate(first: object, operation: str, *others: object) -> object:
    operands = [following(each) if isinstance(each, NumberOption) else each for each in (first, *others)]
    value = getattr(operator, operation)(*operands)
    is_plain_arithmetic = all(isinstance(each, int | float) for each in (*operands, value))
    if not is_plain_arithmetic or (operation in _MAY_FAIL and isinstance(operands[1], Quoted)):
        return as_in_the_book(value, house_rules_behind(operands))
    return derived(value, [CALCULATED, operation], operands) if house_rules_behind(operands) else value


def _marking(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def marked(*arguments: Any, **named: Any) -> Any:
        return as_in_the_book(
            function(*arguments, **named), house_rules_behind([*arguments, *named.values()])
        )

    return marked


class MarkingContext(Context):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        # For `_steering`: the house rules that an expression has read so far, and those behind each variable.
        self.read: set[str] = set()
        self.chosen_by: dict[str | None, set[str]] = {}

    def call(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        value = super().call(function, *arguments, **named)
        if house_rules_behind([value]):  # it follows by itself
            return value
        return as_in_the_book(value, house_rules_behind([*arguments, *named.values()]))


class Rewriter(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *arguments: Any, **named: Any) -> nodes.Node:
        node = super().generic_visit(node, *arguments, **named)
        if isinstance(node, nodes.Output):  # `{{ "×" ~ figure }}` prints each piece by itself
            node.nodes = [
                piece
                for each in node.nodes
                for piece in (each.nodes if isinstance(each, nodes.Concat) else [each])
            ]
        if isinstance(node, nodes.BinExpr) and node.operator in _OPERATIONS:
            first, rest = node.left, [nodes.Const(_OPERATIONS[node.operator]), node.right]
        elif isinstance(node, nodes.Neg):
            first, rest = node.node, [nodes.Const("neg")]
        else:
            return node
        return nodes.Filter(first, "_calculate", rest, [], None, None).set_lineno(node.lineno)


# `| int` is left alone, as the way to a plain number.
MARKING_FILTERS = {
    "_calculate": _calculate,
    **{name: _marking(FILTERS[name]) for name in ("abs", "float", "max", "min", "round", "sum")},
}
