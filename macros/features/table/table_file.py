"""Reading and writing the table's entries. The manual's formats lay them out."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

import macros.features.builder.shelf as shelf
from macros.features.procedures.run import Clock
from macros.features.table.entries import CLOCK_SIZE, FOLDER, LONGEST_SAID, TALLY, Entry, TracksByMember
from macros.features.table.game_table import table_class
from macros.kit import Book
from macros.kit.for_features import LINE, LONGEST_LINK, is_in_this_book
from rules_py.core import (
    DEFAULT_RULES,
    Character,
    NumberField,
    RuleError,
    character_from,
    json_files,
    name_key,
    one_of,
    quoted,
    say,
    within,
)

FORMAT = 5
LARGEST_FILE = 100 * json_files.MEGABYTE

_TEXTS = ("game", "said", "who", "link", "does", "source", "report", "sent_as", "origin", "fact")
_PLAIN = {"game", "said", "who", "report", "origin", "fact"}
_PLAINEST = 40  # in objects
_TRACK = r"[\w-]{1,80}"
_DOES = ("leave", "clear", "end", "finish")
_KEYS = (*_TEXTS, "sets", "changes", "joins", "foe", "clocks")


@lru_cache(maxsize=8)
def track_names(book: Book, game: str) -> tuple[str, ...]:
    """Which tracks a foe has may depend on their figures, so each figure is tried at its highest."""
    table, samples = table_class(book, game), [book.characters[game]()]
    if kind := table.foe_class:
        samples += [kind(), *table.foes.values()]
        for name, field in kind.fields().items():
            if isinstance(field, NumberField):
                highest: dict[str, Any] = {name: field.limit.high}
                samples.append(replace(kind(), **highest))
    return (*dict.fromkeys(name for each in samples for name in each.tracks(DEFAULT_RULES)), TALLY)


def _other_tracks(figures: object, where: str, tracks: Collection[str]) -> list[str]:
    """Those that count an entry's uses, and any that the game has since lost. They are kept as they are."""
    known = {re.sub("[-_]", "", name) for name in tracks}
    names = (name for name, _ in json_files.pairs(figures, where) if re.fullmatch(_TRACK, name))
    return [name for name in names if re.sub("[-_]", "", name.lower()) not in known]


def _figures(found: object, where: str, tracks: Collection[str]) -> TracksByMember:
    return {
        name_key(member): {
            track: json_files.whole(figure, quoted(track))
            for track, figure in json_files.fields(
                figures, where, (*tracks, *_other_tracks(figures, where, tracks))
            ).items()
        }
        for member, figures in json_files.pairs(found, where)
    }


def _clock(found: object) -> Clock | None:
    if found is None:
        return None
    given = json_files.fields(found, say("A clock"), Clock._fields)
    name = json_files.line(given.get("name", ""), quoted("name"))
    if not 0 < len(name) <= LINE:
        raise RuleError(say("A clock needs a name, of up to {most} characters.", most=LINE))
    size, at = (json_files.whole(given.get(part, 0), quoted(part)) for part in ("size", "at"))
    clock = Clock(name, CLOCK_SIZE.check(size))
    return clock._replace(at=clock.limit.check(at))


def _arrival(book: Book, game: str, given: Mapping[str, Any]) -> Character | None:
    if "foe" in given:
        if "joins" in given:
            raise RuleError(say("An entry has “joins” or “foe”, and not both."))
        if not (kind := table_class(book, game).foe_class):
            raise RuleError(say("That game has no foes."))
        return shelf.within_limits(character_from(given["foe"], {game: kind}))
    joins = shelf.within_limits(character_from(given["joins"], book.characters)) if "joins" in given else None
    if joins and joins.game != game:
        raise RuleError(say("A character joins another game’s table."))
    return joins


def read_entry(book: Book, contents: object) -> Entry:
    given = json_files.fields(contents, say("An entry"), _KEYS)
    texts: dict[str, Any] = {
        field: json_files.line(given[field], quoted(field)) if field in given else "" for field in _TEXTS
    }
    if len(texts["link"]) > LONGEST_LINK or any(
        len(texts[field]) > LONGEST_SAID for field in _TEXTS if field != "link"
    ):
        raise RuleError(say("An entry is too long."))
    if texts["link"] and not is_in_this_book(texts["link"]):
        raise RuleError(say("An entry’s “link” leads out of this book."))
    game = one_of(book.names("character"), texts["game"], say("An entry’s “game”"))
    sets, changes = (
        _figures(given.get(field, json_files.EMPTY_OBJECT), quoted(field), track_names(book, game))
        for field in ("sets", "changes")
    )
    clocks = json_files.pairs(given.get("clocks", json_files.EMPTY_OBJECT), quoted("clocks"))
    does = texts["does"] and one_of(_DOES, texts["does"], quoted("does"))
    return Entry(
        **texts | {"game": game, "who": name_key(texts["who"]), "does": does},
        sets=sets,
        joins=_arrival(book, game, given),
        changes=changes,
        clocks={name_key(id): _clock(clock) for id, clock in clocks},
        is_foe="foe" in given,
    )


def _are_figures(found: Any, tracks: Collection[str]) -> bool:
    return all(
        track in tracks and type(figure) is int for each in found.values() for track, figure in each.items()
    )


def stored_entry(book: Book, text: str) -> Entry:
    """Most entries are only a draw or a change of figures, and a long log must not take long to read."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        given = json.loads(text) if text.count("{") < _PLAINEST and "[" not in text else {}
        sets, changes, link = given.pop("sets", {}), given.pop("changes", {}), given.pop("link", "")
        tracks = track_names(book, given["game"])
        if (
            given.keys() <= _PLAIN
            and len("".join(given.values())) <= LONGEST_SAID
            and (link == "" or (len(link) <= LONGEST_LINK and is_in_this_book(link)))
            and _are_figures(sets, tracks)
            and _are_figures(changes, tracks)
        ):
            return Entry(**given, link=link, sets=sets, changes=changes)
    return read_entry(book, json_files.parse(text))


def table_file(entries: Mapping[str, Entry]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "table": {key.removeprefix(FOLDER): entry.written() for key, entry in entries.items()},
    }


def entries_in(book: Book, contents: object) -> dict[str, Entry]:
    given = json_files.versioned(contents, say("A table"), "table", latest=FORMAT)
    entries = {}
    for key, entry in json_files.pairs(given.get("table"), quoted("table")):
        with within(say("Entry {key}", key=key[:32])):
            if not re.fullmatch(r"[0-9A-Za-z]{1,32}", key):
                raise RuleError(say("A key is up to 32 letters and digits."))
            entries[FOLDER + key] = read_entry(book, entry)
    return dict(sorted(entries.items()))


def for_link(entries: Iterable[Entry]) -> str:
    """A table's file, without the keys of anybody's shelf."""
    numbered = {f"{place:03}": entry._replace(source="") for place, entry in enumerate(entries)}
    return json_files.compact(table_file(numbered))
