"""Markdown to HTML in which links, embeds and marks are only noted, in attributes that start `data-`."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers, rules_inline
from markdown_it.common.utils import unescapeAll
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from site_build.plain import callouts, fences, kramdown, obsidian, raw_html, tables
from site_build.plain.reading import MOST_NESTING, Flavour, Reading, line_at, reading_of
from site_build.plain.records import for_terminal
from site_build.plain.sources import CONTROL_CHARACTERS

# Each is used only on a page that seems to need it, since it is slow, or would misread other pages.
_PLUGINS: dict[Callable[[MarkdownIt], None], re.Pattern[str]] = {
    gfm_autolink_plugin: re.compile(r"www\.|(?<!\]\(http)(?<!\]\(https)://|@\w"),
    deflist_plugin: re.compile(r"\n[ >]*:[ \t]"),
    admon_plugin: re.compile(r"""(?:!!!|\?\?\?\+?) [\w -]+(?:".*")? *\n+(?:    |\t)"""),
}
_WORD = r"""(?:[^\s()<>"]|\([^()\n]*\))++"""
_PATH_WITH_SPACES = re.compile(rf"""({_WORD}(?: +(?!['(][^()\n]*[')]\s*\)){_WORD})+)(?= *[)"])""")
_SPECIAL = re.compile(r"[\n!#&*<=@\[\\^_`{~]|://|www\.")


class TooDeepError(Exception):
    """The page's blocks are nested beyond the limit."""


class _Parser(MarkdownIt):
    """Leaves an address as it was typed, for `drawing` to check."""

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url


def _destination(text: str, start: int, end: int) -> Any:
    """As markdown-it reads it, or else a path with spaces, which Kramdown allows."""
    result = helpers.parseLinkDestination(text, start, end)
    is_cut_short = result.ok and text[start - 1] == "(" and text.startswith(" ", result.pos)
    found = is_cut_short and _PATH_WITH_SPACES.match(text, start, min(end, start + 500))
    if found and re.search(r"^(?:\.*/|#|https?:)|\.[a-zA-Z]\w+(?:#|\Z)", found[1]):
        result.str, result.pos = unescapeAll(found[1]), found.end()
    return result


def _noting_line(
    rule: Callable[[StateInline, bool], bool], start: str
) -> Callable[[StateInline, bool], bool]:
    def noting(state: StateInline, silent: bool) -> bool:
        place, count = state.pos, len(state.tokens)
        if state.src[place] != start or not rule(state, silent):
            return False
        if made := next((token for token in state.tokens[count:] if token.type != "text"), None):
            definition = state.env.get("references", {}).get(made.meta.get("label"))
            made.meta["line"] = definition["map"][0] if definition else line_at(state, place)
        return True

    return noting


def _read_blocks(state: StateCore) -> None:
    """Read the text within each block, and note the lines of those that are spoken of later."""
    reading = reading_of(state)
    for token in state.tokens:
        if token.level >= MOST_NESTING - 1:
            raise TooDeepError
        if not token.map:
            continue
        reading.block_line = token.map[0]
        if token.type == "inline" and not _SPECIAL.search(token.content):
            token.children = [Token("text", "", 0, content=token.content)]
        elif token.type == "inline":
            token.children = state.md.inline.parse(token.content, state.md, state.env, [])
        elif token.type == "heading_open":
            token.attrs["data-at"] = reading.line(token.map[0])
        elif token.type in ("table_open", "bullet_list_open", "ordered_list_open"):
            token.attrs["data-line"] = reading.line(token.map[0])
    for token in state.tokens if "footnotes" in state.env else ():
        label = token.meta.get("label")
        if token.type == "footnote_reference_open" and state.env["footnotes"]["refs"][f":{label}"] < 0:
            words = f"Nothing refers to the footnote {for_terminal(str(label))}, so it is left out."
            reading.tell((token.map or [0])[0], words)


def _line_of(token: Token, reading: Reading) -> int:
    return int(token.meta.get("line", (token.map or [reading.block_line])[0]))


class _Renderer(RendererHTML):
    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        token, reading = tokens[idx], env["reading"]
        token.attrs["data-href"] = token.attrs.pop("href")
        token.attrs["data-at"] = reading.line(_line_of(token, reading))
        return self.renderToken(tokens, idx, options, env)

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        token, reading = tokens[idx], env["reading"]
        token.attrs["data-src"] = token.attrs.pop("src")
        token.attrs["data-at"] = reading.line(_line_of(token, reading))
        return super().image(tokens, idx, options, env)

    def html_block(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["has_html"] = True
        return raw_html.rewritten(tokens[idx].content, _line_of(tokens[idx], env["reading"]), env["reading"])

    html_inline = html_block

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        if (language := fences.language_of(token)) == "widget":
            line = env["reading"].line(_line_of(token, env["reading"]))
            return f'<div data-fence="{escape(token.content)}" data-at="{line}"></div>\n'
        return fences.code_html(token.content, language)

    def code_block(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        # Kramdown's HTML goes on after an empty line, however far it is indented.
        follows_html = idx > 0 and tokens[idx - 1].type == "html_block"
        is_html = (
            follows_html and env["reading"].dialect.is_jekyll and tokens[idx].content.lstrip()[:1] == "<"
        )
        return (self.html_block if is_html else self.fence)(tokens, idx, options, env)


def _footnote_number(token: Token) -> tuple[int, str]:
    """Its number, and the id of this reference to it."""
    number, repeat = token.meta["id"] + 1, token.meta.get("subId", 0)
    return number, f"fnref{repeat + 1 if repeat else ''}:{number}"


_FOOTNOTES = {  # in the markup that Material styles
    "footnote_ref": '<sup id="{1}"><a class="footnote-ref" data-note="fn:{0}">{0}</a></sup>',
    "footnote_open": '<li id="fn:{0}" value="{0}">',
    "footnote_anchor": '&#160;<a class="footnote-backref" data-note="{1}">&#8617;</a>',
    "footnote_block_open": '<div class="footnote"><hr><ol>',
    "footnote_block_close": "</ol></div>",
}


def _footnote(renderer: Any, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
    token = tokens[idx]
    return _FOOTNOTES[token.type].format(*(_footnote_number(token) if token.meta else ()))


@cache
def _parser(dialect: Flavour, plugins: tuple[Callable[[MarkdownIt], None], ...]) -> MarkdownIt:
    options = {
        "maxNesting": MOST_NESTING,
        "breaks": dialect.breaks_lines,
        "xhtmlOut": False,
        "store_labels": True,
        "tasklists": True,
        "strikethrough_single_tilde": not (dialect.is_jekyll or dialect.is_vault),
    }
    md = _Parser("commonmark", options, renderer_cls=_Renderer).enable(["table", "strikethrough"])
    md.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _destination})  # type: ignore[assignment]
    md.block.ruler.at("table", tables.table, {"alt": ["paragraph", "reference"]})
    md.block.ruler.before("table", "callout", callouts.first_line)
    md.core.ruler.at("inline", _read_blocks)
    md.core.ruler.after("block", "prose_fences", fences.open_prose)
    md.inline.ruler.at("link", _noting_line(rules_inline.link, "["))
    md.inline.ruler.at("image", _noting_line(rules_inline.image, "!"))
    md.inline.ruler.at("html_inline", _noting_line(rules_inline.html_inline, "<"))
    md.inline.ruler.at("autolink", _noting_line(rules_inline.autolink, "<"))
    for plugin in (footnote_plugin, obsidian.add_rules, kramdown.add_rules, *plugins):
        md.use(plugin)
    for name in _FOOTNOTES:
        md.add_render_rule(name, _footnote)
    return md


def html_of(reading: Reading) -> str:
    plugins = tuple(plugin for plugin, sign in _PLUGINS.items() if sign.search(reading.text))
    env: dict[str, Any] = {"reading": reading}
    html: str = _parser(reading.dialect, plugins).render(reading.text, env)
    return CONTROL_CHARACTERS.sub("", raw_html.cleaned(html) if env.get("has_html") else html)
