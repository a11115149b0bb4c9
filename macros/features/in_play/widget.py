"""One character in play: their tracks, their draws or rolls, and each result as a message for a chat."""

from itertools import islice
from typing import Any

import macros.features.builder.shelf as shelf
from macros.features.builder.shelf import CHARACTERS
from macros.features.in_play.joining import Joining
from macros.features.in_play.own_attempts import OwnAttempts
from macros.features.table.at_a_table import AtATable
from macros.features.table.entries import Entry, Member
from macros.features.table.log import log_in, stored_logs
from macros.features.table.open_log import OpenLog
from macros.features.table.rests import after_rests
from macros.features.table.seat_view import seat_view
from macros.features.table.seating import Seating
from macros.features.table.tracks import Tracks
from macros.features.table.wording import as_sentence
from macros.kit import Notice, Text, say
from macros.kit.for_features import File, Share
from rules_py.core import Phrase, in_figures, json_files

FOLDER = "in-play/"
PLAYERS_LOG = log_in(
    FOLDER,
    lambda count: say(
        "{figure} entry in a player’s log",
        "{figure} entries in a player’s log",
        count=count,
        figure=in_figures(count),
    ),
)
_ENTRIES_SHOWN = 12


class InPlay(AtATable):
    heading = Phrase("Your character")
    template = "in_play/in_play.html"
    shows_stored = shows_log = FOLDER
    sends_results = True

    character = Text(Phrase("The character in a link"), longest=json_files.MEGABYTE)
    shelf_key = Text(Phrase("Their key on the shelf"))
    party = Text(Phrase("The characters in a link from the table"), longest=json_files.MEGABYTE)
    agreed = Text(Phrase("That table’s settings and house rules"), longest=json_files.MEGABYTE)

    def add_parts(self) -> None:
        self.open_log = log = OpenLog(self, FOLDER)
        self.seating, self.tracks, self.attempts = Seating(log), Tracks(log), OwnAttempts(log)
        self.joining = Joining(self.seating)

    def previews(self) -> bool:
        return bool(self.party or self.shown_dice) or super().previews()

    def validate(self) -> None:
        super().validate()
        with self.form.errors_beside("party"):
            _ = self.joining.offer

    def resume(self) -> None:
        super().resume()
        self.open_log.picked = next(
            (entry.who for _, entry in self.open_log.log.latest_first() if entry.who), ""
        )

    def begin(self) -> None:
        """The shelf has the last word, so that an old link does not bring back an old sheet."""
        text, key, self.character, self.shelf_key = self.character, self.shelf_key, "", ""
        if shelved := CHARACTERS.at(self.visit, key):
            self._play(Member("", shelved, source=key))
        elif text:
            self._play(Member("", shelf.read(self.visit.book, text)))
        if text and (member := self.open_log.picked_member()):
            self.notice = Notice("info", say("You are playing {name}.", name=member.name))

    def _play(self, arrival: Member[Any]) -> None:
        self.seating.seat([arrival])
        if member := self.seating.seat_of(arrival):
            self.open_log.picked = member.id

    def on_seat(self, key: str) -> None:
        if character := CHARACTERS.at(self.visit, key):
            self._play(Member("", character, source=key))

    def on_files(self, files: list[File]) -> None:
        arrivals = [Member("", each) for each in shelf.characters_in(self.visit.book, files)]
        self.seating.seat(arrivals)
        if arrivals:
            self._play(arrivals[0])

    def on_pause(self, id: str) -> None:
        game, member = self.open_log.game, self.open_log.picked_member()
        if member and (rest := self.visit.book.characters[game].rests.get(id)):
            sets = after_rests([member], [rest], self.open_log.game_table())
            self.open_log.record(Entry(game, as_sentence(rest.words), sets=sets))

    def on_link(self, key: str) -> None:
        if (entry := self.open_log.log.entries.get(key)) and entry.link:
            self.visit.effects.copy = f"{entry.said} {self.visit.site}{entry.link}"

    def on_send(self, key: str) -> None:
        self.on_link(key)
        if self.visit.effects.copy:
            words, _, link = self.visit.effects.copy.rpartition(" ")
            self.visit.effects.share = Share(words, link)

    def outcome(self) -> str:
        return "in play"

    def view(self) -> dict[str, Any]:
        shelved = CHARACTERS.all(self.visit)
        book, game, member = self.visit.book, self.open_log.game, self.open_log.picked_member()
        log, latest = self.open_log.log, self.attempts.latest()
        own = (pair for pair in log.latest_first() if member and pair[1].who == member.id and pair[1].link)
        return {
            "game": book.games[game],
            "offer": self.joining.offer,
            "game_table": self.open_log.game_table(),
            "seat": member and seat_view(self.open_log, member, shelved),
            "tried": latest.get(member.id) if member else None,
            "last": "" if log.is_bare() else log.entries[log.last_key].said,
            "results": list(islice(own, _ENTRIES_SHOWN)),
            "rests": book.characters[game].rests,
            "others": [each for each in self.open_log.members.values() if each is not member],
            "shelved": self.seating.still_on_shelf(shelved),
            "unread": len(stored_logs(self.visit, FOLDER).unread),
            "largest": json_files.MEGABYTE,
        }
