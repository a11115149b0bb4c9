"""The part of the game master's table that brings people to it, keeps its log, and sends it elsewhere."""

import json
from typing import Any

from macros import _links as links
from macros._characters import AnyCharacter
from macros._render import counted
from macros._rules import BOOKS
from macros._widgets import party, sharing, shelf
from macros._widgets.base import Widget
from macros._widgets.inputs import Choice, Text
from macros._widgets.party import Entry, Member
from macros._widgets.visit import File
from rules_py.core import RuleError, json_files, within

_GAME_KEY = "last/table"


class Seating(Widget):
    sent = Text("The table in a link", longest=json_files.MEGABYTE)
    game = Choice("Game", BOOKS, shared=False)
    pasted = Text("Or paste links to characters", longest=json_files.MEGABYTE, shared=False)
    undone = Text(
        "The entries that were undone, the latest last", "[]", longest=json_files.MEGABYTE, shared=False
    )
    linked = Text("The entry whose link is showing", shared=False)

    def resume(self) -> None:
        if (game := self.visit.storage.get(_GAME_KEY)) in BOOKS:
            self.take("game", game or "")

    def changed(self, name: str) -> None:
        if name == "game":
            self.visit.storage.put(_GAME_KEY, self.game)

    def check(self) -> None:
        with self.blame("sent"):
            if entries := self.in_link():
                self.game = next(iter(entries.values())).game

    def in_link(self) -> dict[str, Entry]:
        return party.entries_in(json_files.parse(self.sent)) if self.sent else {}

    def log(self) -> dict[str, Entry]:
        return party.log_of(self.in_link() if self.sent else party.whole_log(self.visit), self.game)

    def members(self) -> dict[str, Member]:
        return party.party_after(self.log().values())

    def record(self, entry: Entry, key: str = "") -> None:
        party.record(self.visit, entry, key)
        self.undone = "[]"

    def outcome(self) -> str:
        return "table"

    # Coming and going.

    def _seat(self, members: list[Member]) -> None:
        seated = 0
        for character, tracks in members:
            entry = party.joining(character, tracks)
            there = party.party_at(self.visit, character.game).get(entry.who)
            if there is None or there.character != character:
                self.record(
                    entry._replace(said=f"{character.name} has a new sheet.", sets={}) if there else entry
                )
                seated += 1
            self.change("game", character.game)
        already = (
            f" {counted(len(members) - seated, 'was', 'were')} here already." if seated < len(members) else ""
        )
        self.notice = ("info", f"Seated {counted(seated, 'character')}.{already}")

    def _seat_new(self, characters: list[AnyCharacter]) -> None:
        if len(characters) > shelf.LONGEST_LIST:
            raise RuleError(f"The table can seat {shelf.LONGEST_LIST} at once, not {len(characters)}.")
        self._seat([Member(character, {}) for character in characters])

    def on_seat(self, key: str) -> None:
        if character := shelf.characters(self.visit).get(key):
            self._seat_new([character])

    def on_seat_sent(self, _: str) -> None:
        members, self.sent = list(self.members().values()), ""
        self._seat(members)

    def on_paste(self, _: str) -> None:
        found = [links.read(fragment) for fragment in links.links_in(self.pasted)]
        if not found or any("character" not in link.inputs for link in found):
            raise RuleError("Paste only links that a builder’s “Copy link” button made.")
        self._seat_new([shelf.read(link.inputs["character"]) for link in found])
        self.pasted = ""

    def on_files(self, files: list[File]) -> None:
        entries: dict[str, Entry] = {}
        others = []
        for file in files:
            with within(file.name, shelf.NOT_IMPORTED):
                contents = json_files.parse(file.data, party.LARGEST_FILE)
                if "table" in json_files.fields(contents, "The file", None):
                    entries |= party.entries_in(contents)
                else:
                    others.append(file)
        self._seat_new(shelf.characters_in(others))
        latest = {entries[key].game: key for key in sorted(entries)}
        for key, entry in party.whole_log(self.visit).items():
            # An older log cannot show through a clearing that came after it, so that is lifted.
            if entry.does == "clear" and key not in entries and key > latest.get(entry.game, key):
                self._lift_clearing(key, entry.game)
        for key, entry in entries.items():
            self.record(entry, key)
            self.change("game", entry.game)
        if entries:
            self.notice = ("info", f"Imported a table with {counted(len(entries), 'entry', 'entries')}.")

    def _lift_clearing(self, clearing: str, game: str) -> None:
        """What it cleared away goes for good, and does not come back mixed with what is being imported."""
        for key, entry in party.whole_log(self.visit).items():
            if entry.game == game and key <= clearing:
                self.visit.storage.put(key, None)

    def on_leave(self, id: str) -> None:
        if member := self.members().get(id):
            self.record(Entry(self.game, f"{member.character.name} leaves the table.", id, does="leave"))

    def on_clear(self, _: str) -> None:
        """The log that this hides can be had back. The one before it goes for good."""
        shown = self.log()
        if all(entry.does == "clear" for entry in shown.values()):
            return
        for key, entry in party.whole_log(self.visit).items():
            if entry.game == self.game and key not in shown:
                self.visit.storage.put(key, None)
        self.record(Entry(self.game, "The table is cleared.", does="clear"))

    def on_export(self, _: str) -> None:
        self.visit.download("table.json", json_files.written(party.table_file(party.whole_log(self.visit))))

    # The log.

    def on_undo(self, _: str) -> None:
        if key := max(self.log(), default=""):
            self.undone = json.dumps([*json.loads(self.undone), [key, self.visit.storage.get(key)]][-50:])
            self.visit.storage.put(key, None)

    def on_redo(self, _: str) -> None:
        if undone := json.loads(self.undone):
            self.visit.storage.put(*undone.pop())
            self.undone = json.dumps(undone)

    def for_link(self) -> dict[str, Any]:
        """The party as it stood after one entry, or as it stands now."""
        log = [entry for key, entry in self.log().items() if not self.linked or key <= self.linked]
        entries = [party.joining(*member)._replace(said="") for member in party.party_after(log).values()]
        return {"sent": party.snapshot([*entries, *(Entry(self.game, last.said) for last in log[-1:])])}

    def on_link(self, key: str) -> None:
        if entry := self.log().get(key):
            self.linked = key
            if entry.link:
                self.link = self.visit.effects["copy"] = self.visit.site + entry.link
            else:
                sharing.share(self)

    def review(self) -> None:
        super().review()
        self.linked = self.linked if self.link else ""
