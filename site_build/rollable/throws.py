"""Marking the throws in a page's HTML. Nothing else in it changes, so it is not parsed into a tree."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

from site_build.rollable.clues import narrowed
from site_build.rollable.dialect import Dialect
from site_build.rollable.prose import Found, throws_in

_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1\s*>|\Z)"""
    r"""|<(?P<slash>/?)(?P<name>[a-z][^\s/<>]*+)(?P<rest>(?:=\s*"[^"]*"|=\s*'[^']*'|[^<>])*+)>"""
    r"|&#?\w{1,32};|[^<&]+|.",
    re.DOTALL | re.IGNORECASE,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S*))?""")

_EMPTY = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_WITHIN_A_LINE = {"abbr", "b", "code", "em", "i", "ins", "mark", "small", "span", "strong", "u"}
# Tags, attributes (@) and classes (.) of what is left as it is.
_LEFT_ALONE = {
    *("pre", "kbd", "samp", "svg", "math", "select", "template", "rule-widget"),
    *("@data-roll", "@data-figure", ".no-dice", ".laid-out", ".meaning", ".arithmatex"),
}
# A tap on these does something else. Obsidian's `dice: 2d6` is still shown as 2d6 there.
_TAKEN = {"@href", "button", "label", "summary"}

_Edit = tuple[int, int, str]


class _Piece(NamedTuple):
    """Some of the page's words: where they are among all of them, and where in the HTML."""

    at: int
    start: int
    end: int


class _Code(NamedTuple):
    """Code that is wholly a throw. `found` is its place among the page's words."""

    found: Found
    end_of_tag: int
    start: int
    end: int


def with_throws(html: str, dialect: Dialect) -> str:
    """The same HTML, with `data-roll` round each throw."""
    may_have_dice = rf"(?i)[{dialect.letters}](?<![a-wyz].)(?:[0-9%f]|</?[bse]|(?<=[0-9].))"
    if not dialect.is_on or not re.search(may_have_dice, narrowed(html)):
        return html
    written, done = [], 0
    for start, end, text in sorted(_Page(html, dialect).edits(), key=lambda edit: edit[:2]):
        written += [html[done:start], text]
        done = end
    return "".join(written) + html[done:]


def _marks(found: Found) -> str:
    return f' data-roll="{found.notation}"' + ("" if found.has_total else " data-no-total")


def _is_plain(found: Found) -> bool:
    return str(found.notation).isalnum()


def _traits(name: str, attributes: str) -> set[str]:
    traits = {name}
    for attribute, value in _ATTRIBUTE.findall(attributes):
        traits.add(f"@{attribute.lower()}")
        if attribute.lower() == "class":
            traits.update(f".{each}" for each in value.strip("\"'").split())
    return traits


def _close(name: str, opened: list[tuple[str, str]]) -> None:
    """A stray end tag closes nothing, except that a block's ends any span or link that was left open."""
    for place in reversed(range(len(opened))):
        if opened[place][0] == name:
            del opened[place:]
            return
    if opened and opened[0][0] in ("a", "span", "code") and name not in _WITHIN_A_LINE:
        opened.clear()


