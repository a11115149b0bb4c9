"""An expression as arithmetic in signs and labels, with what each part of it came to."""

from collections.abc import Collection, Mapping

from rules_py.core import in_figures, listed, printed_dice, say, with_commas
from rules_py.declared import LOOKS, Node, Working, subject_of

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "mod": "mod"}
_ROUNDINGS = ("floor", "ceil", "round", "abs")
# Each comparison's sign when it fails, and when it holds.
_COMPARISONS = {"=": "≠=", "!=": "=≠", "<": "≥<", ">=": "<≥", ">": "≤>", "<=": ">≤"}


def labelled(label: str, value: object) -> str:
    if isinstance(value, bool):
        value = say("Yes") if value else say("No")
    return say("{label}: {value}", label=label, value=value)


class Explainer:
    """Its working has been done, so it throws no dice. `labels` has the words for each name.

    `cards` has those for each rank, suit and card.
    """

    def __init__(
        self, working: Working, labels: Mapping[str, str], figures: Collection[str], cards: Mapping[str, str]
    ) -> None:
        self._value, self._labels, self._figures, self._cards = working.value, labels, figures, cards
        self._counted = ""  # what the dice that are being counted are called

    def taken(self, node: Node) -> tuple[Node, list[str]]:
        """What an `if` came down to, and why."""
        why = []
        while node.op == "if" and not _is_of_each(node.args[0]):
            why.append(self.test(node.args[0]))
            node = node.args[1] if self._value(node.args[0]) else node.args[2]
        return node, why

    def arithmetic(self, node: Node, loose: Collection[str] = ()) -> str:
        """Such as “2d6 (7) + Stat (1)”. It is in brackets if its own sign is one of the `loose`."""
        node = self.taken(node)[0]
        op, args = node.op, node.args
        if op in loose:
            return f"[{self.arithmetic(node)}]"
        if op == "is":
            if isinstance(node.value, str):
                return printed_dice(node.value)
            return (
                self._cards.get(node.text, node.text) if node.text[:1].isalpha() else in_figures(node.value)
            )
        if op in _SIGNS:
            left = self.arithmetic(args[0], () if op in "+-" else ("+", "-"))
            right = self.arithmetic(args[1], () if op == "+" else ("+", "-") if op == "-" else _SIGNS)
            return f"{left} {_SIGNS[op]} {right}"
        if op == "minus":
            return f"−{self.arithmetic(args[0], _SIGNS)}"
        if _is_of_each(node):
            return self.name(node)
        if op == "sum" and self.taken(args[0])[0].op == "none":
            return "0"
        name, value = self.name(node), self._value(node)
        value = in_figures(value) if isinstance(value, int) else str(value).replace("-", "−")
        # A figure's label may be half a sentence.
        return f"{value} ({name})" if op == "name" and node.value in self._figures else f"{name} ({value})"

    def name(self, node: Node) -> str:
        """What a part is called, without its value."""
        node = self.taken(node)[0]
        op, args = node.op, node.args
        if op == "name":
            return self._labels[node.value]
        if op == "worth":
            return labelled(self.name(args[0]), self._value(args[0]))
        if op in ("dice", "notation"):
            thrown = self._value(node)
            return self.name(args[0]) if isinstance(thrown, int) else printed_dice(thrown.what)
        if op == "from":
            return f"{self._value(args[0])} × {node.value.label}"
        if op == "counted" and args[0].op != "name":
            return f"[{self.test(args[0])}]"
        if op in ("sum", "counted"):
            return self.name(args[0])
        if op in LOOKS:
            return self._look(node)
        if op in _ROUNDINGS:
            return {
                "floor": say("rounded down [{figure}]", figure=(figure := self.arithmetic(args[0]))),
                "ceil": say("rounded up [{figure}]", figure=figure),
                "round": say("rounded [{figure}]", figure=figure),
                "abs": f"|{figure}|",
            }[op]
        return {"none": "0", "each": self._counted, "if": node.text}.get(op) or self.arithmetic(node)

    def _look(self, node: Node) -> str:
        subject = subject_of(node)
        dice = self.name(subject) if subject else with_commas(map(self.arithmetic, node.args[1:]))
        if node.op == "matches":
            return say("most that are alike [{dice}]", dice=dice)
        if node.op == "count":
            outer, self._counted = self._counted, dice
            dice, self._counted = dice if node.args[1].op == "is" else self.test(node.args[1]), outer
            return say("how many [{dice}]", dice=dice)
        if (kept := self._value(node.args[0])) != 1:
            dice = say("{kept} of {dice}", kept=kept, dice=dice)
        return (
            say("highest [{dice}]", dice=dice) if node.op == "highest" else say("lowest [{dice}]", dice=dice)
        )

    def test(self, node: Node, wanted: bool = True, within: str = "") -> str:
        """What is so, whether it holds or fails, as “Total (8) < 10”. Of each die, it is what is `wanted`."""
        node = self.taken(node)[0]
        op, args, is_of_each = node.op, node.args, _is_of_each(node)
        holds = wanted if is_of_each else bool(self._value(node))
        if op == "not":
            return self.test(args[0], not holds, within)
        if op in ("and", "or"):
            joint = "and" if holds == (op == "and") else "or"
            if joint == "or" and not is_of_each:
                return self.test(next(arg for arg in args if bool(self._value(arg)) == holds))
            parts = listed(dict.fromkeys(self.test(arg, holds, joint) for arg in args), joint)
            return parts if within in ("", joint) else f"[{parts}]"
        if op == "chosen":
            return labelled(self.name(args[0]), self._value(args[0]))
        if op == "shows":
            face = self._cards.get(node.value, node.value) or say("Blank", meaning="a face of a die")
            return f"{self.name(args[0])} {'≠='[holds]} {face}"
        if op in _COMPARISONS:
            if args[0].kind.sort == "truth":
                return listed([self.test(arg) for arg in args if arg.op != "is"] or [node.text], "and")
            return f" {_COMPARISONS[op][holds]} ".join(map(self.arithmetic, args))
        return labelled(node.text if op == "is" else self.name(node), holds)


def _is_of_each(node: Node) -> bool:
    """Whether it differs from one to the next of the dice that are being counted."""
    return node.op == "each" or (node.op != "count" and any(map(_is_of_each, node.args)))
