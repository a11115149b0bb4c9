"""A result that a player sends to the table: the link to its draw or roll, with who made it and its cost."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from macros.features.builder import shelf
from macros.features.table.entries import LONGEST_SAID, Member
from macros.kit import Book, Link
from macros.kit.for_features import FOR_TABLE, LINK_FROM, digest
from rules_py.core import Character, RuleError, json_files


class SentResult(NamedTuple):
    """A follow-up has the same `id`, a later `step`, and the whole `cost` so far. `sheet` is a digest."""

    id: str
    step: int
    name: str
    sheet: str
    said: str
    cost: Mapping[str, int]


def sheet_digest(character: Character) -> str:
    return digest(shelf.compact(character))


def with_result(book: Book, address: str, result: SentResult) -> str:
    page, _, fragment = address.partition("#")
    link = book.links.read(fragment)
    inputs = {name: text for name, text in link.inputs.items() if name != LINK_FROM}
    inputs[FOR_TABLE] = json_files.compact(result._asdict())
    return f"{page}#{book.links.write(link._replace(inputs=inputs))}"


def result_in(link: Link) -> SentResult | None:
    if FOR_TABLE not in link.inputs:
        return None
    given = json_files.fields(json_files.parse(link.inputs[FOR_TABLE]), "A result", SentResult._fields)
    id, name, sheet, said = (
        json_files.line(given.get(part, ""), f"A result’s “{part}”")
        for part in ("id", "name", "sheet", "said")
    )
    if not 0 < len(id) <= LONGEST_SAID:
        raise RuleError("Its result has no id.")
    costs = json_files.pairs(given.get("cost", json_files.EMPTY_OBJECT), "A result’s “cost”")
    cost = {track: json_files.whole(more, "A cost") for track, more in costs}
    return SentResult(
        id, json_files.whole(given.get("step", 0), "A result’s “step”"), name, sheet, said, cost
    )


def sent_by(member: Member[Any], id: str, step: int, said: str, cost: Mapping[str, int]) -> SentResult:
    return SentResult(id, step, member.name, sheet_digest(member.character), said, cost)
