"""Where a count of a rule's odds starts, and what it may spend."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from rules_py.core import _falls as falls
from rules_py.core._dealing import Dealt
from rules_py.core._dice import Dice
from rules_py.core._errors import RuleError, TooManyWaysError, quoted
from rules_py.core._kinds import Question
from rules_py.core._kinds_odds import Answers, Heaps, ways_to_answer
from rules_py.core._language import say

Outcome = TypeVar("Outcome", bound=Hashable)

MOST_WAYS = 100_000
MOST_STEPS = 50_000_000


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
    tracked: dict[str, tuple[int, list[int]]] = field(default_factory=dict)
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
