"""Working an expression out, with a value for each name."""

import math
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from rules_py.core import Dice, RuleError, quoted, say
from rules_py.declared._groups import NO_DICE, Group, group_in, group_of
from rules_py.declared._pieces import Drawn, faces_of, symbols_of
from rules_py.declared._thrown import Fall, Question
from rules_py.declared._tree import Node

THROWING = ("dice", "from", "notation")
LOOKS = ("sum", "count", "highest", "lowest", "matches", "shows")

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "mod": operator.mod,
    "minus": operator.neg,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "counted": int,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda figure: (2 * figure + 1) // 2,  # a half goes up, as at school
}

Looks = Mapping[Node, Sequence[Node]]


def subject_of(look: Node) -> Node | None:
    """The dice that a node looks at, if it does."""
    if look.op not in LOOKS or len(look.args) > 2:
        return None
    return look.args[look.op in ("highest", "lowest")]


def looks_at(trees: Sequence[Node], named: Mapping[str, Node]) -> Looks:
    """For each node that throws dice, all those that look at them, by whatever name."""
    found: dict[Node, list[Node]] = {}
    for look in (node for tree in trees for node in tree.walk()):
        for source in sources_of(subject_of(look), named):
            found.setdefault(source, []).append(look)
    return found


def sources_of(node: Node | None, named: Mapping[str, Node]) -> set[Node]:
    """The nodes that may have thrown some dice."""
    waiting, seen = [node] if node else [], set()
    while waiting:
        seen.add(node := waiting.pop())
        behind = [named[node.value]] if node.op == "name" else node.args[1:] if node.op == "if" else ()
        waiting += [each for each in behind if each not in seen]
    return {each for each in seen if each.op in THROWING}


class Working:
    """Dice are thrown once, however often their node is worked out.

    `looks` says what will be asked of each throw, and `unsettled` which names follow from dice or a choice.
    """

    def __init__(
        self,
        values: Mapping[str, Any],
        dice: Dice | None = None,
        looks: Mapping[Node, Sequence[Node]] = {},
        unsettled: Collection[str] = (),
        rerolls: Collection[Node] = (),
    ) -> None:
        self.values, self.dice, self.label = values, dice, ""
        self._looks, self._unsettled, self._rerolls = looks, unsettled, rerolls
        self._thrown: dict[tuple[Node, object], Any] = {}
        self._each: Fall | None = None
        self.passed_over: dict[Node, list[Node]] = {}  # what each highest(…) or lowest(…) left out

    def value(self, node: Node) -> Any:
        op, args = node.op, node.args
        if op == "name":
            return self.values[node.value]
        if op == "is":
            return node.value
        if op in FUNCTIONS:
            try:
                return FUNCTIONS[op](*map(self.value, args))
            except ZeroDivisionError:
                raise RuleError(say("{expression} divides by zero.", expression=quoted(node.text))) from None
        if op in LOOKS:
            return self._looked(node)
        if op == "if":
            return self.value(args[1] if self.value(args[0]) else args[2])
        if op in ("and", "or"):
            return (all if op == "and" else any)(map(self.value, args))
        if op == "chosen":
            return self.value(args[0]) == node.value
        if op == "worth":
            return args[0].kind.words[self.value(args[0])]
        return self._each if op == "each" else Fall(None) if op == "none" else self._fall(node)

    def _looked(self, look: Node) -> int:
        if (subject := subject_of(look)) is None:
            many, *figures = map(self.value, look.args)
            ranked = sorted(range(len(figures)), key=figures.__getitem__, reverse=look.op == "highest")
            if self.dice and not self.dice.is_counting:
                self.passed_over[look] = [look.args[1 + at] for at in ranked[max(many, 0) :]]
            return int(sum([figures[at] for at in ranked[: max(many, 0)]]))
        fall: Fall = self.value(subject)
        if look in fall.answers:
            return fall.answers[look]
        if look.op == "count":
            return sum(self.score(look, face) for face in fall.each_face())
        if look.op == "shows":
            return sum(symbols_of(face).count(look.value) for face in fall.faces)
        return fall.answer(Question(look.op, self.value(look.args[0]) if look.args[1:] else None))

    def score(self, count: Node, face: Any) -> int:
        """What one die adds to a count."""
        outer, self._each = self._each, Fall(None, (face,))
        found, self._each = int(self.value(count.args[1])), outer
        return found

    def picks_any(self, count: Node) -> bool:
        what = self.value(count.args[0]).what
        return bool(what and what.size if count.args[1].op == "is" else self.value(count))

    def reroll(self, count: Node, label: str) -> None:
        """Throw again the dice that a count picks."""
        assert self.dice is not None
        fall: Fall = self.value(count.args[0])
        fall.reroll(self.dice, label, None if count.args[1].op == "is" else count, partial(self.score, count))

    def _thrown_by(self, node: Node) -> Group | Drawn | str:
        figures = map(self.value, node.args)
        if node.op == "dice":
            return group_of(node.value, *figures)
        if node.op == "from":
            return Drawn(node.value, node.value.counted(*figures))
        return (group_in(*figures) or NO_DICE) if node.kind.sort == "dice" else str(*figures)

    def _fall(self, node: Node) -> Any:
        if (key := (node, what := self._thrown_by(node))) not in self._thrown:
            if self.dice is None:
                raise RuleError(f"{quoted(node.text)} has to be thrown.")
            if isinstance(what, str):
                self._thrown[key] = self.dice.total(what, label=self.label)
            else:
                questions = {look: self._question(look, what) for look in self._looks.get(node, ())}
                # A lone card or die does not fade for showing something else.
                if questions and next(iter(questions)).op == "shows":
                    questions = {node: Question("matches"), **questions}
                rerolls = [look for look in questions if look in self._rerolls]
                self._thrown[key] = Fall(what).throw(self.dice, self.label, questions, rerolls)
        return self._thrown[key]

    def _question(self, look: Node, what: Group | Drawn) -> Question:
        """What a look asks, as far as that is known before the dice are thrown."""
        detail = look.args[look.op == "count"] if look.args[1:] else None
        if look.op == "shows":
            return Question("count", tuple(symbols_of(face).count(look.value) for face in faces_of(what)))
        if detail is None:
            return Question(look.op)
        names = _names_in(detail)
        if names is None or any(name in self._unsettled or name not in self.values for name in names):
            return Question(look.op, is_known=False)
        if look.op != "count":
            return Question(look.op, self.value(detail))
        known = tuple((name, self.values[name]) for name in names)
        return Question("count", _scores(look, what.with_size(1), known))


@lru_cache(maxsize=256)
def _names_in(node: Node) -> tuple[str, ...] | None:
    """The names that it reads, or None if it throws dice."""
    if any(each.op in THROWING for each in node.walk()):
        return None
    return tuple(each.value for each in node.walk() if each.op == "name")


@lru_cache(maxsize=256)
def _scores(count: Node, what: Group | Drawn, known: tuple[tuple[str, Any], ...]) -> tuple[int, ...]:
    working = Working(dict(known))
    return tuple(working.score(count, face) for face in faces_of(what))
