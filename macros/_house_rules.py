"""The house rules in the reader's words. What they do is in `rules_py`."""

from typing import NamedTuple

from rules_py import HouseRules
from rules_py.core import NumberOption


class Wording(NamedTuple):
    """One that takes a number has no `options`."""

    label: str
    rule: str
    why_open: str
    options: dict[str, str]


DEFAULT_RULES = HouseRules()
HOUSE_RULES = {
    name: Wording(option.label, option.rule, option.why, getattr(option, "values", {}))
    for name, option in HouseRules.options.items()
}
OPTIONS = {
    name: option.limit if isinstance(option, NumberOption) else option.samples()
    for name, option in HouseRules.options.items()
}


def described(rules: HouseRules, among: tuple[str, ...]) -> list[tuple[Wording, str]]:
    """Each of those house rules that differs from the book's, with its setting in words."""
    return [
        (HOUSE_RULES[name], HOUSE_RULES[name].options.get(str(value), str(value)))
        for name, value in rules.changes.items()
        if name in among
    ]
