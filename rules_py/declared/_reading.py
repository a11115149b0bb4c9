"""The grammar of an expression: text is read into a tree, whose names are not yet looked up."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Any, NoReturn

from rules_py.core import Limit, RuleError, quoted
from rules_py.declared._names import MARKS, key_of
from rules_py.declared._tree import LARGEST, Node, shape_of

LONGEST, DEEPEST, MOST_STEPS = 300, 10, 40
KEYWORDS = ("and", "or", "not", "if", "else", "is", "otherwise", "of", "from")

Dialect = Mapping[str, Any]

_NUMBER = Limit("A number", 0, LARGEST)
_SIGNS = str.maketrans("−–—×·÷“”„«»‘’", '---**/"""""\'\'')
_WORD = rf"[^\W\d][\w{MARKS}]*(?:\.[^\W\d][\w{MARKS}]*)*"
_END = r"(?:(?!\w)|(?=x[\d(]))"
_SUFFIX = r"(!{0,2})(?!(?<=!)=)(?:(\s*(?:k[hl]?|d[hl])|d(?=[0-9]))([0-9]*))?"
_COMPARISONS = {
    r">=|=>|≥": ">=",
    r"<=|=<|≤": "<=",
    r"!=|<>|≠|is\s+not\b": "!=",
    r"==?|is\b": "=",
    r">": ">",
    r"<": "<",
}


def dice_pattern(dialect: Dialect) -> str:
    return rf"[{dialect.get('letters', 'd')}]([0-9]+|%|f){_SUFFIX}{_END}"


def read(text: str, phrases: Collection[str], dialect: Dialect) -> Node:
    """`phrases` are the keys of words that are read whole, though they hold a hyphen or a keyword."""
    if len(text) > LONGEST:
        raise RuleError(f"An expression may be {LONGEST} characters long, not {len(text):,}. Name its parts.")
    reader = _Reader(unicodedata.normalize("NFC", text).strip(), phrases, dialect)
    tree = reader.conditional()
    reader.expect("$")
    if _height(tree) > MOST_STEPS:
        raise RuleError(f"An expression may take {MOST_STEPS} steps, one after another. Name its parts.")
    return tree


def _height(node: Node) -> int:
    level, height = [node], 0
    while level := [arg for each in level for arg in each.args]:
        height += 1
    return height


