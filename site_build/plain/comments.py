"""Taking comments and Liquid out of a page before it is parsed, so that no later step can show them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt

from site_build.plain.liquid import Liquid

DICE_COMMENT = re.compile(r"\s*dice\s*:[^\n<>%{]{0,40}", re.IGNORECASE)
"""The inside of the only kind of comment that is left in a drawing."""
PROSE_FENCE = re.compile(r"\s*(?:ad-[\w-]+|statblock)\b", re.IGNORECASE)
"""The languages of fences that hold prose, and so may hold comments."""

# Only Liquid could tell whether what one of these holds is meant to be seen.
_BLOCKS = ("if", "unless", "case", "capture")
_COMMENTS = {  # each opening, and its closing. Where that has a group, it is a nested opening.
    r"(?<!\\)%%": r"%%",
    r"(?<!\\)<!(?=--)": r"--!?>",
    r"\{%-?\s*comment\b[^%]{0,200}%\}": r"\{%-?\s*(?:endcomment|(comment))\b[^%]{0,200}%\}",
    **{rf"\{{%-?\s*{it}\b": rf"\{{%-?\s*(?:end{it}\b[^%]{{0,200}}%\}}|({it})\b)" for it in _BLOCKS},
    r"\{::comment\s*\}": r"\{:/(?:comment)?\}",
}
_OPENING = re.compile("|".join([*(f"({each})" for each in _COMMENTS), r"\{(?=[%{])"]))
_ANY_COMMENT = re.compile("|".join(each for each in _COMMENTS if "<!(" not in each))
_CLOSINGS = [re.compile(each) for each in _COMMENTS.values()]
_CODE_SPAN = re.compile(r"\\.|(`+)(?!`)(.+?)(?<!`)\1(?!`)|`+|(<code>[^<]*</code>)", re.DOTALL)
_MOST_REREADINGS = 30  # after which nothing counts as code, which hides too much and never too little


class Stripped(NamedTuple):
    """The text that is left, the line from 0 on which each of its lines began, and what to tell of."""

    text: str
    lines: list[int]
    problems: list[tuple[int, str]]


@cache
def _block_parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])


def _code_in(text: str) -> Iterator[tuple[int, int]]:
    """Where each piece of code starts and ends, in order."""
    if not re.search(r"`|~~~|    |\t|<code>", text):
        return
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    in_table = False
    for token in _block_parser().parse(text):
        in_table = token.type == "table_open" or (in_table and token.type != "table_close")
        if not token.map:
            continue
        start, end = starts[token.map[0]], starts[token.map[1]]
        if token.type == "code_block" or (token.type == "fence" and not PROSE_FENCE.match(token.info)):
            yield start, end
        elif token.type in (("tr_open",) if in_table else ("inline", "html_block")):
            for span in _CODE_SPAN.finditer(text, start, end):
                is_parted = (in_table or token.content.startswith("|")) and re.search(r"(?<!\\)\|", span[0])
                if span[3] or (span[1] and token.type != "html_block" and not is_parted):
                    yield span.span()


def _end_of_comment(text: str, opening: re.Match[str]) -> int | None:
    depth = 1
    for mark in _CLOSINGS[(opening.lastindex or 0) - 1].finditer(text, opening.end()):
        depth += 1 if mark.lastindex else -1
        if not depth:
            return mark.end()
    return None


def _changes(
    text: str, liquid: Liquid, spares_code: bool, problems: list[tuple[int, str]]
) -> Iterator[tuple[int, int, str]]:
    """The start and end of each comment or tag, and what takes its place."""
    if not _OPENING.search(text):
        return
    code, place, rereadings = list(_code_in(text)) if spares_code else [], 0, 0
    while opening := _OPENING.search(text, place):
        start, place = opening.span()
        last_code = bisect_right(code, (start, len(text) + 1)) - 1
        if last_code >= 0 and start < code[last_code][1] and not liquid.is_read_in_code(text, start):
            continue
        if opening[0].startswith("{%") and liquid.is_raw_at(start):
            continue
        if not opening.lastindex:
            if tag := liquid.tag_at(text, start):
                place = tag.end
                problems += [(start, tag.problem)] * bool(tag.problem)
                yield start, place, tag.replacement
            continue
        block = f"`{name}`" if (name := opening[0].lstrip("{%- \t\n")) in _BLOCKS else ""
        if (end := _end_of_comment(text, opening)) is None:
            what = block or "comment"
            problems.append((start, f"This {what} is never closed, so the rest of the page is left out."))
        elif block:
            problems.append(
                (start, f"Liquid is not run, so this {block} is left out, with all that it holds.")
            )
        place = end or len(text)
        comment = text[start:place]
        if comment.startswith("<!--") and end and DICE_COMMENT.fullmatch(comment[4:-3]):
            continue
        yield start, place, ""
        if spares_code and re.search(r"`|~~~", comment):  # which may have been paired with others, outside it
            rereadings += 1
            blanked = text[:start] + "x" * len(comment) + text[place:]
            text, code = blanked, list(_code_in(blanked)) if rereadings <= _MOST_REREADINGS else []


def strip(text: str, liquid: Liquid, spares_code: bool = True) -> Stripped:
    """The text without comments of any kind, and with Liquid's tags resolved or dropped."""
    problems: list[tuple[int, str]] = []
    pieces, lines, place, line = [], [0], 0, 0
    changes = _changes(text, liquid, spares_code, problems)
    for start, end, replacement in [*changes, (len(text), len(text), "")]:
        line_start = text.rfind("\n", 0, start) + 1
        line_end = text.find("\n", end)
        is_alone = line_start >= place and line_end >= 0 and not text[end:line_end].strip()
        if is_alone and not replacement and not text[line_start:start].strip(" \t>"):
            # An empty comment still parts two lists. Any other line goes, so as not to part a table.
            if text.startswith("<!--", line_start) and not text.startswith("|", line_end + 1):
                replacement = "<!---->"
            else:
                start, end = line_start, line_end + 1
        elif not replacement and start == line_start:
            end += len(text[end : end + 80]) - len(text[end : end + 80].lstrip(" "))
        kept = text[place:start]
        lines += range(line + 1, line + 1 + kept.count("\n"))
        line += kept.count("\n") + text.count("\n", start, end)
        if start == line_start:
            lines[-1] = line
        pieces += [kept, replacement]
        place = end
    return Stripped("".join(pieces), lines, [(text.count("\n", 0, at), words) for at, words in problems])


def shows_a_comment(html: str) -> bool:
    """Whether a comment opens outside code, where `strip` saw code and the parser did not."""
    return bool(_ANY_COMMENT.search(html) and _ANY_COMMENT.search(re.sub(r"(?s)<code\b.*?</code>", "", html)))


def without_dice_comments(html: str) -> str:
    """For a page whose tables have been read, since an author's own comment may start with that word."""
    return re.sub(f"(?i)<!--{DICE_COMMENT.pattern}-->", "", html)


def without_comments(text: str) -> str:
    """For a value in the front matter."""
    return re.sub(r"<!--.*?-->", "", strip(text, Liquid({})).text) if _OPENING.search(text) else text
