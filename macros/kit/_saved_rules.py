"""The reader's own house rules, which hold throughout the book."""

from typing import NamedTuple

from macros.kit._book import Book
from macros.kit._changes import choices_in
from macros.kit._inputs import shortened
from macros.kit._records import KindOfRecord
from macros.kit._visit import Visit
from rules_py.core import DEFAULT_RULES, Rules, json_files, quoted, say

RULES_KEY = "house-rules"
_ONLY_KEY_OF_OLD = f"{RULES_KEY}/before"  # edition 0.1.0 kept one
_MOST_REPLACED = 20


class RuleSet(NamedTuple):
    name: str = ""
    rules: Rules = DEFAULT_RULES

    def file(self) -> str:
        return json_files.written({"format": 1, "name": self.name, "house_rules": self.rules.changes})


def read_rule_set(book: Book, file: str | bytes) -> RuleSet:
    given = json_files.versioned(json_files.parse(file), say("A set of house rules"), "name", "house_rules")
    chosen = json_files.fields(
        given.get("house_rules", json_files.EMPTY_OBJECT), quoted("house_rules"), book.options
    )
    choices = {
        name: json_files.line(value, name)
        if isinstance(value, str)
        else json_files.whole(value, quoted(name))
        for name, value in chosen.items()
    }
    return RuleSet(
        shortened(json_files.line(given.get("name", ""), quoted("name"))), book.house_rules(choices)
    )


IN_FORCE = KindOfRecord(
    RULES_KEY, read_rule_set, RuleSet.file, lambda _: say("house rules"), lambda _: say("your house rules")
)
EARLIER_RULES = KindOfRecord(
    f"{RULES_KEY}/",
    read_rule_set,
    RuleSet.file,
    lambda count: say(
        "{count} earlier set of house rules", "{count} earlier sets of house rules", count=count
    ),
)


def saved_rules(visit: Visit) -> RuleSet:
    if visit.borrowed_rules is not None:
        return RuleSet(rules=visit.book.house_rules(choices_in(visit.borrowed_rules)))
    return IN_FORCE.at(visit) or RuleSet()


def replaced_rules(visit: Visit) -> dict[str, RuleSet]:
    """The sets that were in force before this one, by their keys, the latest first."""
    found = EARLIER_RULES.all(visit).items()
    return dict(sorted(found, key=lambda pair: (pair[0] != _ONLY_KEY_OF_OLD, pair[0]), reverse=True))


def _is_unread(visit: Visit) -> bool:
    return visit.storage.get(RULES_KEY) is not None and IN_FORCE.at(visit) is None


def unread_rules(visit: Visit) -> int:
    """How many sets are stored that this edition cannot read."""
    return _is_unread(visit) + len(EARLIER_RULES.unread(visit))


def replace_rules(visit: Visit, chosen: RuleSet) -> None:
    """The set that goes is kept among the earlier ones."""
    old = saved_rules(visit)
    for place, (key, each) in enumerate(replaced_rules(visit).items(), 1):
        if each in (old, chosen) or place >= _MOST_REPLACED:
            visit.storage.put(key, None)
    if old not in (RuleSet(), chosen):
        EARLIER_RULES.add(visit, old)
    amend_rules(visit, chosen)


def amend_rules(visit: Visit, chosen: RuleSet) -> None:
    if _is_unread(visit):
        visit.storage.put(visit.new_key(EARLIER_RULES.place), visit.storage.get(RULES_KEY))
    IN_FORCE.put(visit, RULES_KEY, None if chosen == RuleSet() else chosen)
