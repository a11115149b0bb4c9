"""What every step of reading one page shares."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from site_build.errors import FileProblem

MOST_NESTING = 40


class Flavour(NamedTuple):
    """Whose Markdown a page is written in, where GitHub, Jekyll and Obsidian disagree."""

    is_jekyll: bool = False
    is_vault: bool = False
    breaks_lines: bool = False


@dataclass
class Reading:
    """`lines` has the file's line for each line of `text`, from which the comments have gone."""

    path: str
    text: str
    lines: list[int]
    dialect: Flavour
    config: Mapping[str, Any]
    problems: list[FileProblem] = field(default_factory=list)
    block_line: int = 0
    """The line of the text on which the block that is being read begins."""

    @cached_property
    def closed_tags(self) -> set[str]:
        return set(re.findall(r"</([^\s<>]+)", self.text.lower()))

    def line(self, line_of_text: int) -> int:
        return self.lines[min(line_of_text, len(self.lines) - 1)]

    def tell(self, line_of_text: int, words: str) -> None:
        self.problems.append(FileProblem(self.path, self.line(line_of_text), words))

    def tell_once(self, line_of_text: int, words: str) -> None:
        if all(problem.words != words for problem in self.problems):
            self.tell(line_of_text, words)


def reading_of(state: Any) -> Reading:
    reading: Reading = state.env["reading"]
    return reading


def line_at(state: StateInline, place: int) -> int:
    """The line of the text on which a place within a block is."""
    return reading_of(state).block_line + state.src.count("\n", 0, place)


def text_of_line(state: StateBlock, line: int) -> str:
    """Without the marks of the quotations and lists that it is in."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def push_inline(state: StateBlock, text: str, line: int) -> None:
    token = state.push("inline", "", 0)
    token.content, token.map, token.children = text, [line, line + 1], []
