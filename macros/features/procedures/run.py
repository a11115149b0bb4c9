"""One playing of a procedure. It starts again after every answer, so only a seed and the answers are kept."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from rules_py.core import Character, Dice, Limit, Phrase, Rules, Throw, name_key, say

Who = TypeVar("Who", bound=Character)

COUNTS = ""  # stands in for an id, beside those of the party
SOMEBODY = Phrase("Somebody")  # who has no name. Ids and links have it in English.
COUNT = Limit(Phrase("The tally"), 0, 999)


class Clock(NamedTuple):
    """A clock, or with no `size` a tally. It has a `name`, and stands `at` a figure."""

    name: str
    size: int = 0
    at: int = 0

    @property
    def limit(self) -> Limit:
        return Limit(self.name, 0, self.size or COUNT.high)

    def moved(self, more: int) -> "Clock":
        return self._replace(at=self.limit.clamp(self.at + more))

    def in_words(self) -> str:
        if self.size:
            return say("{clock}: {figure} of {size}.", clock=self.name, figure=self.at, size=self.size)
        return say("{label}: {value}.", label=self.name, value=self.at)


class Question(NamedTuple):
    """`key` is its place among the answers. An offer has no words of its own, and one option."""

    key: str
    words: str
    options: Mapping[str, str]
    chosen: str = ""
    is_folded: bool = False


class Participant(Generic[Who]):
    """One of the party, who has a `name` and a `character`. `figures` is where their tracks stand."""

    def __init__(self, id: str, character: Who, rules: Rules, figures: Mapping[str, int] = {}) -> None:
        self.id, self.character, self.name, self._rules = id, character, character.name or SOMEBODY, rules
        self.tracks = character.tracks(rules)
        self.figures = {
            name: track.limit.clamp(figures.get(name, track.start)) for name, track in self.tracks.items()
        }

    @property
    def is_out(self) -> bool:
        """Whether their figures put them out of action."""
        return self.character.is_out(self.figures, self._rules)

    def can_pay(self, cost: Mapping[str, int]) -> bool:
        tracks = self.tracks
        return all(
            name in tracks and tracks[name].limit.allows(self.figures[name] + cost[name]) for name in cost
        )

    def change(self, **more: int) -> None:
        """Add to some of their tracks, as far as those go."""
        changed = {name: self.tracks[name].limit.clamp(self.figures[name] + more[name]) for name in more}
        self.figures |= self.character.after_change(self.figures, changed)

    def rest(self, id: str) -> None:
        """Take the rest of that id."""
        self.figures |= self.character.after_rest(self.character.rests[id], self.figures, self._rules)


class OfferMade(NamedTuple):
    question: Question
    payer: Participant[Any] | None
    cost: Mapping[str, int]
    alters_roll: bool  # it was made before its line had a result

    @property
    def is_open(self) -> bool:
        return not self.question.chosen and (not self.payer or self.payer.can_pay(self.cost))


@dataclass
class Line:
    """One roll. It shows whatever was thrown with its `dice` until it was given its `result`."""

    label: str
    dice: Dice
    first_throw: int
    throws: Sequence[Throw] = ()
    total: int = 0
    words: str = ""
    success: bool | None = None
    bonus: int | None = None

    def result(self, total: int, words: str, success: bool | None = None, bonus: int | None = None) -> None:
        """Say what came of the roll. A `bonus` is shown after the first throw."""
        self.total, self.words, self.success, self.bonus = total, words, success, bonus
        self.throws = self.dice.throws[self.first_throw :]


@dataclass
class Turn:
    """All that has happened since a question was last answered. Only this can still be altered."""

    number: int
    figures_before: Mapping[str, Mapping[str, int]]
    counts_before: Mapping[str, Clock]
    lines: list[Line] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    fact: str = ""
    choices: dict[str, Question] = field(default_factory=dict)
    offers: list[tuple[Line | None, OfferMade]] = field(default_factory=list)

    def offers_on(self, line: Line | None) -> list[Question]:
        """Those that are not taken, and can be paid for once all that are taken have been."""
        return [offer.question for on, offer in self.offers if on is line and offer.is_open]

    def last_hope(self) -> str:
        """The words of an offer that could still alter a roll, if there is one."""
        offers = (offer for _, offer in self.offers if offer.alters_roll and offer.is_open)
        return next((offer.question.options["yes"] for offer in offers), "")

    def left_to_spend(self, label: str) -> dict[str, int]:
        """Under its label, each track that an offer on the lines of that name draws on."""
        return {
            offer.payer.tracks[name].label: offer.payer.figures[name]
            for on, offer in self.offers
            if on and on.label == label and offer.payer
            for name, more in offer.cost.items()
            if more < 0 and name in offer.payer.tracks
        }


class UnansweredError(Exception):
    """The procedure waits for this question."""


class Run(Generic[Who]):
    """What a procedure is given: the `party`, the house `rules`, and all the `counts`.

    In a widget it `is_example`, keeps nothing, and has the widget's inputs as `values`.

    `earlier()` gives the fact of each entry since the last adventure ended, the latest first. An entry that
    no procedure made has an empty one.
    """

    def __init__(
        self,
        party: Sequence[Participant[Who]],
        rules: Rules,
        seed: int,
        *,
        values: Mapping[str, Any] | None = None,
        answers: Mapping[str, str] = {},
        counts: Mapping[str, Clock] = {},
        earlier: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self.party, self.rules, self.counts, self.earlier = party, rules, dict(counts), earlier
        self.is_example, self.values = values is not None, values or {}
        self._seed, self._dice, self._answers = seed, Dice(seed), answers
        self.turn = self._first_turn = self._new_turn(0)

    def _new_turn(self, number: int) -> Turn:
        return Turn(number, {who.id: dict(who.figures) for who in self.party}, dict(self.counts))

    def ask(self, name: str, words: str, options: Mapping[str, str]) -> str:
        """Wait for one of these buttons, and give its id. All that came before it is then settled.

        Each answer begins an entry in the log.
        """
        if self.is_example:
            return str(self.values.get(name, next(iter(options), "")))
        if (key := str(self.turn.number)) not in self._answers:
            raise UnansweredError(Question(key, words, options))
        self.turn = self._new_turn(self.turn.number + 1)
        return self._answers[key]

    def choose(
        self, name: str, words: str, options: Mapping[str, str], usual: str = "", *, folded: bool = False
    ) -> str:
        """A setting, which is `usual` or else the first until somebody changes it.

        It is shown until the next `ask` is answered, and does not wait.
        """
        key, usual = f"{self.turn.number}/{name}", usual if usual in options else next(iter(options))
        chosen = str(self.values.get(name, self._answers.get(key, usual)))
        if chosen not in options and not self.is_example and str(self.turn.number) not in self._answers:
            chosen = usual
        self.turn.choices[key] = Question(key, words, options, chosen, folded)
        return chosen

    def offer(
        self,
        words: str,
        line: Line | None = None,
        payer: Participant[Who] | None = None,
        *,
        is_wise: bool = False,
        **cost: int,
    ) -> bool:
        """Whether this button has been pressed, and so its cost paid. A widget presses it if it `is_wise`.

        It stands on a line, or else under the result, until the next `ask` is answered, if the payer can bear
        the cost. While one that was made before its line's `result` is open, a bad ending is shown as
        unsettled.
        """
        turn = self.turn
        alike = sum(on is line and words in offer.question.options.values() for on, offer in turn.offers)
        # Joined, a `Phrase` is its English, so the answer stands in any language.
        key = "/".join(
            (str(turn.number), line.label if line else "", str(len(turn.lines)), words, str(alike))
        )
        is_taken = is_wise and (not payer or payer.can_pay(cost)) if self.is_example else key in self._answers
        question = Question(key, "", {"yes": words}, "yes" * is_taken)
        turn.offers.append((line, OfferMade(question, payer, cost, bool(line and not line.words))))
        if is_taken and payer:
            payer.change(**cost)
        return is_taken

    def line(self, label: str) -> Line:
        """Begin one roll.

        At the table each has its own dice, so one player's choice changes nobody else's.
        """
        place = f"{self._seed}/{self.turn.number}/{len(self.turn.lines)}"
        dice = self._dice if self.is_example else Dice(zlib.crc32(place.encode()))
        self.turn.lines.append(Line(label, dice, len(dice.throws)))
        return self.turn.lines[-1]

    def say(self, sentence: str) -> None:
        """Add a sentence to the result."""
        self.turn.said.append(sentence)

    def note(self, fact: str) -> None:
        """Give this turn's entry in the log a short id for `earlier`, in place of the procedure's own."""
        self.turn.fact = fact

    def counted(self, name: str) -> int:
        """Where that clock or tally stands. It is 0 if there is none."""
        return self.counts.get(name_key(name), Clock(name)).at

    def count(self, name: str, more: int, size: int = 0) -> Clock:
        """Add to a clock or a tally, which is set up with that `size` if it is not there."""
        key = name_key(name)
        self.counts[key] = self.counts.get(key, Clock(name, size)).moved(more)
        return self.counts[key]

    def added(self) -> dict[str, dict[str, int]]:
        """All that it has added to each one's tracks, and to the clocks and tallies."""
        figures, counts = self._first_turn.figures_before, self._first_turn.counts_before
        tracks = {
            who.id: {name: now - figures[who.id][name] for name, now in who.figures.items()}
            for who in self.party
        }
        return tracks | {
            COUNTS: {id: now.at - counts.get(id, Clock(id)).at for id, now in self.counts.items()}
        }
