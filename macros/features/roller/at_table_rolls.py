"""Making one roll at the table: its packs, its choices after the throw, its words and its link."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from macros.features.roller.packs import cards_left, dealt_in, keep_dealt
from macros.features.roller.roll import Roll, Values, link_values
from macros.features.roller.rolled import TAKEN, Dealt, Rolled, Taken
from macros.features.roller.roller_view import choice_odds
from macros.features.roller.widget import Roller
from macros.features.table import Attempt, Replay
from macros.features.table.wording import as_sentence
from macros.kit import BookError, Link, Visit, result_address, rules_in, say, values_in
from rules_py.core import KEEP, SEED, Chance, Pack, RuleError, Rules


def total_or_faces(roll: Roll, rolled: Rolled) -> str:
    return roll.total_in_words(rolled.result) if roll.has_total else rolled.faces_in_words()


def with_band(said: str, roll: Roll, rolled: Rolled) -> str:
    """A sentence, and then the roll's band as another."""
    band = roll.bands.get(rolled.result.band, "")
    return f"{said} {as_sentence(band)}" if band else said


def roll_in_words(name: str, words: str, roll: Roll, rolled: Rolled) -> str:
    if rolled.is_waiting:
        return say("{name} rolls {roll}, and must choose.", name=name, roll=words)
    said = say(
        "{name} rolls {roll}, and gets {total}.", name=name, roll=words, total=total_or_faces(roll, rolled)
    )
    return with_band(said, roll, rolled)


class RollAtTable:
    """One of a game's rolls, under the rules in force. It draws from the packs that its roller does."""

    def __init__(self, roll: Roll, game: str, visit: Visit, rules: Rules) -> None:
        self.roll, self._game, self._visit, self._rules = roll, game, visit, rules

    @property
    def widget(self) -> str:
        book = self._visit.book
        for name in book.games[self._game].widgets:
            if issubclass(kind := book.widgets[name], Roller) and kind.roll is self.roll:
                return name
        raise BookError(f"The table needs its roll {self.roll.title!r} to have a Roller among the widgets.")

    def _dealt(self) -> Dealt:
        return dealt_in(replace(self._visit, widget=self.widget), self.roll) if self.roll.stays_dealt else {}

    def _keep(self, dealt: Dealt) -> None:
        if self.roll.stays_dealt:
            keep_dealt(replace(self._visit, widget=self.widget), self.roll, dealt)

    def cards_left(self, pack: Pack) -> int:
        return cards_left(pack, self._dealt())

    def shuffle(self, pack: str) -> None:
        self._keep({name: out for name, out in self._dealt().items() if name != pack})

    def without_choices(self, values: Values, seed: int, so_far: Taken = ()) -> Rolled:
        """For a contest or an attack, which is settled at one press, with no choice but those `so_far`."""
        chance, taken, dealt = Chance(seed), list(so_far), self._dealt()
        while (rolled := self.roll.rolled(values, self._rules, seed, taken=taken, dealt=dealt)).is_waiting:
            taken.append((KEEP, chance.below(SEED.high + 1)))
        self._keep(rolled.dealt)
        return rolled

    def choices_after(self, values: Values, seed: int, taken: Taken) -> Mapping[str, tuple[str, str]]:
        """Those of a roll that has no link of its own. It would not deal the same cards twice."""
        values = {**values, **link_values(seed, taken), "dice": ""}
        if self.roll.stays_dealt or (rolled := self.roll.replayed(values, self._rules)).is_waiting:
            return {}
        return self._choices(values, self._rules, rolled)

    def attempt(self, values: Values, name: str, words: str) -> Attempt:
        begun = link_values(self._visit.entropy, dealt=self._dealt())
        title = say("{name} rolls {roll}", name=name, roll=words)
        no_dice = self._visit.book.inputs[self.widget]["dice"].default
        rolled, link = self._made({**values, **begun, "dice": no_dice, "title": title}, self._rules)
        return Attempt(roll_in_words(name, words, self.roll, rolled), link)

    def choose(self, link: Link, name: str, choice: str) -> Attempt:
        """The dice after a choice have no seed until now."""
        values, rules = values_in(self._visit.book, link), rules_in(self._visit.book, link)
        blanks = {"name": name, "choice": self.roll.replayed(values, rules).offers[choice]}
        taken = (*values[TAKEN], (choice, self._visit.entropy))
        rolled, address = self._made(values | {TAKEN: taken, "title": link.inputs.get("title", "")}, rules)
        if rolled.is_waiting:
            return Attempt(say("{name} chooses “{choice}”, and must choose again.", **blanks), address)
        said = say(
            "{name} chooses “{choice}”, and gets {total}.", total=total_or_faces(self.roll, rolled), **blanks
        )
        return Attempt(with_band(said, self.roll, rolled), address)

    def _made(self, values: dict[str, Any], rules: Rules) -> tuple[Rolled, str]:
        rolled = self.roll.replayed(values, rules)
        self._keep(rolled.dealt)
        return rolled, result_address(self._visit.book, self.widget, values, rolled.outcome(), rules)

    def replay(self, link: Link, drawn_in: object) -> Replay:
        """`drawn_in` gives its dice their ids."""
        book, roll = self._visit.book, self.roll
        values, rules = values_in(book, link), rules_in(book, link)
        rolled = roll.replayed(values, rules)
        picture = book.render("roller/throws.html", w=drawn_in, throws=rolled.throws)
        success = rolled.result.band in roll.successes if roll.successes and not rolled.is_waiting else None
        # Once somebody else has drawn or shuffled, this roll could deal a card that is already out.
        is_open = self._dealt() == {name: out for name, out in rolled.dealt.items() if out}
        return Replay(picture, success, choices=self._choices(values, rules, rolled) if is_open else {})

    def _choices(self, values: Values, rules: Rules, rolled: Rolled) -> Mapping[str, tuple[str, str]]:
        choices = {id: (str(words), "") for id, words in rolled.offers.items()}
        for id, words in rolled.offers.items():
            with suppress(RuleError):  # the rule refuses some throw, and the choice still stands
                choices[id] = str(words), " · ".join(choice_odds(self.roll, values, rules, rolled, id))
        return choices
