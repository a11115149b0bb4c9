"""Dice that fall as they are told to, so that a rule can be run on each way that they can."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, NoReturn, TypeVar

from rules_py.core import _falls as falls
from rules_py.core._dealing import Dealt
from rules_py.core._dice import Dice
from rules_py.core._errors import RuleError, TooManyWaysError, quoted
from rules_py.core._faces import Die, as_die
from rules_py.core._kinds import Kind, Question, Scoring, questions_of
from rules_py.core._kinds_odds import Answers, Heaps, ways_to_answer
from rules_py.core._language import say
from rules_py.core._notation import DICE, Notation, parse_notation
from rules_py.core._notation_odds import ways_to_total
from rules_py.core._notation_throws import as_group, die_of
from rules_py.core._packs import Pack
from rules_py.core._pools import Counts, Fallen, answers_of, handfuls, take_label
from rules_py.core._throws import KEEP, Throw
from rules_py.core._unseen import UnseenFaces

Outcome = TypeVar("Outcome", bound=Hashable)

MOST_WAYS = 100_000
MOST_STEPS = 50_000_000

_UNSETTLED: Any = object()


class Start(NamedTuple):
    """Where things stand. The dice up to the last choice that is `taken` are known, and the rest are not."""

    seed: int = 0
    typed: str | tuple[int | str, ...] = ()
    taken: tuple[tuple[str, int], ...] = ()
    dealt: Dealt | None = None


@dataclass
class Counting:
    """What one count may spend, and what it has learnt that the rule must be shown."""

    start: Start
    most_ways: int
    most_steps: int
    hides_faces: bool = False
    as_they_fell: bool = False
    seen: set[int] = field(default_factory=set)  # the throws whose faces the rule looks at
    # For each pack, how many draws have another after them, and the cards that those later ones tell apart.
    followed: dict[str, tuple[int, list[int]]] = field(default_factory=dict)
    allowed: dict[Heaps, int] = field(default_factory=dict)  # the steps for each pool that has been met
    steps: int = 0
    plain_ways: int = 0

    def ways_to_answer(self, questions: Collection[Question], heaps: Heaps) -> Answers:
        """Steps are charged whether or not they were remembered, so that every machine gives up alike.

        None are charged for plain pools, so long as all their falls together are few enough to list.
        """
        if heaps in self.allowed:
            return ways_to_answer(questions, heaps, self.allowed[heaps])[0]
        plain = falls.of_plain_pool(heaps, questions)
        is_free = 0 < plain <= MOST_WAYS - self.plain_ways
        self.allowed[heaps] = MOST_STEPS if is_free else self.most_steps
        ways, steps = ways_to_answer(questions, heaps, self.allowed[heaps])
        if is_free:
            self.plain_ways += plain
        else:
            self.steps += steps
        if self.steps > self.most_steps:
            raise TooManyWaysError
        return ways


# These pass through a rule, which must not be able to catch them by mistake.
class ThrowsMore(BaseException):
    """The rule asked for a throw that is not settled yet. It holds that throw's `Falls`."""


class StartAgain(BaseException):
    """The rule needs more than it was shown, and the `Counting` now says so."""


class SupposedDice(Dice):
    """They fall as the real ones did up to the last choice. A subclass says how they fall after it."""

    def __init__(self, start: Start) -> None:
        super().__init__(start.seed, start.typed, taken=start.taken, dealt=start.dealt)

    @property
    def is_counting(self) -> bool:
        return not self._to_take

    def offer(self, id: str, words: str) -> bool:
        return bool(self._to_take) and super().offer(id, words)

    def run(self, rule: Callable[[Dice], Outcome]) -> Outcome:
        outcome = rule(self)
        if self._to_take:
            raise RuleError(
                say(
                    "The choice {choice} is not offered as these dice lie.",
                    choice=quoted(self._to_take[0][0]),
                )
            )
        return outcome


class OrderedDice(SupposedDice):
    """For a rule that reads `throws`, each face is settled in its place."""

    def __init__(self, counting: Counting, settled: Iterable[Any]) -> None:
        super().__init__(counting.start)
        self._settled = iter(settled)

    def _faces(self, count: int, die: Die) -> tuple[int, ...]:
        if self._to_take:
            return super()._faces(count, die)
        self._sources[die.marks or len(die.faces)] = die
        if (faces := next(self._settled, None)) is None:
            raise ThrowsMore(falls.in_order(count, len(die.faces)))
        return tuple(faces)

    def _card(self, pack: Pack, left: list[int]) -> int:
        if self._to_take:
            return super()._card(pack, left)
        if (place := next(self._settled, None)) is None:
            raise ThrowsMore(falls.in_order(1, len(left)))
        return left[int(place[0]) - 1]


