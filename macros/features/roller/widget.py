"""Make a roll, choose what to do with it, and see its odds."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from macros.features.roller.as_python import program_for
from macros.features.roller.hand import Hand
from macros.features.roller.inputs import ChoicesTaken, DealtCards, RealDice
from macros.features.roller.packs import cards_left, left_in_words
from macros.features.roller.roll import Roll
from macros.features.roller.rolled import DEALT_BEFORE, DEALT_NOW, TAKEN, Rolled
from macros.features.roller.roller_view import choice_odds, odds_view
from macros.kit import Book, BookError, CountedOdds, Game, Input, Number, Remembered, Widget, say
from rules_py.core import SEED, Dice, Phrase, RuleError, Rules, printed_cards

_SAMPLED = 2000


class Roller(Widget):
    """The widget of a roll. A subclass names its `roll`, and needs nothing else. A game may have several."""

    roll: ClassVar[Roll]
    heading = ""
    template = "roller/roller.html"
    in_pdf = ("dice",)
    may_be_named = starts_afresh = True

    dice = RealDice()
    seed = Number(Phrase("The throw"), SEED, 0)

    chosen_on = Remembered[list[int]]([])  # the faces that lay there before any choice was taken
    only_typed = Remembered[bool](False)  # whether its cards were typed in with none drawn

    def __init_subclass__(cls) -> None:
        if roll := getattr(cls, "roll", None):
            cls.heading, cls.about, cls.follows = (
                roll.title,
                (roll.rule,) if roll.rule else (),
                roll.rules_to_read,
            )
            cls.starts_afresh = cls.starts_afresh and not roll.stays_dealt

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        if not hasattr(cls, "roll"):
            raise BookError(f"The roller {cls.__name__} needs a `roll`.")
        packs = cls.roll.stays_dealt
        own: dict[str, Input[Any]] = {
            TAKEN: ChoicesTaken(),
            DEALT_BEFORE: DealtCards(packs, {}),
            DEALT_NOW: DealtCards(packs, None),
        }
        return {**cls.roll.inputs, **super().inputs_in(book, game), **own}

    @classmethod
    def counted_odds(cls) -> Iterable[CountedOdds]:
        """The odds come from the rule itself, so only a rule that takes chance from elsewhere can differ."""

        def bands(rules: Rules) -> Iterator[str]:
            return (cls.roll.unchosen({}, rules, seed).band for seed in range(_SAMPLED))

        counted = CountedOdds(cls.heading, partial(cls.roll.odds, {}), bands, is_a_sample=True)
        return [counted] if cls.roll.bands else []

    def add_parts(self) -> None:
        self.hand = Hand(self, self.roll)

    def rolled(self) -> Rolled:
        return self.roll.replayed(self.form.values, self.rules)

    def shown(self) -> Rolled | None:
        """The roll, unless its cards have yet to be drawn from a pack that stays dealt."""
        rolled = self.rolled()
        return rolled if not self.roll.stays_dealt or self._is_example() or self.hand.is_in(rolled) else None

    def _is_example(self) -> bool:
        """Whether its cards are those that the page has set, which come out of nobody's pack."""
        return bool(self.dice) and self.dice == self.setup.get("dice") and self.hand.left_packs is None

    def _new_throw(self) -> None:
        self.seed, self.chosen_on = self.visit.entropy, []
        self.form.set(TAKEN, ())

    def on_draw(self, _: str) -> None:
        self._new_throw()
        self.dice = ""
        if self.roll.stays_dealt:
            self.form.refuse_errors()
            self.form.set(DEALT_BEFORE, self.hand.dealt_now())
            self.hand.deal(self.rolled())
            self.only_typed = False
            self.visit.name_step("", quietly=True, final=True)

    def on_shuffle(self, _: str) -> None:
        self._new_throw()
        self.dice = ""
        self.hand.shuffle()
        self.visit.name_step(say("Shuffled the cards."))

    def on_choose(self, choice: str) -> None:
        """The dice after a choice have no seed until now, and the step is final, so nobody can look first."""
        self.form.refuse_errors()
        if not (rolled := self.shown()) or choice not in rolled.offers:
            return
        values = self._values_to_choose_from(rolled)
        self.dice, self.chosen_on = values["dice"], self._first_faces()
        self.form.set(DEALT_BEFORE, values[DEALT_BEFORE])
        self.form.set(TAKEN, (*values[TAKEN], (choice, self.visit.entropy)))
        self.hand.deal(self.rolled())
        self.visit.name_step("", quietly=True, final=True)

    def _values_to_choose_from(self, rolled: Rolled) -> dict[str, Any]:
        """Choices that were taken under other inputs, and are not offered under these, are left out."""
        values, taken = self.form.values, self.form.values[TAKEN]
        while taken and self._gives(values | {TAKEN: taken[:-1]}, rolled):
            taken = taken[:-1]
        if self.roll.stays_dealt and self._is_example():
            values = values | {DEALT_BEFORE: self.hand.dealt_now()}
        return values | self.hand.changes_to_go_on(rolled) | {TAKEN: taken}

    def _gives(self, values: dict[str, Any], rolled: Rolled) -> bool:
        with suppress(RuleError):
            return self.roll.replayed(values, self.rules) == rolled
        return False

    def _first_faces(self) -> list[int]:
        dice = Dice(self.seed, self.dice, dealt=self.form.values[DEALT_BEFORE])
        self.roll.result(dice, self.form.values, self.rules)
        return [face for throw in dice.throws[: dice.waiting] for face in throw.faces]

    def changed(self, name: str) -> None:
        """A choice stays taken, whatever changes, until other real dice make this another throw."""
        self.form.read_again()
        is_typed = name == "dice" or (self.dice and not self._is_example())
        with suppress(RuleError):  # which `validate` shows beside its field
            if self.roll.stays_dealt and is_typed:
                self.form.set(DEALT_BEFORE, self.hand.dealt_to_others())
                if self.hand.left_packs is None:
                    self._new_throw()
                self.only_typed = self.only_typed or not self.hand.is_out()
                if self.only_typed and not self.dice:
                    self.hand.put_back()
            if name == "dice" and self.form.values[TAKEN] and self._first_faces() != self.chosen_on:
                self._new_throw()
            if is_typed and (self.dice or self.hand.left_packs is not None):
                self.hand.deal(self.rolled())

    def begin(self) -> None:
        self._new_throw()
        self.dice = ""

    def arrive(self) -> None:
        values = self.form.values
        self.chosen_on = self._first_faces() if values[TAKEN] else []
        if self.roll.stays_dealt:
            rolled = self.rolled() if self.seed or self.dice else None
            if rolled:
                self.hand.note(rolled)
            if values[DEALT_NOW] is None:
                self.form.set(DEALT_NOW, rolled.dealt if rolled else {})

    def values_for_link(self) -> dict[str, Any]:
        """One that has no seed has drawn no cards."""
        values, now = super().values_for_link(), self.hand.dealt_now()
        if not (rolled := self.shown()):
            return {name: values[name] for name in self.roll.inputs} | {DEALT_NOW: now}
        return values | {DEALT_NOW: None if now == rolled.dealt else now}

    def validate(self) -> None:
        with self.form.errors_beside(next(iter(self.roll.inputs), "dice")):
            self.roll.replayed(self.form.values | {"dice": "", TAKEN: ()}, self.rules)
        with self.form.errors_beside("dice"):
            self.rolled()

    def outcome(self) -> str:
        return rolled.outcome() if (rolled := self.shown()) else "face down"

    def result_in_words(self) -> str:
        if not (rolled := self.shown()):
            return say("Nothing is drawn yet")
        if rolled.is_waiting:
            return say("Choose what to do")
        return self.roll.in_words(rolled.result) or rolled.faces_in_words()

    def in_words(self) -> str:
        return say("{label}: {value}", label=self.shown_title or self.heading, value=self.result_in_words())

    def hides_something(self) -> bool:
        return not (rolled := self.shown()) or rolled.is_waiting

    def as_python(self) -> str:
        rules = self.rules.only(self.house_rules.options)
        return program_for(self.visit.book, self.visit.widget, self.roll, self.form.values, rules)

    def view(self) -> dict[str, Any]:
        roll, rules, rolled, now = self.roll, self.rules, self.shown(), self.hand.dealt_now()
        result = rolled.result if rolled and not rolled.is_waiting else None
        throws = self.rolled().throws
        shown: dict[str, Any] = {
            "roll": roll,
            "rolled": rolled,
            "result": result,
            "left": {pack: cards_left(pack, now) for pack in roll.stays_dealt},
            "left_in_words": partial(left_in_words, is_one_of_several=len(roll.stays_dealt) > 1),
            "has_cards": bool(roll.stays_dealt) or any(throw.cards for throw in throws),
            "has_dice": any(throw.faces and not throw.cards for throw in throws),
            "to_type": printed_cards(rolled.written())
            if rolled and any(each.marks for each in throws)
            else "",
            "choices": {id: self._odds_of_choice(rolled, id) for id in rolled.offers} if rolled else {},
        }
        if not (roll.bands or roll.has_total):
            return shown | {"odds": None, "no_odds": ""}
        try:
            return shown | odds_view(roll, roll.all_odds(self.form.values, rules, now), result)
        except RuleError as error:  # this throw stands, though the rule refuses nearly every other
            return shown | {"odds": None, "no_odds": str(error)}

    def _odds_of_choice(self, rolled: Rolled, choice: str) -> list[str]:
        try:
            return choice_odds(self.roll, self._values_to_choose_from(rolled), self.rules, rolled, choice)
        except RuleError as error:
            return [str(error)]
