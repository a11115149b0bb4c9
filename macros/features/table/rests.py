"""What a rest does to those at the table."""

from collections.abc import Iterable
from typing import Any

from macros.features.table.entries import RESTED, Entry, Member, TracksByMember
from macros.features.table.game_records import Change
from macros.features.table.game_table import GameTable
from macros.features.table.open_log import OpenLog
from macros.features.table.wording import as_sentence, standing_at
from macros.kit import say
from rules_py.core import Rest


def after_rests(
    members: Iterable[Member[Any]], rests: Iterable[Rest], table: GameTable[Any]
) -> TracksByMember:
    """Foes are not healed, since it is the party that rests. Only their states pass."""
    rules, rests = table.rules, list(rests)
    sets: dict[str, dict[str, int]] = {}
    for member in members:
        figures = member.figures(rules)
        changed: dict[str, int] = {}
        for rest in rests:
            changed |= member.character.after_rest(rest, figures | changed, rules)
        if member.is_foe:
            changed = {name: figure for name, figure in changed.items() if name in table.states}
        if changed or not member.is_foe:
            sets[member.id] = changed
    return sets


def resting_now(open_log: OpenLog, rest: str) -> str:
    """The fact of taking a rest alone. It is another once any of the game's own clocks has moved."""
    clocks, own = open_log.log.party().clocks, open_log.game_table().clocks
    return " ".join([RESTED, rest, *(str(clocks[id].at if id in clocks else 0) for id in own)])


def has_rested(open_log: OpenLog, member: Member[Any], rest: str) -> bool:
    return open_log.log.party().rested.get(member.id) == resting_now(open_log, rest)


def changes_open_to(open_log: OpenLog, member: Member[Any]) -> dict[str, Change]:
    changes = open_log.game_table().changes(member).items()
    return {id: each for id, each in changes if not (each.rest and has_rested(open_log, member, each.rest))}


def party_rests(open_log: OpenLog, id: str) -> Entry:
    """It names whom the rest has changed, and passes over anyone who has just taken it alone."""
    table, members = open_log.game_table(), open_log.members.values()
    rest = open_log.visit.book.characters[open_log.game].rests[id]
    sets, said = dict(after_rests(members, [rest], table)), [as_sentence(rest.words)]
    for member in open_log.log.party().players:
        before, tracks = member.figures(table.rules), member.character.tracks(table.rules)
        if has_rested(open_log, member, id):
            sets[member.id] = {name: now for name, now in sets[member.id].items() if name in table.states}
            said.append(say("{name} has had it already.", name=member.name))
        said += [
            standing_at(member.name, tracks[name].label, now)
            for name, now in sets[member.id].items()
            if now != before[name] and name not in table.states
        ]
    return Entry(open_log.game, " ".join(said), sets=sets)
