"""Following a folder's pages and headings from one record to the next, when they have been renamed.

This never goes to the browser.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from macros.features.errata.records import EditionRecord, RuleRecord
from macros.kit.for_features import top_of_page

_Rules = Mapping[str, RuleRecord]
_Texts = Mapping[str, Iterable[str]]


def _matched(gone: _Texts, come: _Texts) -> dict[str, str]:
    """For each that has gone, a new one that has most of its text, counting what no other new one has."""
    holders = defaultdict(set)
    for id, text in come.items():
        for paragraph in text:
            holders[paragraph].add(id)
    found: dict[str, str] = {}
    for id, text in gone.items():
        shared, whole = Counter[str](), 0
        for paragraph in dict.fromkeys(text):
            if len(held_by := holders[paragraph]) < 2:
                shared.update(dict.fromkeys(held_by, len(paragraph)))
                whole += len(paragraph)
        for new, length in shared.most_common(1):
            if 2 * length >= whole:
                found.setdefault(new, id)
    return {old: new for new, old in found.items()}


def _pages_only_in(rules: _Rules, other: _Rules) -> _Texts:
    pages = defaultdict[str, list[str]](list)
    for id, rule in rules.items():
        if (page := top_of_page(id)) and page not in other:
            pages[page] += rule.text
    return pages


def _new_ids(old: _Rules, new: _Rules) -> dict[str, str]:
    """A page is followed first, and takes its headings with it. Any that are left are followed singly."""
    pages = _matched(_pages_only_in(old, new), _pages_only_in(new, old))
    ids = {id: pages.get(page := top_of_page(id), page) + id.removeprefix(page) for id in old}
    gone = {id: old[id].text for id in old if top_of_page(id) and ids[id] not in new}
    kept = set(ids.values())
    return ids | _matched(gone, {id: new[id].text for id in new if top_of_page(id) and id not in kept})


def under_latest_ids(records: Sequence[EditionRecord]) -> list[EditionRecord]:
    """The same records, in which each heading has the id that it has in the last."""
    found = list(records[-1:])
    for record in reversed(records[:-1]):
        ids = _new_ids(record.rules, found[0].rules)
        found.insert(0, record._replace(rules={ids[id]: rule for id, rule in record.rules.items()}))
    return found


def former_ids(records: Sequence[EditionRecord]) -> dict[str, list[str]]:
    """For each heading of the last record that has been renamed, the ids that it had."""
    latest: dict[str, str] = {}
    for record, next_one in zip(records, under_latest_ids(records)[1:], strict=False):
        latest |= _new_ids(record.rules, next_one.rules)
    found = defaultdict(list)
    for old, new in latest.items():
        if old != new and old not in records[-1].rules:
            found[new].append(old)
    return found
