"""What `game.yml` says of each of its rules, as paragraphs, which the errata compare between editions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from macros.kit.for_features import WITHIN
from rules_py.declared import id_of
from site_build.declaring.declaration import DeclaredRule

# The errata have a figure's setting already, and the rest decides no result.
_NOT_OF_A_RULE = ("title", "language", "look", "figures")
_NOT_SAID = ("title", "rule")


def _in_a_line(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {_within_a_line(each)}".strip() for name, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_within_a_line, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A struck-out `=` beside a `<` could not be seen.
    return str(value).replace("<=", "≤").replace(">=", "≥").replace("!=", "≠")


def _within_a_line(value: Any) -> str:
    return f"({_in_a_line(value)})" if value and isinstance(value, Mapping | list) else _in_a_line(value)


def _paragraphs(settings: Mapping[str, Any]) -> Iterator[str]:
    """One for each setting, or for each of its parts, such as a band."""
    for name, value in settings.items():
        label = name.replace("_", " ").capitalize()
        if name in _NOT_SAID:
            continue
        if isinstance(value, Mapping):
            yield from (f"{label}{WITHIN}{part}: {_in_a_line(each)}" for part, each in value.items())
        elif isinstance(value, list) and all(isinstance(each, Mapping) for each in value):
            for each in value:
                rest = _in_a_line({key: each[key] for key in each if key != "name"})
                yield (f"{label}{WITHIN}{each['name']}" if "name" in each else label) + (rest and f": {rest}")
        else:
            yield f"{label}: {_in_a_line(value)}"


def texts_of(data: Mapping[str, Any], rules: Mapping[str, DeclaredRule]) -> dict[str, list[str]]:
    """What is no one rule's goes to the character's, or else to the first."""
    texts = defaultdict[str, list[str]](list)
    first = next(iter(rules), "")
    of_character = next((id for id, rule in rules.items() if rule.widget == "builder"), first)
    for section, value in data.items():
        if section in ("rolls", "packs"):
            for name, each in value.items():
                settings = each if isinstance(each, Mapping) else {"cards": each}
                ids = [f"{id_of(name)}-pack"] * (section == "packs") + [id_of(name)]
                texts[next((id for id in ids if id in rules), first)] += _paragraphs(settings)
        elif section in ("dice", "python"):
            settings = value if isinstance(value, Mapping) else {section: value}
            texts[first] += _paragraphs(settings)
        elif section not in _NOT_OF_A_RULE:
            is_own = (section in rules or section == "character") and isinstance(value, Mapping)
            owner = section if section in rules else of_character
            texts[owner] += _paragraphs(value if is_own else {section: value})
    return {id: texts[id] for id in rules}
