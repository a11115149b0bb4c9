"""Keeping a formula for odds from answering for a rule that a program has changed."""

from typing import Any

from rules_py.core._errors import RuleError
from rules_py.core._language import say

changed_functions: set[Any] = set()
"""The functions that have an edited copy in force on the workbench."""


def require_unchanged(*assumed: Any) -> None:
    """Refuse if any of these functions, or a method of any of these classes, has a changed copy in force."""
    for function in changed_functions:
        owners = (function.__qualname__, function.__qualname__.partition(".")[0])
        if any(each.__module__ == function.__module__ and each.__qualname__ in owners for each in assumed):
            raise RuleError(
                say(
                    "These exact odds cannot follow your copy of {function}, "
                    "so play it many times with compare() instead.",
                    function=function.__qualname__,
                )
            )
