"""Each member's tracks: typed, stepped, or changed by one of the game's own buttons."""

from collections.abc import Callable

from macros.features.table.entries import Entry
from macros.features.table.log import Party
from macros.features.table.open_log import LogPart
from macros.features.table.rests import changes_open_to, resting_now
from macros.features.table.wording import standing_at
from macros.kit import LiveField, say
from macros.kit.for_features import checksum
from rules_py.core import Limit, RuleError


class Tracks(LogPart):
    @staticmethod
    def field_name(track: str, id: str) -> str:
        return f"{track}-{checksum(id, 6)}"

    def live_field(self, name: str) -> LiveField | None:
        open_log, rules, track_name = self.open_log, self.rules, name.rpartition("-")[0]
        named = (each for id, each in open_log.members.items() if name == self.field_name(track_name, id))
        if not (member := next(named, None)) or not (track := member.tracks(rules).get(track_name)):
            return None

        def entry(figure: int, before: Party) -> Entry:
            sets = before.members.get(member.id, member).after_change({track_name: figure}, rules)
            said = standing_at(member.name, track.label, figure)
            return Entry(open_log.game, said, member.id, sets={member.id: sets})

        return self.field(track.limit, member.figures(rules)[track_name], entry)

    def field(self, limit: Limit, now: int, entry: Callable[[int, Party], Entry]) -> LiveField:
        """`entry` takes the new figure, and how things stood before this run of presses."""

        def save(figure: int) -> None:
            if figure == now:
                return
            log = self.open_log.log
            if log.last_key in self.visit.step_keys:  # a run of presses on one track makes one entry
                self.open_log.record(entry(figure, log.party_before_last()), log.last_key)
            else:
                self.open_log.record(entry(figure, log.party()))

        return LiveField(str(now), limit.read, save, limit)

    def on_switch(self, choice: str) -> None:
        """`choice` is a state's name, the figure that it is to have, and a member's id."""
        name, figure, id = choice.split("=", 2)
        member, words = self.open_log.member(id), self.open_log.game_table().switches().get(name)
        if not words or name not in member.tracks(self.rules):
            return
        if is_on := figure == "1":
            said = say("{name} is marked: {state}.", name=member.name, state=words)
        else:
            said = say("{name} is no longer marked: {state}.", name=member.name, state=words)
        sets = {id: member.after_change({name: int(is_on)}, self.rules)}
        self.open_log.record(Entry(self.open_log.game, said, id, sets=sets))

    def on_adjust(self, choice: str) -> None:
        """`choice` is the id of a change, and that of a member."""
        which, _, id = choice.partition("=")
        open_log, rules = self.open_log, self.rules
        member = open_log.member(id)
        if not (change := changes_open_to(open_log, member).get(which)):
            raise RuleError(say("{name} cannot do that just now.", name=member.name))
        figures, sets = member.figures(rules), member.after_change(change.sets, rules)
        entry = Entry(open_log.game, change.said, id, sets={id: sets})
        if change.is_a_cost:
            entry = entry._replace(changes={id: {name: sets[name] - figures[name] for name in sets}})
        open_log.record(entry._replace(fact=change.rest and resting_now(open_log, change.rest)))
