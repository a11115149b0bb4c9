"""A result that a player sends to the table: the link to its draw or roll, with who made it and its cost."""

from collections.abc import Mapping
from typing import NamedTuple

from macros.features.builder import shelf
from macros.features.table.entries import LONGEST_SAID
from macros.kit import Book, Link
from macros.kit.for_features import FOR_TABLE, LINK_FROM, digest
from rules_py.core import Character, RuleError, json_files


class SentResult(NamedTuple):
    """A follow-up has the same `id`, a later `step`, and the whole `cost` so far. `sheet` is a digest.

    `figures` is where the sender's own tracks then stood.
    """

    id: str
    step: int
    name: str
    sheet: str
    said: str
    cost: Mapping[str, int]
    figures: Mapping[str, int]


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
    cost, figures = (
        {
            track: json_files.whole(figure, "A track’s figure")
            for track, figure in json_files.pairs(
                given.get(part, json_files.EMPTY_OBJECT), f"A result’s “{part}”"
            )
        }
        for part in ("cost", "figures")
    )
    step = json_files.whole(given.get("step", 0), "A result’s “step”")
    return SentResult(id, step, name, sheet, said, cost, figures)
