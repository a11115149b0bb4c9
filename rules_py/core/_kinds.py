"""What a rule may ask of a pool of dice or a hand of cards, without seeing them.

Each answer can be worked out from all the dice at once, or from a few at a time while odds are counted.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from math import inf
from typing import Any, ClassVar

from rules_py.core._cards import Card
from rules_py.core._errors import RuleError, quoted
from rules_py.core._faces import Die, symbols_on
from rules_py.core._language import Phrase
from rules_py.core._limits import Limit
from rules_py.core._packs import Pack

Score = Callable[[Any], Any]
Scoring = Collection[Any] | Mapping[Any, int] | Score | int
"""Faces that score 1 each, a score for each face, or a function that gives a face's score."""

_KEPT = Limit(Phrase("The number of dice or cards to keep"), 0, 100)


class Question:
    """`by` scores each face or card. Without it, a die scores its number and a card its rank."""

    by: Scoring | None
    empty: ClassVar[Any] = None

    def counted(self, scores: list[Any]) -> list[int]:
        """The places of the dice that the answer rests on."""
        raise NotImplementedError

    def of(self, scores: list[Any]) -> Any:
        return sum([scores[place] for place in self.counted(scores)])

    def add(self, tally: Any, score: Any, count: int, later: frozenset[Any]) -> tuple[Any, int]:
        """Take in some dice of one score, knowing the scores that may come `later`.

        It gives what must still be remembered, which starts `empty`, and what is surely gained. The less
        that is remembered, the more falls are counted together.
        """
        raise NotImplementedError

    def answer(self, tally: Any, gained: int) -> Any:
        return gained


@dataclass(frozen=True)
class Total(Question):
    """The sum of the dice in a `pool`, or of the ranks in a `hand`. `by` scores them in another way."""

    by: Scoring | None = None

    def counted(self, scores: list[Any]) -> list[int]:
        return [place for place, score in enumerate(scores) if score or self.by is None]

    def of(self, scores: list[Any]) -> Any:
        return sum(scores)

    def add(self, tally: Any, score: Any, count: int, later: frozenset[Any]) -> tuple[Any, int]:
        return None, score * count


@dataclass(frozen=True)
class Highest(Question):
    """The highest die or rank, or the sum of the `keep` highest. It is 0 if there are none."""

    keep: int = 1
    by: Scoring | None = None
    sign: ClassVar[int] = 1
    empty: ClassVar[Any] = (0, ())  # how many are surely kept, and those that may yet be beaten

    def __post_init__(self) -> None:
        _KEPT.check(self.keep)

    def counted(self, scores: list[Any]) -> list[int]:
        return sorted(range(len(scores)), key=scores.__getitem__, reverse=self.sign > 0)[: self.keep]

    def add(self, tally: Any, score: Any, count: int, later: frozenset[Any]) -> tuple[Any, int]:
        kept, unsure = tally
        best = sorted(unsure + (score,) * count, reverse=self.sign > 0)[: self.keep - kept]
        rival = _best(later, self.sign)
        unsure = tuple([each for each in best if self.sign * each < rival])
        sure = len(best) - len(unsure)
        return (kept + sure, unsure), sum(best[:sure])


@lru_cache(maxsize=64)
def _best(scores: frozenset[Any], sign: int) -> float:
    return max((sign * score for score in scores), default=-inf)


class Lowest(Highest):
    """The lowest die or rank, or the sum of the `keep` lowest. It is 0 if there are none."""

    sign = -1


@dataclass(frozen=True)
class SetSize(Question):
    """How many dice or cards are in the largest set that match: 3 for three of a kind, and 1 for no pair."""

    by: Scoring | None = None
    empty: ClassVar[Any] = ((0, (True, 0)), ())  # the best set, and those that may yet grow

    def counted(self, scores: list[Any]) -> list[int]:
        _, best = max(((size, score) for score, size in Counter(scores).items()), default=(0, 0))
        return [place for place, score in enumerate(scores) if score == best]

    def of(self, scores: list[Any]) -> Any:
        return len(self.counted(scores))

    def add(self, tally: Any, score: Any, count: int, later: frozenset[Any]) -> tuple[Any, int]:
        best, growing = tally[0], dict(tally[1])
        if size := growing.pop(score, 0) + count:
            best = max(best, (size, score if isinstance(self, SetFace) else 0))
            if score in later:
                growing[score] = size
        return (best, tuple(sorted(growing.items()))), 0

    def answer(self, tally: Any, gained: int) -> Any:
        return tally[0][0]


