"""Dice or cards as they fell. `Dice` is asked only what the roll will read, so odds are quick."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules_py.core import Dice, Highest, Lowest, Pack, SetSize, Total, exploding, worth_of
from rules_py.declared._groups import Group
from rules_py.declared._pieces import Drawn, faces_of, match_of


class Question(NamedTuple):
    """The `detail` is how many are kept, or for a count what each face adds. It may depend on later dice."""

    op: str
    detail: Any = None
    is_known: bool = True


Questions = Mapping[Any, Question]


class Fall:
    """It has the `answers` to the questions that it was thrown with, or else the `faces`."""

    def __init__(self, what: Group | Drawn | None, faces: Sequence[Any] = ()) -> None:
        self.what, self.faces = what, faces
        self.answers: dict[Hashable, int] = {}
        self._questions: Questions = {}
        self._rerolls: Sequence[Hashable] = ()
        self._labels: list[str] = []

    def each_face(self) -> list[Any]:
        """A die that exploded gives each face that it showed."""
        return [face for die in self.faces for face in (self.what.faces_in(die) if self.what else (die,))]

    def answer(self, question: Question) -> int:
        if question.op == "matches":
            return max(Counter(map(match_of, self.faces)).values(), default=0)
        worths = sorted(map(worth_of, self.faces), reverse=question.op == "highest")
        return sum(worths if question.op == "sum" else worths[: max(question.detail, 0)])

    def throw(self, dice: Dice, label: str, questions: Questions, rerolls: Sequence[Hashable] = ()) -> "Fall":
        """`rerolls` are those of the counts that pick dice to be thrown again."""
        what, self._questions, self._rerolls = self.what, questions, rerolls
        if what is None or not what.size:
            return self
        self._labels = [*self._labels, label]
        asked = set(questions.values())
        ops = {each.op for each in asked}
        if isinstance(what, Group) and ops <= {"sum"}:
            self.faces = (dice.total(str(what), label=label),)
            return self
        can_be_split = not rerolls or (len(rerolls) == 1 and ops <= {"sum", "count"})
        if not can_be_split or not all(each.is_known for each in asked):
            self.faces = _all_faces(dice, what, label)
            return self
        wanted = dict(questions)  # of which the first decides the dice that stand out
        for reroll in rerolls:
            wanted |= {("left", key): _of_rest(what, questions[key], questions[reroll]) for key in questions}
        found = _pool(dice, what, label, tuple(wanted.values()))
        self.answers = {key: found[f"k{place}"] for place, key in enumerate(wanted)}
        return self

    def reroll(self, dice: Dice, label: str, count: Hashable | None, picks: Callable[[Any], int]) -> None:
        """Throw again those that the count picks, or with no count all of them."""
        if (what := self.what) is None:
            return
        for each in self._labels:
            dice.pick_up(None if count is None else picks, label=each)
        if count is None:
            self.faces, self.answers = (), {}
            self.throw(dice, label, self._questions, self._rerolls)
            return
        if self.answers:
            new = Fall(what.with_size(self.answers[count])).throw(dice, label, self._questions)
            self.answers = {
                key: self.answers["left", key] + new.answers.get(key, 0) for key in self._questions
            }
        else:
            left = [face for face in self.faces if not picks(face)]
            new = Fall(what.with_size(len(self.faces) - len(left)))
            self.faces = [*left, *new.throw(dice, label, {None: Question("count", is_known=False)}).faces]
        self._labels += new._labels


def _of_rest(what: Group | Drawn, question: Question, reroll: Question) -> Question:
    """The same question of only those dice that will not be thrown again."""
    scores = question.detail if question.op == "count" else map(worth_of, faces_of(what))
    return Question(
        "count", tuple(0 if goes else each for each, goes in zip(scores, reroll.detail, strict=True))
    )


@lru_cache(maxsize=256)
def _kinds(what: Group | Drawn, questions: tuple[Question, ...]) -> dict[str, Any]:
    def kind(question: Question) -> Any:
        if question.op == "count":
            scores = dict(zip(faces_of(what), question.detail, strict=True))
            return lambda die: sum(scores[face] for face in what.faces_in(die))
        if question.op in ("highest", "lowest"):
            return (Highest if question.op == "highest" else Lowest)(min(max(question.detail, 0), 100))
        return Total() if question.op == "sum" else SetSize(match_of)

    return {f"k{place}": kind(question) for place, question in enumerate(questions)}


def _pool(dice: Dice, what: Group | Drawn, label: str, questions: tuple[Question, ...]) -> Mapping[str, int]:
    kinds = _kinds(what.with_size(1), questions)
    if isinstance(what, Drawn):
        if isinstance(source := what.pieces.source, Pack):
            return dice.hand(source, what.size, label=label, **kinds)
        return dice.pool(what.size, source, label=label, **kinds)
    if what.explodes and what.kept == what.size and all(each.op == "count" for each in questions):
        # The answers are the same, but each throw of a die stands out or fades by itself.
        sides = faces_of(what)[-1]
        kinds = _kinds(Group(1, f"d{what.die.strip('d!')}", 1, True), questions)
        return dice.pool(what.size, exploding(sides), label=label, **kinds)
    return dice.pool(str(what), label=label, **kinds)


def _all_faces(dice: Dice, what: Group | Drawn, label: str) -> Sequence[Any]:
    if isinstance(what, Group):
        return dice.roll(str(what), label=label)
    if isinstance(source := what.pieces.source, Pack):
        return dice.draw(source, what.size, label=label)
    return dice.roll(what.size, source, label=label)
