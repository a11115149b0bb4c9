"""What the game master's table and a player's own view have in common."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, ClassVar

from macros.features.builder import shelf
from macros.features.table.attempts import Attempts
from macros.features.table.entries import Member
from macros.features.table.game_table import GameTable, table_class
from macros.features.table.open_log import OpenLog
from macros.features.table.tracks import Tracks
from macros.kit import Book, Choice, Game, Input, Remembered, Widget
from macros.kit.for_features import merged_inputs
from rules_py.core import RuleError, WatchedRules

_SETTINGS = "table-setting/"


class AtATable(Widget):
    sends_results: ClassVar[bool] = False  # to somebody else's table

    open_log: OpenLog
    tracks: Tracks
    attempts: Attempts

    picked = Remembered("")  # the id of the member whose buttons are showing
    settings_seen = Remembered[dict[str, str]]({})  # as storage last had them

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        games = {id: book.games[id].title for id in book.names("character")}
        own = {"game": Choice("Game", games, shared=False), **super().inputs_in(book, game)}
        return merged_inputs((own, *(table_class(book, id).inputs for id in games)), "The table")

    def game_table(self, game: str = "") -> GameTable[Any]:
        return table_class(self.visit.book, game or self.open_log.game)(self)

    def followed(self) -> Iterable[str]:
        kind, table = self.visit.book.characters[self.open_log.game], self.game_table()
        kind().tracks(watched := WatchedRules(self.house_rules.readers))
        figures = (
            *watched.read,
            *(figure for rest in kind.rests.values() for figure in rest.figures),
            *(clock.size for clock in table.clocks.values()),
        )
        return (*table.follows, *(option.name for option in figures))

    def resume(self) -> None:
        self.open_log.turn_to_last()
        self.recall_settings()

    def recall_settings(self) -> None:
        """A link's own setting stands. A page's gives way."""
        for game in self.visit.book.characters:
            for name in table_class(self.visit.book, game).kept:
                self._recall(name, is_wanted=name not in self.set_by_link)

    def _recall(self, name: str, *, is_wanted: bool = True) -> None:
        text = self.visit.storage.get(_SETTINGS + name) or ""
        self.settings_seen = self.settings_seen | {name: text}
        if is_wanted:
            with suppress(RuleError):
                self.form.set_from_text(name, text)

    def keep_setting(self, name: str) -> None:
        self.visit.storage.put(_SETTINGS + name, self.form.text(name))
        self._recall(name, is_wanted=False)

    def review(self) -> None:
        """A setting that another tab has changed is changed here too, as the log is."""
        for name, seen in () if self.open_log.is_sent else self.settings_seen.items():
            if name in self.form.inputs and (self.visit.storage.get(_SETTINGS + name) or "") != seen:
                self._recall(name)
        super().review()

    def changed(self, name: str) -> None:
        if name == "game":
            self.open_log.turn_to(self.open_log.game)
        table = self.game_table()
        if name in table.inputs:
            table.changed(name)
        if name in table.kept and name != self.form.being_typed and not self.open_log.is_sent:
            self.keep_setting(name)

    def on_pick(self, id: str) -> None:
        self.picked = id

    def on_undo(self, _: str) -> None:
        self.open_log.on_undo(_)

    def picked_member(self) -> Member[Any] | None:
        members = self.open_log.members
        return members.get(self.picked) or min(members.values(), key=lambda each: each.is_foe, default=None)

    def builder_address(self, member: Member[Any]) -> str:
        book = self.visit.book
        builder = book.games[member.character.game].builder
        key = self.shelf_key_of(member)
        return shelf.address_of_character(book, self.visit.page, builder, member.character, key)

    def shelf_key_of(self, member: Member[Any]) -> str:
        """Somebody who came from a link is on the shelf too, once their sheet has been written on."""
        if member.source:
            return member.source
        joinings = (
            key for key, entry in self.open_log.log.latest_first() if entry.joins and entry.who == member.id
        )
        seated, who = next(joinings, "").partition("/")[2], member.character
        keys = [
            key
            for key, sheet in shelf.characters(self.visit).items()
            if (sheet.game, sheet.name) == (who.game, who.name) and key.removeprefix(shelf.FOLDER) > seated
        ]
        return keys[-1] if keys else ""
