"""What a template needs to draw one member."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from macros.features.builder.sheet import sheet_of
from macros.features.table.entries import Member
from macros.features.table.game_records import Buttons, Change
from macros.features.table.open_log import OpenLog
from macros.features.table.rests import changes_open_to
from macros.features.table.seating import seat_of
from macros.features.table.sheet_in_play import Belongings, belongings, foes_fields, worked_out_in_words
from rules_py.core import Character, Track


class SeatView(NamedTuple):
    """`left` is the share that remains of the track that would put them out, if one would."""

    member: Member[Any]
    tracks: dict[str, Track]
    figures: dict[str, int]
    out_at_top: list[str]
    left: float | None
    out: str
    marks: list[str]
    entries: dict[str, str]
    buttons: list[Buttons]
    changes: dict[str, Change]
    about: str
    scores: list[tuple[str, int, bool]]
    to_spend: str
    newer_sheet: str  # its key on the shelf
    switches: dict[str, str]  # the words of each state that has a button
    card: list[tuple[str, str]]
    belongings: list[Belongings]
    uses: dict[str, Track]


def _newer_sheet(
    member: Member[Any], members: Collection[Member[Any]], shelved: Mapping[str, Character]
) -> str:
    """The key of the one changed sheet on the shelf that would take this member's seat."""
    who = member.character
    likely = (
        Member("", sheet, source=key)
        for key, sheet in shelved.items()
        if sheet.game == who.game and (key == member.source or sheet.name == who.name)
    )
    keys = [each.source for each in likely if each.character != who and seat_of(each, members) is member]
    return keys[0] if len(keys) == 1 else ""


def seat_view(open_log: OpenLog, member: Member[Any], shelved: Mapping[str, Character]) -> SeatView:
    table = open_log.game_table()
    rules, who, visit = table.rules, member.character, table.visit
    every, figures = who.tracks(rules), member.figures(rules)
    tracks = {name: track for name, track in every.items() if name not in table.states}
    fresh = {name: track.start for name, track in every.items()}
    at_top = [name for name, track in tracks.items() if who.is_out(fresh | {name: track.limit.high}, rules)]
    shares = (
        (limit.high - figures[name] if name in at_top else figures[name] - limit.low)
        / max(1, limit.high - limit.low)
        for name, (_, limit, *_) in tracks.items()
        if name in at_top or who.is_out(fresh | {name: limit.low}, rules)
    )
    sheet = None if member.is_foe else sheet_of(who, rules, visit.book, visit.page)
    lists = list(belongings(member))
    listed = {entry for each in lists for entry, _ in each.entries}
    about = {entry: sheet.about(entry) for entry in sheet.entries()} if sheet else {}
    return SeatView(
        member,
        tracks,
        figures,
        at_top,
        left=min(shares, default=None),
        out=table.out_words_for(member) if member.is_out(rules) else "",
        marks=table.marks(member),
        entries={entry: words for entry, words in about.items() if words or entry not in listed},
        buttons=table.buttons(member),
        changes=changes_open_to(open_log, member),
        about=table.about(member),
        scores=table.scores(member),
        to_spend="" if member.is_foe else table.to_spend(member),
        newer_sheet="" if member.is_foe else _newer_sheet(member, table.members.values(), shelved),
        switches={name: words for name, words in table.switches().items() if name in every},
        card=[*worked_out_in_words(member, rules), *(foes_fields(member, rules) if member.is_foe else ())],
        belongings=lists,
        uses={name: track for name, track in member.tracks(rules).items() if name not in every},
    )
