"""An expression that has been read and checked, and can be worked out."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules_py.core import Dice, RuleError, quoted
from rules_py.declared._checking import COMPARISONS, TRUTHS, Checker
from rules_py.declared._converting import as_thrown, as_whole
from rules_py.declared._joining import with_dice_joined
from rules_py.declared._names import MARKS, key_of
from rules_py.declared._pieces import Pieces
from rules_py.declared._reading import KEYWORDS, Dialect, dice_pattern, read
from rules_py.declared._tree import NUMBER, Kind, Node
from rules_py.declared._working import THROWING, Looks, Working, looks_at, subject_of

ANY = Kind("any")
_LONGEST_NAME = 30
_RANGES = {
    r"(\d+) ?(?:[-–]|\.\.|to) ?(\d+)": r"\1 <= total <= \2",
    r"(\d+) ?(?:\+|or (?:more|higher|above))": r"total >= \1",
    r"(\d+) ?(?:[-–]|or (?:less|lower|under))": r"total <= \1",
    r"([<>=]=?) ?([\w-]+)": r"total \1 \2",
}


@dataclass(frozen=True)
class Expression:
    text: str
    tree: Node
    dice: tuple[Node, ...] = ()  # each throw in it, as it was written
    picked: frozenset[str] = frozenset()  # the keys of those of which only a part is used

    @cached_property
    def names(self) -> frozenset[str]:
        """The names that it reads."""
        return frozenset(node.value for node in self.tree.walk() if node.op == "name")

    @property
    def throws_dice(self) -> bool:
        return bool(self.dice)

    def value(self, values: Mapping[str, Any], dice: Dice | None = None, label: str = "") -> Any:
        """What it comes to, given a value for each of its `names`. Any dice that it throws bear the label."""
        working = Working(values, dice, self._looks)
        working.label = label
        found = working.value(self.tree)
        return bool(found) if self.tree.kind.sort == "truth" else found

    @cached_property
    def _looks(self) -> Looks:
        return looks_at([self.tree], {})


def parse(
    text: str | int,
    names: Mapping[str, Kind],
    want: Kind = NUMBER,
    *,
    dice: bool = False,
    dialect: Dialect | None = None,
    pieces: Mapping[str, Pieces] = {},
) -> Expression:
    """Read an expression that may use those names, and may throw only if `dice` is set."""
    text = str(text)
    if want.sort == "truth" and "total" in names and (meant := _test_for(text)):
        raise RuleError(f"{quoted(text)} is not a test. Write {meant}.")
    phrases = {
        key_of(word) for kind in (*names.values(), *(p.kind for p in pieces.values())) for word in kind.words
    }
    checker, written = Checker(names, pieces, dialect or {}), read(text, phrases, dialect or {})
    tree = checker.truth(written) if want.sort == "truth" else as_thrown(checker.any(written))
    if want.sort == "number" or tree.kind.sort in ("fraction", "word"):
        tree = as_whole(tree)
    if not dice and (thrown := throws_in(tree)):
        raise RuleError(
            f"{quoted(thrown[0].text)} would be thrown afresh here. "
            "Use the name of a throw that has been made, such as `total` or one under `throws`."
        )
    _refuse_second_throws(tree, picked := _picked_among(tree))
    return Expression(text, with_dice_joined(tree), tuple(throws_in(tree)), frozenset(picked))


def _test_for(text: str) -> str:
    """The test that is meant by a range as a rulebook prints it, such as 7-9 or 10+."""
    for pattern, test in _RANGES.items():
        if found := re.fullmatch(pattern, text.strip(), re.IGNORECASE):
            return found.expand(test)
    return ""


def throws_in(tree: Node) -> list[Node]:
    return [node for node in tree.walk() if node.op in THROWING]


def _picked_among(tree: Node) -> set[str]:
    """The keys of the dice of which only a part is used, so that an author may want their other parts too."""
    picking = (node for node in tree.walk() if node.op in (*COMPARISONS, "mod") or subject_of(node))
    return {each.key for node in picking if node.op != "sum" for each in throws_in(node)}


def _refuse_second_throws(tree: Node, picked: Collection[str]) -> None:
    """Dice that are written twice are thrown twice. That is refused wherever once may have been meant."""
    for node in tree.walk():
        tested = node.args[:1] if node.op == "if" else node.args[1:] if node.op == "count" else ()
        if thrown := [each for test in tested for each in throws_in(test)]:
            raise RuleError(f"Give {quoted(thrown[0].text)} a name under `throws`, and test that name.")
        seen: set[str] = set()
        for arg in node.args if node.op != "if" else ():
            for key, each in {each.key: each for each in throws_in(arg)}.items():
                if key in seen and (key in picked or each.op == "notation"):
                    raise thrown_twice(each)
                seen.add(key)


def thrown_twice(dice: Node) -> RuleError:
    return RuleError(
        f"{quoted(dice.text)} is written twice, and would be thrown twice. Give it a name of its own under "
        "`throws`: once to use the same dice, or twice for two throws."
    )


def checked_name(name: str, dialect: Dialect | None = None) -> str:
    """The name, if an expression can use it."""
    if len(name) > _LONGEST_NAME:
        raise RuleError(f"A name may be {_LONGEST_NAME} letters long. Put the long one in `label`.")
    plain = unicodedata.normalize("NFKC", name)  # as Python would have it
    if not (plain == name and name.isidentifier() and re.fullmatch(rf"[^\W\d_][\w{MARKS}]*", name)):
        mended = "_".join(re.findall(r"[^\W\d_][^\W_]*", plain))
        raise RuleError(
            f"A name is a letter and then letters, digits or _, so {quoted(name)} will not do."
            + (f" Write `{mended}`." if mended else "")
        )
    if name.casefold() in (*KEYWORDS, *TRUTHS):
        raise RuleError(f"`{name}` has a meaning of its own in an expression. Choose another name.")
    letters = (dialect or {}).get("letters", "d")
    if re.match(f"(?i){dice_pattern(dialect or {})}|[{letters}]$", name):
        raise RuleError(f"`{name}` would be read as dice. Choose another name, such as `die`.")
    return name
