"""Words that a figure chose, by an `if`, a `for`, an index or a filter, are marked as the book's.

They cannot follow the reader's house rules. The mark goes at the end of their paragraph, list or table, since
anywhere within one it might break the Markdown.
"""

import re
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.visitor import NodeTransformer

from macros.kit.pages._arithmetic import MARKING_FILTERS, MarkingContext
from macros.kit.pages._quoting import house_rules_behind, mark_of_the_book
from rules_py.core import NumberOption

_BREAK = re.compile(r"\n\n(?![\s:]|[-+*] |\d+[.)] )")
_VALUES = (nodes.Name, nodes.Getattr, nodes.Getitem, nodes.Call)
_ON_THE_PAGE = ""  # in place of the name of a variable


def _behind(value: object) -> frozenset[str]:
    """A list of figures chooses nothing, since each of them follows when it is printed."""
    return frozenset([value.name]) if isinstance(value, NumberOption) else house_rules_behind([[value]])


@pass_context
def _read(context: MarkingContext, value: object, variable: str | None) -> object:
    context.read |= _behind(value) | context.chosen_by.get(variable, set())
    return value


@pass_context
def _chose(context: MarkingContext, value: object, where: str, is_a_test: bool) -> object:
    read, context.read = context.read, set()
    earlier = context.chosen_by.get(where, set()) if where == _ON_THE_PAGE else set()
    context.chosen_by[where] = earlier | read if is_a_test or not _behind(value) else earlier
    return value


@pass_context
def _used(context: MarkingContext, value: object, variable: str) -> object:
    context.chosen_by.setdefault(_ON_THE_PAGE, set()).update(context.chosen_by.get(variable, ()))
    return value


@pass_context
def _mark(context: MarkingContext, tag: str) -> str:
    reads = context.chosen_by.pop(_ON_THE_PAGE, None)
    return ("\n\n" if tag == "div" else "") + mark_of_the_book(tag, reads) if reads else ""


STEERING_FILTERS = {each.__name__: each for each in (_read, _chose, _used, _mark)}


def _through(name: str, node: nodes.Node, *given: object) -> nodes.Filter:
    return nodes.Filter(node, name, [*map(nodes.Const, given)], [], None, None, lineno=node.lineno)


class _Reads(NodeTransformer):
    """Has an expression tell of each figure in it, but for those that it only lists or makes plain."""

    def generic_visit(self, node: nodes.Node, *arguments: Any, **named: Any) -> nodes.Node:
        is_compared = bool(named) or isinstance(node, nodes.Compare)
        if (isinstance(node, nodes.Filter) and node.name == "int") or (
            isinstance(node, nodes.Literal) and not is_compared
        ):
            return node
        node = super().generic_visit(node, **({"is_compared": True} if is_compared else {}))
        variable = node.name if isinstance(node, nodes.Name) else None
        return _through("_read", node, variable) if isinstance(node, _VALUES) else node


def _watched(node: nodes.Node, where: str = _ON_THE_PAGE, *, is_a_test: bool = True) -> nodes.Filter:
    return _through("_chose", _Reads().visit(node), where, is_a_test)


class MarkChoices(NodeTransformer):
    def __init__(self) -> None:
        self._variables: set[str] = set()

    def generic_visit(self, node: nodes.Node, *arguments: Any, **named: Any) -> nodes.Node:
        match node:
            case nodes.Assign(target=nodes.Name(name=variable)):
                self._variables.add(variable)
                node.node = _watched(node.node, variable, is_a_test=isinstance(node.node, nodes.CondExpr))
            case nodes.Name(ctx="load") if node.name in self._variables:
                return _through("_used", node, node.name)
            case nodes.Filter(name="_chose"):
                return node
            case nodes.Filter() if node.node and node.name not in (*MARKING_FILTERS, "_nested"):
                return _watched(node, is_a_test=False)
            case nodes.Getitem() if not isinstance(node.arg, nodes.Const):
                return _watched(node, is_a_test=False)
            case nodes.If() | nodes.CondExpr():
                node.test = _watched(node.test)
            case nodes.For():
                node.iter, node.test = _watched(node.iter), node.test and _watched(node.test)
        return super().generic_visit(node)

    def visit_Template(self, node: nodes.Template) -> nodes.Node:  # noqa: N802
        """A text of one paragraph, such as an entry of the glossary, has its mark within the line."""
        self.generic_visit(node)
        tag = "span"
        for output in (each for each in node.body if isinstance(each, nodes.Output)):
            for place, piece in reversed(list(enumerate(output.nodes))):
                if isinstance(piece, nodes.TemplateData) and (found := _BREAK.search(piece.data)):
                    tag, halves = "div", (piece.data[: found.start()], piece.data[found.start() :])
                    before, after = (nodes.TemplateData(half, lineno=piece.lineno) for half in halves)
                    mark = _through("_mark", nodes.Const(tag, lineno=piece.lineno))
                    output.nodes[place : place + 1] = [before, mark, after]
        node.body.append(nodes.Output([_through("_mark", nodes.Const(tag, lineno=1))], lineno=1))
        return node
