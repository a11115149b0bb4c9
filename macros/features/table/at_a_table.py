"""What the game master's table and a player's own view have in common."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, ClassVar

from macros.features.table.game_table import table_class
from macros.features.table.open_log import OpenLog
from macros.features.table.shown_dice import ShownDice, read_shown_dice
from macros.features.table.wording import setting_in_words
from macros.kit import Book, Choice, Game, Input, Text, Widget
from macros.kit.for_features import merged_inputs
from rules_py.core import Phrase, RuleError, WatchedRules, json_files


class AtATable(Widget):
    sends_results: ClassVar[bool] = False  # to somebody else's table

    shown_dice = Text(Phrase("The dice in a link"), longest=json_files.MEGABYTE)

    open_log: OpenLog

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        games = {id: book.games[id].title for id in book.names("character")}
        own = {"game": Choice(Phrase("Game"), games, shared=False), **super().inputs_in(book, game)}
        return merged_inputs((own, *(table_class(book, id).inputs for id in games)), "The table")

    def rules_to_read(self) -> Iterable[str]:
        book, game = self.visit.book, self.open_log.game
        kind, table = book.characters[game], table_class(book, game)
        kind().tracks(watched := WatchedRules(self.house_rules.readers))
        figures = (
            *watched.read,
            *(figure for rest in kind.rests.values() for figure in rest.figures),
            *(clock.size for clock in table.clocks.values()),
        )
        return (*table.follows, *(option.name for option in figures))

    def dice_in_link(self) -> ShownDice | None:
        return read_shown_dice(self.shown_dice) if self.shown_dice else None

    setting_in_words = staticmethod(setting_in_words)

    def validate(self) -> None:
        with self.form.errors_beside("shown_dice"):
            self.dice_in_link()

    def resume(self) -> None:
        """Editions up to 0.2.0 kept the game and each setting under a key of its own."""
        storage = self.visit.storage
        kept = {key.partition("/")[2]: text for key, text in storage.under("table-setting/").items()}
        for name, text in (*kept.items(), ("game", storage.get(f"last/{self.shows_log[:-1]}") or "")):
            with suppress(RuleError):
                self.form.set_from_text(name, text)

    def change(self, name: str, text: str) -> None:
        if name == "game" and text in self.visit.book.characters:
            self.open_log.turn_to(text)
        super().change(name, text)

    def changed(self, name: str) -> None:
        if name in (table := self.open_log.game_table()).inputs:
            table.changed(name)
