"""The shelf under a builder: opening, renaming, copying, deleting, importing and exporting."""

from dataclasses import replace
from typing import Any, Generic

from macros.features.builder import shelf
from macros.features.builder.open_character import OpenCharacter
from macros.features.builder.shelf import Who
from macros.kit import LiveField, Notice, Part, counted
from macros.kit.for_features import Download, File, share, shortened
from rules_py.core import json_files, shelf_file

_RENAME = "rename-"


class ShelfButtons(Part, Generic[Who]):
    def __init__(self, character: OpenCharacter[Who]) -> None:
        super().__init__(character.widget)
        self._character, self._undo = character, character.widget.undo

    def on_fetch(self, key: str) -> None:
        if self._character.open_shelved(key):
            self._character.remember_as_last()
            self.visit.effects.focus = "step"

    def on_copy(self, key: str) -> None:
        if character := self._character.shelved_at(key):
            shelf.add(self.visit, replace(character, name=shortened(f"{character.name} (copy)".strip())))

    def on_delete(self, key: str) -> None:
        if gone := self._character.shelved_at(key):
            self._undo.remove("undelete", f"{gone.name or 'A character'} is off the shelf.", [key])
            if key == self._character.key:
                self._character.open(self._character.blank)

    def on_undelete(self, _: str) -> None:
        if step := self._undo.latest("undelete"):
            # Another tab may have saved somebody under that key since.
            since = shelf.character_at(self.visit, next(iter(step.stored)))
            self._undo.take_back("undelete")
            if since:
                shelf.add(self.visit, since)

    def live_field(self, name: str) -> LiveField | None:
        key = shelf.FOLDER + name.removeprefix(_RENAME)
        if not name.startswith(_RENAME) or not (character := self._character.shelved_at(key)):
            return None
        return LiveField(
            character.name,
            lambda typed: shelf.within_limits(replace(character, name=json_files.line(typed, "A name"))),
            lambda renamed: self.visit.storage.put(key, shelf.compact(renamed)),
        )

    def on_share_kept(self, key: str) -> None:
        self._character.open_shelved(key)
        share(self.widget)

    def on_export(self, key: str) -> None:
        character = self._character.shelved_at(key) or self._character.who
        self.visit.effects.download = Download(shelf.file_name(character), character.to_json())

    def on_export_all(self, _: str) -> None:
        everyone = shelf.characters(self.visit).values()
        self.visit.effects.download = Download(
            "characters.json", file := shelf_file(everyone, shelf.unread(self.visit))
        )
        if len(everyone) > shelf.MOST_AT_ONCE or len(file.encode()) > json_files.MEGABYTE:
            too_many = "That is more than can be imported at once. Export some of them singly too."
            self.widget.notice = Notice("warning", too_many)

    def on_files(self, files: list[File]) -> None:
        arrivals = shelf.characters_in(self.visit.book, files)
        keys = {character: key for key, character in shelf.characters(self.visit).items()}
        new = [character for character in arrivals if character not in keys]
        for character in new:
            keys[character] = shelf.add(self.visit, character)
        for text in shelf.unread_in(files):
            if text not in self.visit.storage.under(shelf.FOLDER).values():
                self.visit.storage.put(self.visit.new_key(shelf.FOLDER), text)
        if ours := [character for character in arrivals if character.game == self._character.blank.game]:
            self.on_fetch(keys[ours[0]])
        said = [f"Imported {counted(len(new), 'character')}."]
        if already := len(arrivals) - len(new):
            said.append(f"{counted(already, 'was', 'were')} on the shelf already.")
        if others := len(arrivals) - len(ours):
            which = "the other" if len(self.visit.book.characters) == 2 else "another"
            said.append(f"{counted(others, 'is', 'are')} on {which} game’s shelf.")
        self.widget.notice = Notice("info", " ".join(said))

    def view(self) -> dict[str, Any]:
        games = [character.game for character in shelf.characters(self.visit).values()]
        others = [game for game in dict.fromkeys(games) if game != self._character.blank.game]
        return {
            "kept": dict(reversed(self._character.shelved().items())),
            "elsewhere": [(self.visit.book.games[game], games.count(game)) for game in others],
            "unread": len(shelf.unread(self.visit)),
            "largest": json_files.MEGABYTE,
        }
