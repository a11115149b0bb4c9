"""Which of a backup's keys can be added to a browser's own, and what has to be left."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from macros.features.backup.contents import everything, fights_under_way, held_by, records_of
from macros.kit import Book, Visit, say
from macros.kit.for_features import STATES, KindOfRecord, Slot

_SHORTEST_ID = 12  # any shorter end of a key is a plain word


class Addition(NamedTuple):
    """`left` has a sentence for each thing that the backup has, and that is not taken."""

    taken: dict[str, str]
    left: list[str]


def _id_of(key: str) -> str:
    return key.rpartition("/")[2]


def _carries_on(longer: Mapping[str, str], log: Mapping[str, str]) -> bool:
    last = max(log, default="")
    return log.items() <= longer.items() and all(key > last for key in longer.keys() - log.keys())


def _differing(book: Book, record: KindOfRecord[Any], texts: list[str]) -> list[str]:
    values = [record.value_in(book, text) for text in texts]
    if record.name and None not in values:
        names = list(dict.fromkeys(map(record.name, values)))
    else:
        names = [record.counted(len(texts))] if record.counted and texts else []
    return [
        say("The backup has another version, and yours stays as it is: {what}.", what=name) for name in names
    ]


def addition(mine: Visit, theirs: Visit) -> Addition:
    taken: dict[str, str] = {}
    left: list[str] = []
    unclaimed, left_ids, is_log_left = everything(theirs), set[str](), False
    for record in records_of(mine.book):
        own, offered = held_by(record, mine), held_by(record, theirs)
        if record is STATES:
            continue
        for key in offered:
            del unclaimed[key]
        if record.added == "joined" or (record.added == "log" and _carries_on(offered, own)):
            taken |= {key: text for key, text in offered.items() if own.get(key) != text}
        elif record.added == "log" and offered:
            # Two logs that were shuffled together would add up to neither party.
            is_log_left = True
            if record.counted and (count := sum(own.get(key) != text for key, text in offered.items())):
                what = record.counted(count)
                left.append(
                    say("The backup’s log differs from yours, so adding leaves out {what}.", what=what)
                )
        elif record.added == "each":
            taken |= {key: text for key, text in offered.items() if key not in own}
            differing = {key: text for key, text in offered.items() if own.get(key, text) != text}
            left += _differing(mine.book, record, list(differing.values()))
            left_ids.update(_id_of(key) for key in differing if len(_id_of(key)) >= _SHORTEST_ID)

    # The rest is widgets' states and settings. Any of them may rest on a log, or on a thing that it names.
    taken_ids, fights = set(map(_id_of, taken)), fights_under_way(theirs)
    in_use = {Slot.at(key).called("") for key in held_by(STATES, mine)}
    for key, text in unclaimed.items():
        is_mine = mine.storage.peek(key) is not None or (
            STATES.holds(key) and Slot.at(key).called("") in in_use
        )
        is_at_odds = (is_log_left and _id_of(key) not in taken_ids) or any(
            id in key or id in text for id in left_ids
        )
        if not (is_mine or is_at_odds):
            taken[key] = text
        elif key in fights and mine.storage.peek(key) != text:
            left.append(
                say(
                    "Adding leaves out this fight, which may not agree with what you have: {fight}",
                    fight=fights[key],
                )
            )
    return Addition(taken, left)
