"""A draw or a roll for someone at the table. The log keeps a link to it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from macros.features.table.costs import cost_to
from macros.features.table.entries import Entry, Member
from macros.features.table.game_records import Attempt, Contestant, Replay
from macros.features.table.game_table import GameTable
from macros.features.table.open_log import LogPart
from macros.kit import Link, say
from macros.kit.for_features import FOR_TABLE
from rules_py.core import RuleError

_FOLLOWING_UP = ("follow_up", "follow_up_contest", "follow_up_on", "choose")


class Latest(NamedTuple):
    key: str
    entry: Entry
    replay: Replay | None
    is_last: bool


class Attempts(LogPart):
    def chosen(self, choice: str, then: Mapping[str, Any] = {}) -> Contestant[Any]:
        """`choice` is a row's kind, a place in it or nothing, and a member's id. `then` has settings."""
        kind, place, id = choice.split("=", 2)
        member, table = self.open_log.member(id), self.open_log.game_table()
        table.settings = {**table.settings, **then}
        if member.is_out(self.rules):
            out = table.out_words_for(member)
            raise RuleError(say("{name} cannot try anything just now: {state}.", name=member.name, state=out))
        rows = [row for row in table.buttons(member) if row.kind == kind]
        if not any(int(place) < len(row.words) if place else row.otherwise for row in rows):
            raise RuleError(say("{name} has a new sheet. Choose again.", name=member.name))
        return Contestant(member, kind, int(place) if place else None, dict(table.settings))

    def on_try(self, choice: str) -> None:
        self.form.refuse_errors()
        member, kind, place, _ = self.chosen(choice)
        self.record(member, self.open_log.game_table().attempt(member, kind, place))
        self.clear_inputs()

    def clear_inputs(self) -> None:
        for name in self.open_log.game_table().for_one_attempt:
            self.form.set(name, self.form.inputs[name].default)

    def on_spend(self, key: str) -> None:
        log, table = self.open_log.log, self.open_log.game_table()
        if not (entry := log.entries.get(key)) or key != log.party().latest_links.get(entry.who):
            return
        member, link = self.open_log.member(entry.who), self.visit.book.links.read(entry.link)
        if not ((replay := self._replay(member, entry)) and replay.offer):
            raise RuleError(say("Nothing more can be spent on that."))
        if sides := self._sides(entry):
            self.record_contest(sides, table.follow_up_contest(sides, link), entry.report)
        else:
            self.record(member, table.follow_up(member, link), follows=entry)

    def _open_replay(self, key: str) -> tuple[Entry, Replay] | None:
        """That entry, if it is the latest of somebody who is still here."""
        log, members = self.open_log.log, self.open_log.members
        entry = log.entries.get(key)
        if not (entry and entry.who in members and key == log.party().latest_links.get(entry.who)):
            return None
        return (entry, replay) if (replay := self._replay(members[entry.who], entry)) else None

    def on_choose(self, value: str) -> None:
        """`value` is an entry's key, and the id of a choice after its throw."""
        key, _, choice = value.partition("=")
        if not ((found := self._open_replay(key)) and choice in found[1].choices):
            raise RuleError(say("That choice is no longer open."))
        member, link = self.open_log.member(found[0].who), self.visit.book.links.read(found[0].link)
        target = self.open_log.members.get(found[1].target)
        attempt = self.open_log.game_table().choose(member, link, choice, target)
        entry = self.entry_of(member, attempt, found[0])
        if target and attempt.sets_on_target:
            entry = entry._replace(sets={**entry.sets, target.id: attempt.sets_on_target})
        self.show(entry)
        self.visit.name_step(attempt.said, quietly=True, final=True, since=key)

    def waiting_for_target(self, key: str) -> Entry | None:
        found = self._open_replay(key)
        return found[0] if found and found[1].takes_target else None

    def on_shuffle(self, pack: str) -> None:
        if pack in (table := self.open_log.game_table()).packs():
            self.open_log.record(Entry(self.open_log.game, table.shuffle(pack)))

    def record(self, member: Member[Any], attempt: Attempt, follows: Entry | None = None) -> None:
        self.show(self.entry_of(member, attempt, follows))

    def entry_of(self, member: Member[Any], attempt: Attempt, follows: Entry | None) -> Entry:
        sets = {member.id: member.after_change(attempt.sets, self.rules)} if attempt.sets else {}
        return Entry(self.open_log.game, attempt.said, member.id, attempt.link, sets)

    def record_contest(self, sides: list[Member[Any]], attempt: Attempt, fight: str) -> None:
        """It is a report, so that its own widget adds only what is new."""
        earlier, rules = self.open_log.log.last_report(fight), self.rules
        changes = {side.id: cost for side, cost in zip(sides, attempt.costs, strict=True)}
        sets = {side.id: cost_to(side, changes[side.id], earlier, rules).sets for side in sides}
        entry = Entry(self.open_log.game, attempt.said, sides[0].id, attempt.link, report=fight)
        self.show(entry._replace(sets={id: each for id, each in sets.items() if each}, changes=changes))

    def show(self, entry: Entry) -> None:
        self.open_log.record(entry)
        self.visit.effects.reveal = "latest"

    def _sides(self, entry: Entry) -> list[Member[Any]]:
        """Both sides of a contest, if it is one and both are still here."""
        members, ids = self.open_log.members, sorted(entry.changes, key=lambda id: id != entry.who)
        return [members[id] for id in ids] if len(ids) == 2 and all(id in members for id in ids) else []

    def latest(self) -> dict[str, Latest]:
        """By member: the last attempt of all, and any other that can still be followed up."""
        log, members = self.open_log.log, self.open_log.members
        keys, shown, table = log.party().latest_links, {}, type(self.open_log.game_table())
        has_follow_ups = any(getattr(table, hook) is not getattr(GameTable, hook) for hook in _FOLLOWING_UP)
        for id in filter(members.__contains__, keys):
            entry, is_last = log.entries[keys[id]], keys[id] == max(keys.values())
            replay = self._replay(members[id], entry) if is_last or has_follow_ups else None
            if is_last or (replay and replay.is_open):
                shown[id] = Latest(keys[id], entry, replay, is_last)
        return shown

    def may_follow_up(self, link: Link) -> bool:
        """A result that a player sent is theirs to spend on."""
        return FOR_TABLE not in link.inputs

    def _replay(self, member: Member[Any], entry: Entry) -> Replay | None:
        table, sides = self.open_log.game_table(), self._sides(entry)
        try:
            link = self.visit.book.links.read(entry.link)
            replay = table.replay_contest(sides, link) if sides else table.replay(member, link)
        except RuleError:  # its words still stand
            return None
        if replay and replay.target and replay.target not in self.open_log.members:
            return replay._replace(choices={})
        return replay if not replay or self.may_follow_up(link) else replay._replace(offer="", choices={})
