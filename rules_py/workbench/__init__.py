"""Small helpers for a program on the workbench. In a terminal, a table or a chart is printed as text."""

from rules_py.workbench._changing import changed, compare, instead_of
from rules_py.workbench._showing import chart, table

__all__ = ["changed", "chart", "compare", "instead_of", "table"]
