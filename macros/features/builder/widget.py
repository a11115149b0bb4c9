"""Make a character, step by step."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, ClassVar, Generic, NamedTuple

from macros.features.builder.changes_since import ChangesSince
from macros.features.builder.editing import Editing, own_entry_inputs
from macros.features.builder.open_character import OpenCharacter
from macros.features.builder.sheet import sheet_of
from macros.features.builder.shelf import CharacterInput, Who, address_of_character
from macros.features.builder.shelf_buttons import ShelfButtons
from macros.kit import Book, BookError, Game, Input, Remembered, Text, Widget
from rules_py.core import Chance, Problem


class Step(NamedTuple):
    """It shows the problems with these rules first."""

    title: str
    rules: tuple[str, ...]


class Builder(Widget, Generic[Who]):
    """As it stands it is the plain builder, with every field on one step. A game's subclass may have more."""

    heading = "Make a character"
    template = "builder/plain_builder.html"
    shows_stored = "character/"
    steps: ClassVar[Mapping[str, Step]] = {}

    shelf_key = Text("The key on the shelf of the character whom a link opens")

    step = Remembered("")
    surprise_digest = Remembered("", was="surprise")  # of the last surprise, which the next may replace
    replaced_surprise = Remembered("", was="passed_over")  # its key

    @classmethod
    def blank(cls, kind: type[Who]) -> Who:
        """What a new character starts as."""
        return kind()

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        if not game or game.id not in book.characters:
            raise BookError("A builder needs its game to declare a `character`.")
        kind: Any = book.characters[game.id]
        character = CharacterInput(book, cls.blank(kind))
        return {"character": character, **own_entry_inputs(kind), **super().inputs_in(book, game)}

    def add_parts(self) -> None:
        self.character = OpenCharacter[Who](self)
        self.shelf, self.editing = ShelfButtons(self.character), Editing(self.character)
        self.changes = ChangesSince(self)
        self.about = self.about or (self.who.made_by,)

    @property
    def who(self) -> Who:
        return self.character.who

    def followed(self) -> Iterable[str]:
        """Unless it is told which, the plain builder follows every rule of its game."""
        return self.follows or type(self).about or self.visit.book.games[self.who.game].rules

    def invented(self, chance: Chance) -> Who:
        """A whole, legal character. A builder that has this offers "Surprise me"."""
        raise NotImplementedError

    def points_left(self) -> int:
        """The skill points that a legal character has yet to spend."""
        return 0

    def resume(self) -> None:
        self.character.open_last()

    def begin(self) -> None:
        """Somebody who is complete but for unspent points has come to spend them, on the last step."""
        self._open_from_shelf()
        if self.points_left() > 0 and not self.who.problems(self.rules):
            self.step = next(reversed(list(self.steps)), "")

    def _open_from_shelf(self) -> None:
        if key := self.shelf_key:
            self.shelf_key = ""
            self.character.open_shelved(key)

    def advance(self) -> None:
        self._open_from_shelf()
        self.character.follow_shelf()
        effects = self.visit.effects
        if effects.copy or effects.download or effects.print:
            self.surprise_digest = ""  # the reader liked it

    def outcome(self) -> str:
        return " ".join(["breaks", *sorted({problem.rule for problem in self.who.problems(self.rules)})])

    def in_words(self) -> str:
        return f"{self.who.name or 'Somebody'}, a character for {self.visit.book.games[self.who.game].title}"

    def on_surprise(self, _: str) -> None:
        invented, character = self.invented(Chance(self.visit.entropy)), self.character
        if self.surprise_digest and character.stored_digest == self.surprise_digest:
            # Only the latest surprise waits to be brought back, so that it pushes nobody else out.
            self.undo.forget("undelete", self.replaced_surprise)
            self.replaced_surprise = character.key
            self.shelf.on_delete(character.key)
            self.undo_in_view = False
        character.open(invented)
        character.save(invented)
        self.surprise_digest = character.stored_digest

    def on_undo(self, _: str) -> None:
        self.character.undo_change()

    def on_new(self, _: str) -> None:
        self.character.open(self.character.blank)
        self.step = ""

    def on_keep(self, _: str) -> None:
        self.character.save(self.who)

    def on_turn(self, step: str) -> None:
        self.step, self.visit.effects.focus = step, "step"

    def on_print(self, _: str) -> None:
        self.visit.effects.print = True

    def view(self) -> dict[str, Any]:
        steps, problems = self.steps or {"all": Step("", ())}, self.who.problems(self.rules)
        step = self.step if self.step in steps else next(iter(steps))
        by_step: dict[str, list[Problem]] = {id: [] for id in steps}
        for problem in problems:
            by_step[next((id for id in steps if problem.rule in steps[id].rules), step)].append(problem)
        return {
            "who": self.who,
            "sheet": sheet_of(self.who, self.rules, self.visit.book, self.visit.page),
            "step": step,
            "next_step": dict(pairwise(steps)).get(step),
            "problems": by_step,
            "idle": list(self.who.idle_choices(self.rules)),
            "legal": not problems,
            "can_surprise": type(self).invented is not Builder.invented,
            "shelf": self.shelf.view(),
            "play_address": not problems
            and address_of_character(
                self.visit.book, self.visit.page, "in-play", self.who, self.character.key
            ),
        }
