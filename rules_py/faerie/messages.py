"""What a player is told about a faerie who breaks a rule."""

from collections.abc import Iterable

from rules_py.core import listed, quoted


def no_such_court(given: str, courts: Iterable[str]) -> str:
    unknown = f"There is no court {quoted(given)}. " if given else ""
    return f"{unknown}Choose a court: {listed(court.title() for court in courts)}."


def unequal(merits: int, flaws: int) -> str:
    more, fewer = ("flaw", "merit") if merits > flaws else ("merit", "flaw")
    return (
        f"Merits count {merits} and flaws {flaws}, and they must be equal. Add a {more}, or drop a {fewer}."
    )
