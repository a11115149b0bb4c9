"""The saved cards of a pack that stays dealt. It is apart from the roller, which a backup does not need."""

from macros.kit._book import Book
from macros.kit._records import KindOfRecord
from rules_py.core import json_files, quoted, say

# The place and the name of each card that is out. By its name it is found again if the pack is rewritten.
CardsOut = list[tuple[int, str]]


def _read(_: Book, text: str) -> CardsOut:
    where = quoted("dealt")
    cards = json_files.fields(json_files.parse(text), say("The file"), ("dealt",)).get("dealt")
    return [
        (json_files.whole(place, where), json_files.text(name, where))
        for place, name in json_files.pairs(cards, where)
    ]


PACKS = KindOfRecord(
    "pack/",
    _read,
    lambda out: json_files.compact({"dealt": dict(out)}),
    counted=lambda count: say("{count} pack of cards", "{count} packs of cards", count=count),
)
