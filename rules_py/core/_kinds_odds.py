"""The ways to each answer about a pool or a hand, found by handing out each face in turn."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache, partial
from math import comb
from typing import Any, NamedTuple

from rules_py.core._errors import TooManyWaysError
from rules_py.core._kinds import Lowest, Question, SetSize, Total
from rules_py.core._notation import MOST_EXPLOSIONS, SIDES

Scores = tuple[Any, ...]  # what one face scores for each question
Faces = tuple[tuple[Scores, int], ...]  # with the number of faces or cards that score so
Shares = tuple[tuple[tuple[int, ...], int], ...]
Answers = dict[tuple[Any, ...], int]
# By the dice that are left in each heap and each question's tally, the ways to each gain.
States = dict[tuple[tuple[int, ...], tuple[Any, ...]], dict[int, int]]

# What is gained for all the questions is packed into one integer, so that one addition serves them all.
_WIDTH = 40
_LARGEST_SCORE = 1 << 28
# What other work costs, where a step is one such addition.
_STEPS_TO_MOVE = 6
_STEPS_TO_TALLY = 10


class Heaps(NamedTuple):
    """Where some dice or cards come from.

    Each of `shares` has the number that come from each heap, and the weight of its being so.
    If some are `unkept`, there is one heap, listed from the best face down.
    """

    heaps: tuple[Faces, ...]
    shares: Shares
    are_cards: bool = False
    unkept: int = 0


def ways_to_answer(questions: Iterable[Question], source: Heaps, most_steps: int) -> tuple[Answers, int]:
    """The ways to each set of answers, and the steps that it took to count them."""
    found = _counted(tuple(replace(each, by=None) for each in questions), source, most_steps)  # type: ignore[type-var]
    if found is None:
        raise TooManyWaysError
    return found


@lru_cache(maxsize=256)
def _counted(questions: tuple[Question, ...], source: Heaps, most_steps: int) -> tuple[Answers, int] | None:
    """A refusal is None, so that it is remembered too."""
    heaps = [heap if source.unkept else _in_best_order(questions, heap) for heap in source.heaps]
    faces = [scores for heap in heaps for scores, _ in heap]
    pairs = (pair for scores in faces for pair in zip(questions, scores, strict=True))
    if len(faces) > SIDES.high or not all(_can_be_packed(*pair) for pair in pairs):
        return None
    laters, empty = _laters(faces, len(questions)), tuple(each.empty for each in questions)
    states: States = {(counts, empty): {0: weight} for counts, weight in source.shares}
    steps = 0
    for heap in heaps:
        rest = sum(size for _, size in heap)
        for scores, size in heap:
            rest -= size
            choices = {left[0]: _choices(left[0], size, rest, source.are_cards) for left, _ in states}
            move = _STEPS_TO_MOVE + len(questions) // 4
            steps += sum(len(choices[left[0]]) * (move + len(gains)) for (left, _), gains in states.items())
            tallied = (
                {(tallies, count) for left, tallies in states for count, _ in choices[left[0]]}
                if steps <= most_steps
                else ()
            )
            steps += len(tallied) * len(questions) * _STEPS_TO_TALLY
            if steps > most_steps:
                return None
            states = _hand_out(
                states, choices, cache(partial(_add, questions, scores, laters.pop())), source.unkept
            )
        states = {(left[1:], tallies): gains for (left, tallies), gains in states.items()}
    steps += sum(map(len, states.values())) * len(questions) * _STEPS_TO_MOVE
    return (_answers(questions, states), steps) if steps <= most_steps else None


@lru_cache(maxsize=1024)
def _choices(left: int, size: int, rest: int, are_cards: bool) -> list[tuple[int, int]]:
    """How many of those left may show a face that has `size` ways to come up, and the ways to each number."""
    if are_cards:
        return [(count, comb(size, count)) for count in range(max(0, left - rest), min(left, size) + 1)]
    return [(count, comb(left, count) * size**count) for count in range(0 if rest else left, left + 1)]


def _hand_out(
    states: States,
    choices: dict[int, list[tuple[int, int]]],
    add: Callable[[tuple[Any, ...], int], tuple[tuple[Any, ...], int]],
    unkept: int,
) -> States:
    after: States = {}
    for (left, tallies), gains in states.items():
        for count, chosen in choices[left[0]]:
            added, more = add(tallies, min(count, max(0, left[0] - unkept)))
            found = after.setdefault(((left[0] - count, *left[1:]), added), {})
            for gain, ways in gains.items():
                gain += more
                found[gain] = found.get(gain, 0) + ways * chosen
    return after


def _add(
    questions: tuple[Question, ...],
    scores: Scores,
    later: list[frozenset[Any]],
    tallies: tuple[Any, ...],
    count: int,
) -> tuple[tuple[Any, ...], int]:
    added = [each.add(tallies[at], scores[at], count, later[at]) for at, each in enumerate(questions)]
    return tuple([tally for tally, _ in added]), sum(
        [gain << _WIDTH * at for at, (_, gain) in enumerate(added)]
    )


def _answers(questions: tuple[Question, ...], states: States) -> Answers:
    answers, half = Counter[tuple[Any, ...]](), 1 << _WIDTH - 1
    for (_, tallies), gains in states.items():
        for packed, ways in gains.items():
            found = []
            for question, tally in zip(questions, tallies, strict=True):
                packed, gain = divmod(packed + half, 2 * half)
                found.append(question.answer(tally, gain - half))
            answers[tuple(found)] += ways
    return answers


def _can_be_packed(question: Question, score: Any) -> bool:
    return isinstance(question, SetSize) or (isinstance(score, int) and abs(score) < _LARGEST_SCORE)


def _in_best_order(questions: tuple[Question, ...], heap: Faces) -> Faces:
    """Tallies stay few if the best faces come first, and those that match come together."""
    weighed = {
        at: (len({scores[at] for scores, _ in heap}), getattr(each, "keep", 100))
        for at, each in enumerate(questions)
        if not isinstance(each, Total)
    }
    if not weighed:
        return heap
    first = max(weighed, key=weighed.__getitem__)
    return tuple(
        sorted(heap, key=lambda face: face[0][first], reverse=not isinstance(questions[first], Lowest))
    )


def _laters(faces: list[Scores], questions: int) -> list[list[frozenset[Any]]]:
    """For each face, from the last back, the scores that come after it."""
    laters = [[frozenset[Any]()] * questions]
    for scores in reversed(faces[1:]):
        pairs = zip(laters[-1], scores, strict=True)
        laters.append([rest if score in rest else rest | {score} for rest, score in pairs])
    return laters


@lru_cache(maxsize=32)
def exploding_shares(count: int, again: int, plain: int) -> Shares:
    """How many dice end up on faces that throw `again`, how many on `plain` ones, and the weight of that."""
    if not plain:
        return (((count * (MOST_EXPLOSIONS + 1), 0), 1),)
    sides, shares = again + plain, []
    runs = [1]  # the ways to share out some explosions among the dice that have ended on a plain face
    for ended in range(count + 1):
        for exploded, ways in enumerate(runs):
            agains = exploded + (count - ended) * (MOST_EXPLOSIONS + 1)
            unthrown = count * (MOST_EXPLOSIONS + 1) - agains - ended
            shares.append(((agains, ended), comb(count, ended) * ways * sides**unthrown))
        places = range(len(runs) + MOST_EXPLOSIONS)
        runs = [sum(runs[max(0, place - MOST_EXPLOSIONS) : place + 1]) for place in places]
    return tuple(shares)
