"""The fold beneath each rule that shows the Python which carries it out. It runs at build time."""

import re
from functools import lru_cache

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from pygments.token import Token

from macros.features.workbench.programs import functions_of, source_of
from macros.kit.pages import Page

_HEADING = re.compile(r"(#+) (?:.*\{ #([a-z0-9-]+) \.rule \})?")
_ORIGINS, _END_OF_FOLD = '<details class="origins"', "</details>"
_COLOURED = (
    Token.Keyword,
    Token.Operator.Word,
    Token.String,
    Token.Number,
    Token.Comment,
    Token.Name.Function,
    Token.Name.Class,
)


class _FewColours(PythonLexer):  # type: ignore[misc]
    """A lexer that colours few words, since each that is coloured is an element of the page."""

    def get_tokens_unprocessed(self, text: str) -> object:
        for place, kind, word in super().get_tokens_unprocessed(text):
            yield place, kind if any(kind in each for each in _COLOURED) else Token.Text, word


@lru_cache(maxsize=256)
def _highlighted(source: str) -> Markup:
    return Markup(highlight(source, _FewColours(), HtmlFormatter(nowrap=True)))


def _fold(page: Page, id: str) -> str:
    game = page.game_of_rule(id)
    pieces = [_highlighted(source_of(code, id)) for code in game.rules[id].code]
    return page.html("workbench/pages/code.html", id=id, pieces=pieces, has_copy=bool(functions_of(game, id)))


def with_code_folds(page: Page, markdown: str) -> str:
    """A fold goes after the one that says where its rule comes from, or else where the rule ends."""
    lines: list[str] = []
    open_rules: list[tuple[int, str]] = []  # each by the level of its heading
    is_in_code = is_in_origins = False

    def close(count: int) -> None:
        for _ in range(min(count, len(open_rules))):
            lines.extend(("", _fold(page, open_rules.pop()[1]), ""))

    for line in markdown.split("\n"):
        is_in_code ^= line.startswith(("```", "~~~"))
        if not is_in_code and (heading := _HEADING.match(line)):
            level, id = len(heading[1]), heading[2]
            close(sum(bool(id) or level <= theirs for theirs, _ in open_rules))
            open_rules += [(level, id)] if id else []
        lines.append(line)
        is_in_origins |= line.startswith(_ORIGINS)
        if is_in_origins and line.startswith(_END_OF_FOLD):
            is_in_origins = False
            close(1)
    close(len(open_rules))
    return "\n".join(lines)