class CountedDice(SupposedDice):
    """Only what the rule is told of each throw is settled."""

    def __init__(self, counting: Counting, settled: Iterable[Any]) -> None:
        super().__init__(counting.start)
        self._counting, self._settled = counting, iter(settled)
        self._draws: dict[str, int] = {}
        self.hidden: list[int] = []

    @property
    def throws(self) -> list[Throw]:
        self._show_all()

    @property
    def dealt(self) -> dict[str, list[int]]:
        self._show_all()

    def pick_up(
        self, faces: Scoring | None = None, *, label: str | None = None, most: int | None = None
    ) -> None:
        """It changes only what is shown."""

    def drop(self, label: str) -> None:
        """It changes only what is shown."""

    def _next(self) -> Any:
        self._begin_throw()
        return next(self._settled, _UNSETTLED)

    def roll(self, count: int | str, sides: int | Die = 6, *, label: str = "") -> tuple[Any, ...]:
        if self._is_known():
            return super().roll(count, sides)
        fall = self._next()
        if type(fall) is tuple:
            return fall
        if fall is not _UNSETTLED:
            self.hidden.append(self._times_thrown)
            return UnseenFaces(int(count), fall, partial(self.show, [self._times_thrown]))  # type: ignore[return-value]
        if isinstance(count, str):
            raise ThrowsMore(falls.kept_of(as_group(count)))
        if (die := as_die(sides)).explodes_at:
            self._show_all()
        hides = self._counting.hides_faces and self._times_thrown not in self._counting.seen
        if DICE.check(count) > 1 and hides and not die.marks:
            raise ThrowsMore(falls.sums(count, len(die.faces)))
        raise ThrowsMore(falls.in_any_order(count, Counter(die.in_order(range(1, len(die.faces) + 1)))))

    def pool(self, count: Counts | str, sides: int | Die = 6, **kinds: Kind) -> dict[str, Any]:
        if self._is_known():
            return super().pool(count, sides, **kinds)
        if (fall := self._next()) is not _UNSETTLED:
            return dict(fall)
        take_label(kinds)
        if isinstance(count, str):
            questions = questions_of((die_of(group := as_group(count)),), kinds)
            raise self._asking(questions, falls.heaps_of_group(group, questions.values()))
        dice = handfuls(count, sides)
        questions = questions_of(tuple(die for die, _ in dice), kinds)
        raise self._asking(questions, falls.heaps_of_dice(dice, questions.values()))

    def total(self, notation: str | Notation, *, label: str = "") -> int:
        if self._is_known():
            return super().total(notation)
        if (fall := self._next()) is _UNSETTLED:
            raise ThrowsMore(falls.of_ways(ways_to_total(parse_notation(notation))[0]))
        return int(fall)

    def draw(self, pack: Pack, count: int = 1, *, label: str = "") -> tuple[Any, ...]:
        if self._is_known():
            return super().draw(pack, count)
        if (fall := self._next()) is _UNSETTLED:
            piles = self._dealer.heaps(pack, count)
            raise ThrowsMore(falls.hands(piles, self._sorts(pack, pack.cards)[1]))
        return pack.in_order(self._note(pack, fall))

    def hand(self, pack: Pack, count: int, *, label: str = "", **kinds: Kind) -> dict[str, Any]:
        if self._is_known():
            return super().hand(pack, count, label=label, **kinds)
        if isinstance(fall := self._next(), dict):
            self._note(pack, ())
            return dict(fall)
        if fall is not _UNSETTLED:
            cards = pack.in_order(self._note(pack, fall))
            return answers_of([Fallen(Throw(0, ()), pack, cards)], kinds)
        piles, questions = self._dealer.heaps(pack, count), questions_of((pack,), kinds)
        scores = falls.scores_of(pack, pack.cards, questions.values())
        is_followed, sorts = self._sorts(pack, scores)
        if is_followed:
            raise ThrowsMore(falls.hands(piles, sorts))
        raise self._asking(questions, falls.heaps_of_cards(piles, scores))

    def shuffle(self, pack: Pack) -> None:
        super().shuffle(pack)
        self._draws.pop(pack.name, None)

    def show(self, throws: Iterable[int]) -> NoReturn:
        self._counting.seen.update(throws)
        raise StartAgain

    def _show_all(self) -> NoReturn:
        self._counting.as_they_fell = True
        raise StartAgain

    def _is_known(self) -> bool:
        if self._to_take and self._offers:
            self._takes(KEEP)
        return bool(self._to_take)

    def _note(self, pack: Pack, drawn: tuple[int, ...]) -> tuple[int, ...]:
        self._draws[pack.name] = self._draws.get(pack.name, 0) + 1
        self._dealer.note(pack, drawn)
        return drawn

    def _sorts(self, pack: Pack, own: Iterable[Any]) -> tuple[bool, list[int]]:
        """Whether this draw has another after it, and the sort of each card for this one and for those.

        A draw changes the odds of the next, so it has to settle whatever the next can tell apart.
        """
        earlier, known = self._draws.get(pack.name, 0), self._counting.followed
        followed, sorts = known.get(pack.name, (0, [0] * len(pack.cards)))
        numbered: dict[Any, int] = {}
        finer = [numbered.setdefault(pair, len(numbered)) for pair in zip(sorts, own, strict=True)]
        if earlier and (earlier > followed or finer != sorts):
            known[pack.name] = (max(earlier, followed), finer)
            raise StartAgain
        return earlier < followed, finer

    def _asking(self, questions: Mapping[str, Question], heaps: Heaps) -> ThrowsMore:
        ways = self._counting.ways_to_answer(questions.values(), heaps)
        return ThrowsMore(falls.of_answers(list(questions), ways))
