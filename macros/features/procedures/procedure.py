"""The declaration of a procedure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from macros.features.procedures.run import Question, Run, UnansweredError
from macros.kit import BookError, Input
from rules_py.core import Character


class Ending(NamedTuple):
    """What a procedure returns.

    `odds` gives the chance of each way to end, under its words. Only a widget asks for them.
    """

    words: str
    went_well: bool
    odds: Callable[[], Mapping[str, Fraction]] = dict


@dataclass(frozen=True)
class Procedure:
    """Several rolls with one result.

    `play` is its function, and it reads the house rules of `rule`, or else of `follows`. A widget plays it
    for the characters that `stand_ins` makes from its `inputs`. Those in `folded` go under More, with the
    `hint`. Links depend on the order of the inputs.

    At the table it may lead to the `finale` of that id. One that finds its own place again, by `Run.earlier`,
    sets `can_pause` to False.
    """

    title: str
    rule: str
    play: Callable[[Run[Any]], Ending]
    stand_ins: Callable[[Mapping[str, Any]], Sequence[Character]] = lambda values: ()
    inputs: Mapping[str, Input[Any]] = field(default_factory=dict)
    folded: tuple[str, ...] = ()
    follows: tuple[str, ...] | None = None  # the rules or house rules that it reads, if not its own rule's
    hint: str = ""
    finale: str = ""
    can_pause: bool = True  # not if it finds its own place again, from the log

    @property
    def rules_to_read(self) -> tuple[str, ...]:
        return (self.rule,) if self.follows is None else self.follows

    def played(self, run: Run[Any]) -> Ending | Question:
        """How it ends, or else the question that it waits for."""
        try:
            ending = self.play(run)
        except UnansweredError as waiting:
            question: Question = waiting.args[0]
            return question
        if not isinstance(ending, Ending):
            raise BookError(f"The procedure {self.title!r} should return an Ending, not {ending!r}.")
        return ending