class _Reader:
    """Each method takes one part of the grammar from where the reading stands, from the loosest down."""

    def __init__(self, text: str, phrases: Collection[str], dialect: Dialect) -> None:
        self.text, self.plain = text, text.translate(_SIGNS)
        self.phrases, self.dialect = phrases, dialect
        self.at = self.depth = 0

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(rf"(?:{pattern})\s*", re.IGNORECASE).match(self.plain, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def expect(self, pattern: str, advice: str = "") -> None:
        if not self.take(pattern):
            self.refuse(advice)

    def refuse(self, advice: str = "") -> NoReturn:
        left = self.text[self.at :]
        if self.peek(r"\.[0-9]"):
            advice = "Numbers are whole: for a half, write floor(… / 2)."
        elif self.peek(r"(else|otherwise)$") and not self.at:
            advice = "For whatever is left, leave `when` out."
        elif re.search(r"(?i)\bbetween\b", self.text):
            advice = "Write a range like 7 <= total <= 9."
        elif self.peek("[<>=]") and re.search(r"(?i)\b(and|or) *$", self.text[: self.at]):
            advice = "Say again what is compared, as in total >= 7 and total <= 9."
        elif self.peek(r"if\b|\?"):
            advice = "Write it like 2d6 if skilled else d6."
        elif self.peek(r"\}(?!\s*k)|\[") and not re.search("[,;]", self.text):
            advice = "A name needs no brackets, but for round ones in dice, as in (size)d6."
        elif re.search(r"(?i)d[0-9]+\S* ?$", self.text[: self.at]) or self.peek(r"d[0-9]"):
            advice = advice or "Dice are written like 2d6 + 1, 4d6kh3, d6! or (size)d6."
        elif self.peek(r"[(\w]") and not advice:
            advice = "Put a sign such as +, × or >= between two things."
        fault = f"cannot be read from {quoted(left)} on" if self.at else "cannot be read"
        fault = fault if left else "is unfinished"
        raise RuleError(f"{quoted(self.text)} {fault}. {advice}".strip())

    def node(self, op: str, start: int, *args: Node, value: Any = None) -> Node:
        return Node(op, self.text[start : self.at].strip(), args, value)

    def conditional(self) -> Node:
        start, then = self.at, self.either()
        if not self.take(r"if\b"):
            return then
        test = self.either()
        self.expect(r",?\s*(else|otherwise)\b", "Say what it is otherwise, as in (1 if helped else 0).")
        other = self.conditional()
        beside = other.args[1] if other.op == "if" else other
        sums = [each.op in ("+", "-") for each in (then, beside)]
        if any(sums) and (not all(sums) or beside.text[0].isdigit() > then.text[0].isdigit()):
            whole = then.text if sums[0] else beside.text
            raise RuleError(
                f"Use brackets to show how much the `if` decides: ({whole}) if it is all of that, "
                "or else as in a + (b if test else c)."
            )
        return self.node("if", start, test, then, other)

    def chain(self, part: Callable[[], Node], signs: Mapping[str, str]) -> Node:
        start, tree = self.at, part()
        while op := next((op for pattern, op in signs.items() if self.take(pattern)), None):
            tree = self.node(op, start, tree, part())
        return tree

    def either(self) -> Node:
        return self.chain(self.both, {r"or\b|\|\|?": "or"})

    def both(self) -> Node:
        return self.chain(self.negated, {r"and\b|&&?": "and"})

    def negated(self) -> Node:
        start = self.at
        if self.phrase_end() is None and self.take(r"not\b"):
            return self.node("not", start, self.negated())
        return self.comparison()

    def comparison(self) -> Node:
        """`7 <= total <= 9` is two comparisons, which must both hold."""
        first = start = self.at
        tree, left = None, self.sum()
        while op := next((op for pattern, op in _COMPARISONS.items() if self.take(pattern)), None):
            middle, right = self.at, self.sum()
            step = self.node(op, start, left, right)
            tree = self.node("and", first, tree, step) if tree else step
            start, left = middle, right
        return tree or left

    def sum(self) -> Node:
        return self.chain(self.product, {r"\+": "+", "-": "-"})

    def product(self) -> Node:
        return self.chain(self.signed, {r"\*|x(?![^\W\d])": "*", "/": "/", r"%|mod\b": "mod"})

    def signed(self) -> Node:
        start, sign = self.at, self.take("[-+]")
        tree = self.dice()
        return self.node("minus", start, tree) if sign and sign[0][0] == "-" else tree

    def dice_follow(self) -> bool:
        return bool(self.peek(rf"{dice_pattern(self.dialect)}|[{self.dialect.get('letters', 'd')}]\("))

    def dice(self) -> Node:
        start, letter = self.at, f"[{self.dialect.get('letters', 'd')}]"
        count = Node("is", "1", value=1) if self.dice_follow() else self.single()
        if self.take(r"from\b"):
            return self.node("from", start, count, self.single())
        if found := self.take(dice_pattern(self.dialect)):
            sides, (written, *suffix) = [], found.groups()
        elif self.take(rf"{letter}(?=\()"):
            sides, written = [self.single()], ""
            suffix = list(found.groups()) if (found := self.take(_SUFFIX + _END)) else ["", None, None]
        elif self.dialect.get("sides") and (found := self.take(letter + _SUFFIX + _END)):
            sides, written, suffix = [], str(self.dialect["sides"]), list(found.groups())
        else:
            return count
        explodes, keeps, many = suffix
        kept = [] if not keeps else [self.single() if not many and self.peek(r"\(") else _whole(many or "1")]
        shape = shape_of(written, explodes, keeps or "")
        return self.node("dice", start, count, *sides, *kept, value=shape)

    def single(self) -> Node:
        start = self.at
        if (end := self.phrase_end()) is not None:
            self.at = end
            return self.node("name", start)
        if found := self.take("[0-9]+"):
            return _whole(found[0].strip())
        if found := self.take("\"([^\"]*)\"|'([^']*)'"):
            return self.node("quoted", start, value=self.text[slice(*found.span(found.lastindex or 1))])
        if self.take(r"\("):
            inside = self.within(self.conditional)
            self.expect(r"\)", "A bracket is not closed.")
            return self.node("brackets", start, inside)
        if self.take(r"\{"):
            items = self.within(self.several)
            ending = self.take(r"\}\s*k([hl]?)([0-9]*)") or self.refuse("Write it like {d6,d8}kh1.")
            name = "lowest" if ending[1].lower() == "l" else "highest"
            return self.node(
                "call", start, self.node("of", start, _whole(ending[2] or "1")), *items, value=name
            )
        if not self.word():
            self.refuse("A number, a name or some dice should come there.")
        name = self.text[start : self.at].strip()
        if self.take(r"\("):
            items = self.within(self.several)
            self.expect(r"\)", "A bracket is not closed.")
            return self.node("call", start, *items, value=name.casefold())
        while not (self.dice_follow() or self.peek(r"mod\b|x(?![^\W\d])")) and self.word():
            pass
        return self.node("name", start)

    def word(self) -> bool:
        return not self.peek(rf"(?:{'|'.join(KEYWORDS)})\b") and bool(self.take(_WORD))

    def phrase_end(self) -> int | None:
        """Where the longest of the phrases that starts here ends."""
        run = self.peek(rf"[^\W\d][\w{MARKS}' -]*")
        ends = [word.end() for word in re.finditer(rf"[\w{MARKS}]+\s*", run[0])][1:] if run else []
        known = (end for end in reversed(ends) if key_of(self.text[self.at : self.at + end]) in self.phrases)
        return next((self.at + end for end in known), None)

    def several(self) -> list[Node]:
        start, items = self.at, [self.conditional()]
        if self.take(r"of\b"):
            items = [self.node("of", start, *items), self.conditional()]
        while self.take("[,;]"):
            items.append(self.conditional())
        return items

    def within(self, part: Callable[[], Any]) -> Any:
        self.depth += 1
        if self.depth > DEEPEST:
            raise RuleError(f"Brackets may be {DEEPEST} deep at most.")
        found = part()
        self.depth -= 1
        return found


def _whole(digits: str) -> Node:
    return Node("is", digits, value=_NUMBER.check(int(digits)))
