"""The figures that the game master keeps: each member's tracks, and a tally of anything."""

from macros.features.table.entries import TALLY, Entry
from macros.features.table.open_log import OpenLog
from macros.kit import LiveField, Part, Remembered
from macros.kit.for_features import digest
from rules_py.core import Limit

_TALLY_LIMIT = Limit("The tally", 0, 999)
_PAUSE_MS = 3000


class Tracks(Part):
    # The field that was last changed, the key of its entry, and when.
    last_change = Remembered(("", ""), lambda pair: (pair[0], pair[1]))
    changed_at = Remembered(0)

    def __init__(self, open_log: OpenLog) -> None:
        super().__init__(open_log.widget)
        self._open_log = open_log

    @staticmethod
    def field_name(track: str, id: str) -> str:
        return f"{track}-{digest(id, 6)}"

    def live_field(self, name: str) -> LiveField | None:
        party, rules = self._open_log.log.party(), self.widget.rules
        if name == TALLY:
            return self._field(name, "", TALLY, "Tally", _TALLY_LIMIT, _TALLY_LIMIT.clamp(party.tally))
        track_name = name.rpartition("-")[0]
        for id, member in party.members.items():
            if name == self.field_name(track_name, id) and (
                track := member.character.tracks(rules).get(track_name)
            ):
                words, figure = f"{member.name}: {track.label}", member.figures(rules)[track_name]
                return self._field(name, id, track_name, words, track.limit, figure)
        return None

    def _field(self, name: str, who: str, track: str, words: str, limit: Limit, now: int) -> LiveField:
        def save(figure: int) -> None:
            if figure == now:
                return
            # A run of presses on one track makes one entry, and one undo. A pause or a reload ends it.
            is_a_run = max(self.visit.began, self.visit.now - _PAUSE_MS) <= self.changed_at <= self.visit.now
            last_key = self._open_log.log.last_key
            entry = Entry(self._open_log.game, f"{words} {figure}.", who, sets={who: {track: figure}})
            self._open_log.record(
                entry, last_key if is_a_run and self.last_change == (name, last_key) else ""
            )
            self.last_change, self.changed_at = (name, self._open_log.log.last_key), self.visit.now

        return LiveField(str(now), limit.read, save, limit)

    def on_pause(self, id: str) -> None:
        game, rules = self._open_log.game, self.widget.rules
        if rest := self.visit.book.characters[game].rests.get(id):
            members = self._open_log.members.values()
            sets = {each.id: each.character.after_rest(rest, each.figures(rules), rules) for each in members}
            self._open_log.record(Entry(game, f"{rest.words}.", sets=sets))
