"""What a template needs to draw one member."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from macros.features.builder.sheet import sheet_of
from macros.features.table.entries import Member
from macros.features.table.game_table import Buttons, Change
from rules_py.core import Character, Track

if TYPE_CHECKING:
    from macros.features.table.at_a_table import AtATable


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
    scores: list[tuple[str, int, bool]]
    to_spend: str
    newer_sheet: str  # its key on the shelf


def _newer_sheet(member: Member[Any], shelved: Mapping[str, Character]) -> str:
    """Somebody who came from a link is known by name, once the builder has shelved a change to them."""
    who = member.character
    if member.source:
        sheets = {member.source: shelved.get(member.source)}
    else:
        named = {} if member.is_foe or not who.name else shelved
        sheets = {key: each for key, each in named.items() if each.name == who.name}
    others = [key for key, each in sheets.items() if each and each.game == who.game and each != who]
    return others[0] if len(others) == 1 else ""


def seat_view(widget: "AtATable", member: Member[Any], shelved: Mapping[str, Character]) -> SeatView:
    rules, table, who, visit = widget.rules, widget.game_table(), member.character, widget.visit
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
    return SeatView(
        member,
        tracks,
        figures,
        at_top,
        left=min(shares, default=None),
        out=widget.out_words(member) if member.is_out(rules) else "",
        marks=[words for name, words in table.states.items() if figures.get(name)],
        entries={entry: sheet.about(entry) for entry in sheet.entries()} if sheet else {},
        buttons=table.buttons(member),
        changes=table.changes(member),
        scores=table.scores(member),
        to_spend="" if member.is_foe else table.to_spend(member),
        newer_sheet=_newer_sheet(member, shelved),
    )
