"""What a page needs in order to tell a returning reader that a rule has changed."""

from collections.abc import Mapping
from typing import Any

from macros.kit import Book
from macros.kit.for_features import checksum


def _figures_changed(book: Book, rule: str) -> str:
    """A rule's figures that are not as they were first released. A new house rule is no change."""
    first = book.editions.figures_under(book.editions.first)
    return " ".join(f"{each.name}={each.default}" for each in book.options_of([rule]) if each.name in first)


def rule_versions(book: Book, digests: Mapping[str, str]) -> dict[str, Any]:
    """For each rule, today's version, and then the earlier ones that say the same."""
    rules = {
        id: {
            "title": rule.title,
            "versions": [
                checksum(wording + _figures_changed(book, id), 6)
                for wording in book.editions.wordings_of(id, digests[id])
            ],
        }
        for id, rule in book.rules.items()
        if id in digests
    }
    return {"rules": rules, "errata": book.home("errata")[0] if "errata" in book.contents.homes else None}
