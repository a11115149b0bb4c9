"""A widget that shows one character, and keeps the reader's shelf of them."""

import json
from dataclasses import replace
from typing import Any, ClassVar

from macros import _links as links
from macros._characters import AnyCharacter, shelf_file
from macros._render import counted
from macros._widgets import HOMES, sharing, shelf
from macros._widgets.base import NoSuchFieldError, Widget
from macros._widgets.inputs import Text, shortened
from macros._widgets.visit import File
from rules_py.core import json_files

_UNDO_DEPTH = 10


class Shelved(Widget):
    """The shelf has the last word: a change made in another tab shows here before the next one is made."""

    character: ClassVar[shelf.CharacterInput]

    key = Text("Its place on the shelf", shared=False)
    seen = Text("A digest of what the shelf last held there", shared=False)
    binned = Text("What has been deleted, the latest last", "[]", longest=json_files.MEGABYTE, shared=False)

    @property
    def who(self) -> Any:
        return self.values["character"]

    @property
    def _last_key(self) -> str:
        return f"last/{self.who.game}"

    def resume(self) -> None:
        self.on_fetch(self.visit.storage.get(self._last_key) or "", remember=False)

    def check(self) -> None:
        stored = self.visit.storage.get(self.key)
        if stored is not None and links.digest(stored, 6) != self.seen:
            self.on_fetch(self.key, remember=False, typing_too=False)

    def show(self, character: AnyCharacter, key: str = "") -> None:
        """Turn to another character. One with no key is not on the shelf until it is changed."""
        self.set("character", character)
        self.key, self.seen = key, links.digest(self.visit.storage.get(key) or "", 6)

    def save(self, character: AnyCharacter) -> None:
        text = shelf.compact(shelf.within_limits(character))
        key = self.key or self.visit.new_key(shelf.FOLDER)
        self.visit.storage.put(key, text)
        self.visit.storage.put(self._last_key, key)
        self.show(shelf.read(text), key)

    def start_on(self, character: AnyCharacter, key: str = "") -> None:
        self._forget_typing(*self.typed)
        self.show(character, key)

    def outcome(self) -> str:
        return " ".join(["breaks", *sorted({problem.rule for problem in self.who.problems(self.rules)})])

    # The shelf.

    def mine(self) -> dict[str, AnyCharacter]:
        return {key: kept for key, kept in shelf.characters(self.visit).items() if kept.game == self.who.game}

    def on_fetch(self, key: str, *, remember: bool = True, typing_too: bool = True) -> None:
        if character := self.mine().get(key):
            (self.start_on if typing_too else self.show)(character, key)
            if remember:
                self.visit.storage.put(self._last_key, key)
                self.visit.effects["focus"] = "step"

    def on_new(self, _: str) -> None:
        self.start_on(self.inputs["character"].default)

    def on_keep(self, _: str) -> None:
        self.save(self.who)

    def on_copy(self, key: str) -> None:
        if character := self.mine().get(key):
            shelf.add(self.visit, replace(character, name=shortened(f"{character.name} (copy)".strip())))

    def on_delete(self, key: str) -> None:
        if character := self.mine().get(key):
            self.binned = json.dumps(
                [*json.loads(self.binned), [key, shelf.compact(character)]][-_UNDO_DEPTH:]
            )
            self.visit.storage.put(key, None)
            if key == self.key:
                self.on_new("")

    def on_undelete(self, _: str) -> None:
        if binned := json.loads(self.binned):
            key, text = binned.pop()
            self.binned = json.dumps(binned)
            self.visit.storage.put(
                key if self.visit.storage.get(key) is None else self.visit.new_key(shelf.FOLDER), text
            )

    def _renamed(self, name: str) -> tuple[str, AnyCharacter]:
        key = shelf.FOLDER + name.removeprefix("rename-")
        if (text := self.visit.storage.get(key)) is None:
            raise NoSuchFieldError(name)
        return key, shelf.read(text)

    def shown(self, name: str) -> str:
        return self._renamed(name)[1].name if name.startswith("rename-") else super().shown(name)

    def edit(self, name: str, text: str) -> None:
        if not name.startswith("rename-"):
            return super().edit(name, text)
        key, character = self._renamed(name)
        renamed = shelf.within_limits(replace(character, name=json_files.line(text, "A name")))
        return self.visit.storage.put(key, shelf.compact(renamed))

    # Coming and going.

    def on_share_kept(self, key: str) -> None:
        self.on_fetch(key, remember=False)
        sharing.share(self)

    def on_export(self, key: str) -> None:
        character = self.mine().get(key, self.who)
        self.visit.download(shelf.file_name(character), character.to_json())

    def on_export_all(self, _: str) -> None:
        everyone = list(shelf.characters(self.visit).values())
        self.visit.download("characters.json", file := shelf_file(everyone))
        if len(everyone) > shelf.MOST_AT_ONCE or len(file.encode()) > json_files.MEGABYTE:
            self.notice = (
                "warning",
                "That is more than can be imported at once. Export some of them singly too.",
            )

    def on_print(self, _: str) -> None:
        self.visit.effects["print"] = True

    def on_files(self, files: list[File]) -> None:
        arrivals, there = (
            shelf.characters_in(files),
            {kept: key for key, kept in shelf.characters(self.visit).items()},
        )
        new = [character for character in arrivals if character not in there]
        for character in new:
            there[character] = shelf.add(self.visit, character)
        if ours := [character for character in arrivals if character.game == self.who.game]:
            self.on_fetch(there[ours[0]])
        said = [f"Imported {counted(len(new), 'character')}."]
        if already := len(arrivals) - len(new):
            said.append(f"{counted(already, 'was', 'were')} on the shelf already.")
        if others := len(arrivals) - len(ours):
            said.append(f"{counted(others, 'is', 'are')} on the other game’s shelf.")
        self.notice = ("info", " ".join(said))

    def shelf_view(self) -> dict[str, Any]:
        binned, mine = json.loads(self.binned), self.mine()
        other_game = next(name for game, name in shelf.BUILDERS.items() if game != self.who.game)
        return {
            "kept": dict(reversed(mine.items())),
            "elsewhere": len(shelf.characters(self.visit)) - len(mine),
            "other_builder": HOMES[other_game][0],
            "binned": shelf.read(binned[-1][1]) if binned else None,
            "largest": json_files.MEGABYTE,
        }
