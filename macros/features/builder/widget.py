"""Make a character, step by step."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, ClassVar, Generic, NamedTuple

from macros.features.builder.changes_since import ChangesSince
from macros.features.builder.editing import Editing, own_entry_inputs
from macros.features.builder.field_rolls import FieldRolls
from macros.features.builder.open_character import OpenCharacter
from macros.features.builder.sheet import sheet_of
from macros.features.builder.shelf import FOLDER, CharacterInput, Who, address_of_character, within_limits
from macros.features.builder.shelf_buttons import ShelfButtons
from macros.kit import Book, BookError, Fleeting, Game, Input, Remembered, Text, Widget, say
from macros.kit.for_features import STATES, STEPS
from rules_py.core import Chance, Phrase, Problem, roll_all, unrolled


class Step(NamedTuple):
    """One of a builder's steps. It shows the problems with these rules first."""

    title: str
    rules: tuple[str, ...]


class Builder(Widget, Generic[Who]):
    """As it stands it is the plain builder, with every field on one step. A game's subclass may have more."""

    heading: ClassVar[str] = Phrase("Make a character")
    template = "builder/plain_builder.html"
    """A subclass may have its own."""
    shows_stored = FOLDER
    steps: ClassVar[Mapping[str, Step]] = {}
    """The steps in which a character is made."""

    shelf_key = Text("The key on the shelf of the character whom a link opens")
    sent_as = Text("Their id on the sender’s shelf, and when the link was made")
    back_to = Text("The widget whose link opened them")

    step = Remembered("")
    surprise = Fleeting("")  # the last one's sheet, while the next may replace it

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
        self.field_rolls = FieldRolls(self.character)
        self.changes = ChangesSince(self)
        self.about = self.about or (self.who.made_by,)

    @property
    def who(self) -> Who:
        return self.character.who

    def rules_to_read(self) -> Iterable[str]:
        """Unless it is told which, the plain builder follows every rule of its game."""
        return self.follows or type(self).about or self.visit.book.games[self.who.game].rules

    def invented(self, chance: Chance) -> Who:
        """A whole, legal character. A builder that has this offers "Surprise me"."""
        raise NotImplementedError

    def points_left(self) -> int:
        """The skill points that a legal character has left. With any, a link opens on the last step."""
        return 0

    def resume(self) -> None:
        self.character.open_shelved(self.visit.storage.get(f"last/{self.who.game}") or "")

    def previews(self) -> bool:
        return not self.character.key and self.who != self.character.blank

    def arrive(self) -> None:
        self.character.key = self.step = ""

    def begin(self) -> None:
        """Somebody who is complete but for unspent points has come to spend them, on the last step."""
        self.arrive()
        self.advance()
        if self.points_left() > 0 and not self.who.problems(self.rules):
            self.step = next(reversed(list(self.steps)), "")

    def advance(self) -> None:
        if key := self.shelf_key:
            self.shelf_key = ""
            self.character.open_shelved(key)
        effects = self.visit.effects
        if effects.copy or effects.download or effects.print:
            self.surprise = ""  # the reader liked it

    def values_for_link(self) -> dict[str, Any]:
        """The id and the time let a table tell a new sheet from an old one, and from a namesake's."""
        id = self.character.key.removeprefix(FOLDER)
        sent_as = f"{id} {self.visit.now}" if id else self.sent_as
        return super().values_for_link() | {"character": self.who, "sent_as": sent_as, "back_to": ""}

    def outcome(self) -> str:
        return " ".join(["breaks", *sorted({problem.rule for problem in self.who.problems(self.rules)})])

    def in_words(self) -> str:
        name, game = self.who.name or say("Somebody"), self.visit.book.games[self.who.game].title
        return say("{name}, a character for {game}", name=name, game=game)

    def _is_in_use(self, key: str) -> bool:
        """Whether anything that is stored names that key, as a seat at a table does."""
        folders = self.visit.storage.folders().items()
        texts = (each.values() for name, each in folders if name not in (STATES.place, STEPS, "last/"))
        return any(key in text for each in texts for text in each)

    def on_surprise(self, _: str) -> None:
        self._open_new(invented := self.invented(Chance(self.visit.entropy)))
        self.visit.name_step(say("Invented {name}.", name=invented.name), quietly=True)

    def on_roll_all(self, _: str) -> None:
        """It fills in what is empty. If nothing is, it rolls somebody new, so it overwrites nothing."""
        blank, chance = self.character.blank, Chance(self.visit.entropy)
        if self.who != blank and (empty := unrolled(self.who)):
            self.character.save(
                within_limits(roll_all(self.who, chance, self.rules)), say("Rolled the rest.")
            )
            self.form.forget_typing(*empty)
        else:
            self._open_new(within_limits(roll_all(blank, chance, self.rules)))
            self.visit.name_step(say("Rolled a character."))

    def _open_new(self, character: Who) -> None:
        """It replaces the last one that was made at a press, if the reader has done nothing with that."""
        storage, last = self.visit.storage, self.character.key
        if self.surprise and storage.get(last) == self.surprise and not self._is_in_use(last):
            storage.put(last, None)
        self.character.open(character)
        self.character.save(character)
        self.surprise = storage.get(self.character.key) or ""

    def on_share_kept(self, key: str) -> None:
        self.character.open_shelved(key)
        self.on_share("")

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
            "can_roll": bool(unrolled(self.character.blank)),
            "unrolled": unrolled(self.who),
            "shelf": self.shelf.view(),
            "play_address": not problems
            and address_of_character(
                self.visit.book, self.visit.page, "in-play", self.who, self.character.key
            ),
        }
