"""One page, read without looking at any other, so that it is parsed only once."""

from collections.abc import Mapping
from html import escape
from typing import Any, NamedTuple

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from site_build.errors import FileProblem
from site_build.plain import callouts, comments, emoji, kramdown, obsidian
from site_build.plain.anchors import HEADINGS, Anchors
from site_build.plain.liquid import Liquid
from site_build.plain.media import tag_for
from site_build.plain.names import without_extension
from site_build.plain.parser import TooDeepError, html_of
from site_build.plain.reading import MOST_NESTING, Flavour, Reading
from site_build.plain.sources import SourceFile

_JEKYLLS_SETTINGS = {"layout", "parent", "nav_order", "has_children", "redirect_from"}
_TOO_DEEP = etree.XPath("boolean(" + "/".join("*" * (2 * MOST_NESTING)) + ")")


class Parsed(NamedTuple):
    """The tree's links and embeds are not yet resolved. It is never changed: a drawing is of a copy."""

    tree: HtmlElement
    anchors: Anchors
    problems: tuple[FileProblem, ...]


def parse(path: str, source: SourceFile, dialect: Flavour, config: Mapping[str, Any]) -> Parsed:
    if _JEKYLLS_SETTINGS & source.front_matter.keys():
        dialect = dialect._replace(is_jekyll=True)
    for spares_code in (True, False):
        liquid = Liquid({"site": config, "page": source.front_matter}, dialect.is_jekyll)
        stripped = comments.strip(source.body, liquid, spares_code)
        lines = [source.first_line + line for line in stripped.lines]
        problems = [FileProblem(path, source.first_line + line, words) for line, words in stripped.problems]
        reading = Reading(path, stripped.text, lines, dialect, config, [*source.problems, *problems])
        try:
            tree = _tree_of(html := html_of(reading))
        except (TooDeepError, RecursionError):
            words = (
                f"Something here is nested over {MOST_NESTING} deep, so the page is shown as it was typed."
            )
            reading.problems.append(FileProblem(path, None, words))
            tree = _tree_of(html := f"<pre>{escape(reading.text)}</pre>")
        if not comments.shows_a_comment(html):
            break

    for comment in list(tree.iter(etree.Comment, etree.ProcessingInstruction)):
        if not comments.DICE_COMMENT.fullmatch(comment.text or ""):
            comment.drop_tree()
    for hidden in tree.findall(".//*[@hidden]"):  # which the search would show. A link may lead to its id.
        hidden[:], hidden.text = [], None
    kramdown.use_marks(tree, config)
    obsidian.name_blocks(tree)
    callouts.make_boxes(tree)
    _mark_tasks(tree)
    _word_wiki_links(tree)
    anchors = Anchors(tree)  # first, since on GitHub an emoji's name is part of the anchor
    emoji.show_emoji(tree)
    return Parsed(tree, anchors, tuple(reading.problems))


def _tree_of(html: str) -> HtmlElement:
    parser = HTMLParser(huge_tree=True, encoding="utf-8")
    tree = document_fromstring(f"<html><body>{html}</body></html>".encode(errors="replace"), parser).body
    if tree is None or _TOO_DEEP(tree):
        raise TooDeepError
    return tree


def _mark_tasks(tree: HtmlElement) -> None:
    """Material puts a box in the place of the bullet, also where the author typed the box as HTML."""
    for box in tree.iterfind(".//li/input"):
        item = box.getparent()
        if item is not None and item[0] is box and not (item.text or "").strip():
            item.classes.add("task-list-item")


def words_for(target: str) -> str:
    """What Obsidian shows for a wiki link that has no words of its own."""
    name, *within = (part.strip() for part in target.split("#"))
    parts = [without_extension(name), *(part for part in within if not (name and part.startswith("^")))]
    return " > ".join(part.removeprefix("^") for part in parts if part)


def _word_wiki_links(tree: HtmlElement) -> None:
    for link in tree.iterfind(".//*[@data-wiki]"):
        target, words = link.attrib["data-wiki"], link.attrib["data-words"]
        if link.tag == "a" and not words:
            link.text = words_for(target)
        elif link.tag != "a" and not tag_for(target) and any(True for _ in link.iterancestors(*HEADINGS)):
            link.text = words or words_for(target).rpartition("/")[2]  # a heading that is an embedded note