class _Page:
    """A page's words as one text, with NUL wherever a throw cannot run on."""

    def __init__(self, html: str, dialect: Dialect) -> None:
        self._html, self._dialect = html, dialect
        self._words: list[str] = []
        self._length = 0
        self._pieces: list[_Piece] = []
        self._codes: list[_Code] = []
        self._hidden: list[_Edit] = []
        self._read()

    def _add(self, words: str, start: int, end: int) -> None:
        self._pieces.append(_Piece(self._length, start, end))
        self._words.append(words)
        self._length += len(words)

    def _read(self) -> None:
        opened: list[tuple[str, str]] = []  # from the outermost element that is not marked: each, and why
        for token in _TOKEN.finditer(self._html):
            name, why = (token["name"] or "").lower(), opened[-1][1] if opened else ""
            if not name:
                if not opened:
                    self._add(
                        "\0" if token[0][0] == "<" and token[0][1:] else unescape(token[0]), *token.span()
                    )
                continue
            if token["slash"]:
                _close(name, opened)
            elif name not in _EMPTY and not token["rest"].endswith("/"):
                traits = _traits(name, token["rest"])
                if why != "left" and traits & _LEFT_ALONE:
                    why = "left"
                    if not opened:  # a figure that house rules change may be a part of a throw beside it
                        self._add("_" if "@data-figure" in traits else "\0", *token.span())
                elif why != "left" and name == "code":
                    self._read_code(token, is_taken=bool(why or traits & _TAKEN))
                    why = "left"
                elif not why and traits & _TAKEN:
                    why = "taken"
                    self._add("\0", *token.span())
                if why:
                    opened.append((name, why))
            if not opened and name not in _WITHIN_A_LINE:
                self._add("\0", *token.span())

    def _read_code(self, tag: re.Match[str], is_taken: bool) -> None:
        start, end = tag.end(), self._html.find("<", tag.end())
        text = unescape(self._html[start:end]) if self._html.startswith("</code", end) else ""
        found = next(iter(throws_in(text, self._dialect, is_code=True)), None)
        shown = text[found.start : found.end] if found else "\0"
        if found and shown != text.strip():
            self._hidden.append((start, end, shown))
        if found and not is_taken:
            place = found._replace(start=self._length, end=self._length + len(shown))
            self._codes.append(_Code(place, start - 1, tag.start(), self._html.find(">", end) + 1))
        self._add("\0" if is_taken else shown, start, end)

    def edits(self) -> Iterator[_Edit]:
        yield from self._hidden
        codes = self._codes[::-1]
        for found in throws_in("".join(self._words), self._dialect):
            while codes and codes[-1].found.end <= found.start:
                yield self._on_code(codes.pop())
            within = [code for code in codes[-50:] if code.found.start < found.end]
            if not within:
                yield from self._round(found, self._start(found.start), self._end(found.end))
            elif not found.has_total and found.notation == codes[-1].found.notation and _is_plain(found):
                yield self._on_code(codes.pop()._replace(found=found))  # the words after it pick a die
            elif len(within) == 1 and self._carries_on(found, code := within[0]):
                end = self._end(found.end)
                if edits := self._balanced(found, code.start, end):
                    codes.pop()
                    yield from edits
        yield from map(self._on_code, codes)

    @staticmethod
    def _carries_on(found: Found, code: _Code) -> bool:
        """Whether the words after some code add to its throw, as in `dice: 1d8` + 4."""
        return _is_plain(code.found) and found.start == code.found.start and found.end > code.found.end

    @staticmethod
    def _on_code(code: _Code) -> _Edit:
        return code.end_of_tag, code.end_of_tag, _marks(code.found)

    def _piece(self, at: int) -> _Piece:
        return self._pieces[bisect_right(self._pieces, at, key=lambda piece: piece.at) - 1]

    def _start(self, at: int) -> int:
        piece = self._piece(at)
        return piece.start + at - piece.at

    def _end(self, at: int) -> int:
        piece = self._piece(at - 1)
        return piece.end if self._html[piece.start] == "&" else piece.start + at - piece.at

    def _round(self, found: Found, start: int, end: int) -> list[_Edit]:
        """Where no span can hold a throw, as in `<b>Hit: 2d6</b> + 1`, its first part stands for it."""
        first_part = self._html[start:end].partition("<")[0].rstrip()
        return self._balanced(found, start, end) or self._balanced(found, start, start + len(first_part))

    def _balanced(self, found: Found, start: int, end: int) -> list[_Edit]:
        """A span that also takes in the other halves of any tags within it, if they are right beside it."""
        unclosed: list[str] = []
        for slash, name in re.findall(r"<(/?)(\w+)", self._html[start:end]):
            if not slash:
                unclosed.append(name)
            elif unclosed:
                unclosed.pop()
            elif opening := re.search(rf"<{name}\b[^<>]*>\Z", self._html[max(0, start - 200) : start]):
                start -= len(opening[0])
            else:
                return []
        closing = "".join(f"</{name}>" for name in reversed(unclosed))
        if not self._html.startswith(closing, end):
            return []
        end += len(closing)
        return [(start, start, f"<span{_marks(found)}>"), (end, end, "</span>")]
