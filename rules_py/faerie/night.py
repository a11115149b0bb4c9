"""The clock that a mission runs on (faerie-night)."""

from rules_py.core import Rules, figure

NIGHT_HOURS = figure("night_hours", 8, between=(1, 24), rule="faerie-night", label="Hours in a night")


def hours_taken(rest: str) -> int:
    """A scene takes an hour of the night, and so does an hour's rest."""
    if rest in ("scene", "hour"):
        return 1
    return 0


def is_dawn(hours_gone: int, rules: Rules) -> bool:
    """When the night's last hour has gone, it is dawn, and the Way shuts."""
    return hours_gone >= rules[NIGHT_HOURS]