class SetFace(SetSize):
    """The face or rank of the largest set that match, and of two as large the higher."""

    def of(self, scores: list[Any]) -> Any:
        return scores[self.counted(scores)[0]][1] if scores else 0

    def answer(self, tally: Any, gained: int) -> Any:
        return tally[0][1][1]


Kind = Question | Scoring


def questions_of(sources: tuple[Die | Pack, ...], kinds: Mapping[str, Kind]) -> Mapping[str, Question]:
    """What is asked of some dice, or of a pack. With no kinds, it is how many there are of each symbol."""
    if not kinds:
        return _each_symbol(sources)
    questions = {name: kind if isinstance(kind, Question) else Total(kind) for name, kind in kinds.items()}
    for question in questions.values():
        if question.by is not None and not callable(question.by):
            _check_names(sources, tuple(_as_faces(question.by)))
    return questions


def scorer(question: Question, source: Die | Pack) -> Score:
    """What gives the score of each of that die's faces, or that pack's cards."""
    if not isinstance(question, SetSize):
        return _scoring(question.by, source)
    score = _match if question.by is None else _scoring(question.by, source)
    return lambda item: _comparable(score(item))


def _scoring(by: Scoring | None, source: Die | Pack) -> Score:
    if by is None:
        return worth_of
    if callable(by):
        return by
    scores = by.items() if isinstance(by, Mapping) else zip(_as_faces(by), repeat(1))
    return _table(source, tuple(scores))


def places_of(source: Die | Pack, faces: Scoring) -> tuple[int, ...]:
    """The places on a die or in a pack, from 1, of the faces or cards that a rule has named."""
    (question,) = questions_of((source,), {"named": faces}).values()
    scores = map(scorer(question, source), _items(source))
    return tuple([number for number, score in enumerate(scores, 1) if score])


def _as_faces(faces: Any) -> Collection[Any]:
    return (faces,) if isinstance(faces, str | int | Card) else faces


def _items(source: Die | Pack) -> tuple[Any, ...]:
    return source.faces if isinstance(source, Die) else source.cards


def worth_of(item: Any) -> int:
    """A number is worth itself, a card its rank, and a word nothing."""
    return item if isinstance(item, int) else getattr(item, "rank", 0)


def _match(item: Any) -> Any:
    """Cards match by rank. Those with none, and the major arcana, match by name, as words on dice do."""
    return item if getattr(item, "suit", "") == "major" else worth_of(item) or item


def _comparable(score: Any) -> tuple[bool, Any]:
    """Numbers and words may be mixed in a pool of sets, where a number is the higher."""
    if isinstance(score, int):
        return True, score
    return False, " + ".join(map(str, score)) if type(score) is tuple else str(score)


@lru_cache(maxsize=64)
def _each_symbol(sources: tuple[Die | Pack, ...]) -> dict[str, Question]:
    items = [item for source in sources if source.marks for item in _items(source)]
    symbols = [
        each for item in items for each in ([item.name] if isinstance(item, Card) else symbols_on(item))
    ]
    return {str(symbol): Total((symbol,)) for symbol in symbols if symbol != ""}


@lru_cache(maxsize=256)
def _check_names(sources: tuple[Die | Pack, ...], names: tuple[Any, ...]) -> None:
    known = {name for source in sources for own in _names(source).values() for name in own}
    for name in names:
        # A house rule may have taken the jokers out.
        if not isinstance(name, int) and _key(name) not in known | {"joker"}:
            raise RuleError(f"There is no {quoted(name)} to count in {quoted(sources[0].name)}.")


@lru_cache(maxsize=256)
def _table(source: Die | Pack, scores: tuple[tuple[Any, int], ...]) -> Score:
    """A face scores for each word on it. Any other face or card scores once, by the first name that fits."""
    given = {_key(name): score for name, score in scores}
    table = Counter(given if not source.marks else {})
    for item, names in _names(source).items():
        found = [given[name] for name in names if name in given]
        table[item] = sum(found if type(item) is tuple and names[0] not in given else found[:1])
    return table.__getitem__


@lru_cache(maxsize=64)
def _names(source: Die | Pack) -> dict[Any, list[Any]]:
    """What a rule may call each face or card."""
    if isinstance(source, Pack):
        return {card: list(map(_key, (card, card.name, card.rank, card.suit))) for card in source.cards}
    marks = dict(zip(source.faces, source.marks, strict=False))
    return {face: list(map(_key, (mark, *symbols_on(face)))) for face, mark in marks.items()}


def _key(name: Any) -> Any:
    return name if isinstance(name, int) else _comparable(name)[1].casefold().replace("−", "-")
