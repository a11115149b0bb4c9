"""Dice that fall as they are told to, so that a rule can be run on each way that they can."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NoReturn

from rules_py.core import _falls as falls
from rules_py.core._counting import Counting, StartAgain, SupposedDice, ThrowsMore
from rules_py.core._faces import Die, as_die
from rules_py.core._kinds import Kind, Question, Scoring, questions_of
from rules_py.core._kinds_odds import Heaps
from rules_py.core._notation import DICE, Notation, parse_notation
from rules_py.core._notation_odds import ways_to_total
from rules_py.core._notation_throws import as_group, die_of
from rules_py.core._packs import Pack
from rules_py.core._pools import Counts, Fallen, answers_of, handfuls, take_label
from rules_py.core._throws import KEEP, Throw
from rules_py.core._unseen import UnseenFaces

_UNSETTLED: Any = object()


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
        is_tracked, sorts = self._sorts(pack, scores)
        if is_tracked:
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
        earlier, known = self._draws.get(pack.name, 0), self._counting.tracked
        tracked, sorts = known.get(pack.name, (0, [0] * len(pack.cards)))
        numbered: dict[Any, int] = {}
        finer = [numbered.setdefault(pair, len(numbered)) for pair in zip(sorts, own, strict=True)]
        if earlier and (earlier > tracked or finer != sorts):
            known[pack.name] = (max(earlier, tracked), finer)
            raise StartAgain
        return earlier < tracked, finer

    def _asking(self, questions: Mapping[str, Question], heaps: Heaps) -> ThrowsMore:
        ways = self._counting.ways_to_answer(questions.values(), heaps)
        return ThrowsMore(falls.of_answers(list(questions), ways))
