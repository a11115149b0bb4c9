"""Arguments that are true or false."""

from rules_py.core import RuleError, quoted


def as_flag(given: object, name: str) -> bool:
    """Python would take the text "no" as true, so only True and False will do."""
    if not isinstance(given, bool):
        raise RuleError(f"{name} is true or false, not {quoted(given)}.")
    return given
