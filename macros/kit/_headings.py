"""A folder's headings, each of which is a rule.

There may be thousands, so the book's script holds none. A page carries those that its widgets need.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from macros.kit._book import Book
from macros.kit._game import Rule

WITHIN = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "
"""Stands in a heading's title, after the title of its page."""

_ID = re.compile(r"(p[0-9a-f]{10})(-[0-9a-f]{8})?")


class Heading(NamedTuple):
    """`page` is an address as MkDocs writes it, and `digest` is of the text under the heading.

    `was` has the other ids that it had in released editions, and its digest if that is enough to know it by.
    """

    title: str
    page: str
    anchor: str
    digest: str
    was: Sequence[str] = ()


def top_of_page(rule: str) -> str:
    """The id of the rule with which a heading's page begins. A rule that is no heading has none."""
    return found[1] if (found := _ID.fullmatch(rule)) else ""


def with_headings(book: Book, headings: Mapping[str, Heading]) -> tuple[Book, dict[str, str]]:
    """The same book with these among its rules, and the digest of each one's text."""
    rules = {id: Rule(title, page, (), True, anchor) for id, (title, page, anchor, *_) in headings.items()}
    whole = Book(book.contents, rules, book.games)
    whole.renamed = {old: id for id, heading in headings.items() for old in heading.was}
    return whole, {id: heading.digest for id, heading in headings.items()}


@lru_cache(maxsize=2)  # the margin and one other widget may each have their own
def with_headings_in(book: Book, text: str) -> tuple[Book, dict[str, str]]:
    return with_headings(book, {id: Heading(*each) for id, each in json.loads(text).items()})
