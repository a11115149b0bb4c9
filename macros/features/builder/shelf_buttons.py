"""The shelf under a builder: opening, renaming, copying, deleting, importing and exporting."""

from collections import Counter
from dataclasses import replace
from typing import Any, Generic

import macros.features.builder.shelf as shelf
from macros.features.builder.open_character import OpenCharacter
from macros.features.builder.shelf import CHARACTERS, Who
from macros.kit import LiveField, Notice, Part, say
from macros.kit.for_features import Download, File, shortened
from rules_py.core import json_files, shelf_file

_RENAME = "rename-"


class ShelfButtons(Part, Generic[Who]):
    def __init__(self, character: OpenCharacter[Who]) -> None:
        super().__init__(character)
        self._character = character

    def on_fetch(self, key: str) -> None:
        if self._character.open_shelved(key):
            self.visit.effects.focus = "step"

    def on_copy(self, key: str) -> None:
        if character := self._character.shelved_at(key):
            name = say("{name} (copy)", name=character.name).strip()
            CHARACTERS.add(self.visit, replace(character, name=shortened(name)))

    def on_delete(self, key: str) -> None:
        if gone := self._character.shelved_at(key):
            said = say("Deleted {name}.", name=gone.name) if gone.name else say("Deleted a character.")
            self.visit.name_step(said, button="undelete")
            self.visit.storage.put(key, None)
            if key == self._character.key:
                self._character.open(self._character.blank)

    def live_field(self, name: str) -> LiveField | None:
        key = shelf.FOLDER + name.removeprefix(_RENAME)
        if not name.startswith(_RENAME) or not (character := self._character.shelved_at(key)):
            return None
        return LiveField(
            character.name,
            lambda typed: shelf.within_limits(replace(character, name=json_files.line(typed, say("A name")))),
            lambda renamed: CHARACTERS.put(self.visit, key, renamed),
        )

    def on_export(self, key: str) -> None:
        character = self._character.shelved_at(key) or self._character.who
        self.visit.effects.download = Download(shelf.file_name(character), character.to_json())

    def on_export_all(self, _: str) -> None:
        everyone = CHARACTERS.all(self.visit).values()
        self.visit.effects.download = Download(
            say("characters.json"), file := shelf_file(everyone, CHARACTERS.unread(self.visit))
        )
        if len(everyone) > shelf.MOST_AT_ONCE or len(file.encode()) > json_files.MEGABYTE:
            too_many = say("That is more than can be imported at once. Export some of them one by one too.")
            self.visit.notice = Notice("warning", too_many)

    def on_files(self, files: list[File]) -> None:
        arrivals = shelf.characters_in(self.visit.book, files)
        keys = {character: key for key, character in CHARACTERS.all(self.visit).items()}
        new = [character for character in arrivals if character not in keys]
        for character in new:
            keys[character] = CHARACTERS.add(self.visit, character)
        for text in shelf.unread_in(files):
            if text not in self.visit.storage.under(shelf.FOLDER).values():
                self.visit.storage.put(self.visit.new_key(shelf.FOLDER), text)
        if ours := [character for character in arrivals if character.game == self._character.blank.game]:
            self.on_fetch(keys[ours[0]])
        said = [say("Imported {count} character.", "Imported {count} characters.", count=len(new))]
        if count := len(arrivals) - len(new):
            said.append(
                say("{count} was on the shelf already.", "{count} were on the shelf already.", count=count)
            )
        if count := len(arrivals) - len(ours):
            said.append(
                say(
                    "{count} is on another game’s shelf.", "{count} are on another game’s shelf.", count=count
                )
            )
        self.visit.notice = Notice("info", " ".join(said))

    def view(self) -> dict[str, Any]:
        everyone, ours = CHARACTERS.all(self.visit), self._character.blank.game
        others = Counter(character.game for character in everyone.values() if character.game != ours)
        return {
            "kept": {key: each for key, each in reversed(everyone.items()) if each.game == ours},
            "elsewhere": [(self.visit.book.games[game], count) for game, count in others.items()],
            "unread": len(CHARACTERS.unread(self.visit)),
            "largest": json_files.MEGABYTE,
        }
