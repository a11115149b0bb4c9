"""A result that a player sends to the table: the link to its draw or roll, with who made it and its cost."""

from collections.abc import Mapping
from typing import NamedTuple

import macros.features.builder.shelf as shelf
from macros.features.table.entries import LONGEST_SAID
from macros.kit import Book, Link
from macros.kit.for_features import FOR_TABLE, LINK_FROM, checksum
from rules_py.core import Character, RuleError, json_files, quoted, say

MOST_EARLIER = 20


class SentResult(NamedTuple):
    """A follow-up has the same `id`, a later `step`, and the whole `cost` so far. `sheet` is a digest.

    `figures` is where the sender's own tracks then stood. `earlier` has the cost of each result before it
    since their last rest, by id, in case one was never sent.
    """

    id: str
    step: int
    name: str
    sheet: str
    said: str
    cost: Mapping[str, int]
    figures: Mapping[str, int]
    earlier: Mapping[str, Mapping[str, int]] = {}


def sheet_digest(character: Character) -> str:
    return checksum(shelf.compact(character))


def with_result(book: Book, address: str, result: SentResult) -> str:
    page, _, fragment = address.partition("#")
    link = book.links.read(fragment)
    inputs = {name: text for name, text in link.inputs.items() if name != LINK_FROM}
    inputs[FOR_TABLE] = json_files.compact({name: each for name, each in result._asdict().items() if each})
    return f"{page}#{book.links.write(link._replace(inputs=inputs))}"


def result_in(link: Link) -> SentResult | None:
    if FOR_TABLE not in link.inputs:
        return None
    given = json_files.fields(json_files.parse(link.inputs[FOR_TABLE]), quoted(FOR_TABLE), SentResult._fields)
    id, name, sheet, said = (
        json_files.line(given.get(part, ""), quoted(part)) for part in ("id", "name", "sheet", "said")
    )
    if not 0 < len(id) <= LONGEST_SAID:
        raise RuleError(say("Its result has no id."))
    cost, figures = (_figures(given.get(part, json_files.EMPTY_OBJECT)) for part in ("cost", "figures"))
    earlier = json_files.pairs(given.get("earlier", json_files.EMPTY_OBJECT), quoted("earlier"))
    step = json_files.whole(given.get("step", 0), quoted("step"))
    costs = {id[:LONGEST_SAID]: _figures(each) for id, each in earlier[-MOST_EARLIER:] if id}
    return SentResult(id, step, name, sheet, said, cost, figures, costs)


def _figures(found: object) -> dict[str, int]:
    pairs = json_files.pairs(found, quoted("figures"))
    return {track: json_files.whole(figure, quoted(track)) for track, figure in pairs}
