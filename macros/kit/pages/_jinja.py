"""Jinja, as pages are drawn with it."""

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame

from macros.kit.pages import _arithmetic
from macros.kit.pages._heading_ids import HeadingIds
from macros.kit.pages._nesting import NestCalls, nested
from macros.kit.pages._steering import STEERING_FILTERS, MarkChoices


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        node = MarkChoices().visit(_arithmetic.Rewriter().visit(NestCalls().visit(node)))
        super().visit_Template(node.set_environment(self.environment), frame)


def set_up_for_pages(jinja: Environment) -> None:
    jinja.code_generator_class, jinja.context_class = _Generator, _arithmetic.MarkingContext
    jinja.filters.update(_arithmetic.MARKING_FILTERS, **STEERING_FILTERS, _nested=nested)
    jinja.add_extension(HeadingIds)
