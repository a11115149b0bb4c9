"""Arithmetic that a page does on a figure. Recipes name this function, so the browser does it again."""

import operator

from rules_py.core import Rules


def calculated(rules: Rules, operation: str, *operands: float) -> object:
    return getattr(operator, operation)(*operands)
