"""A walk cannot reach every message, so the source is read for words that are not given to `say`."""

import ast
import re

import jinja2
import pytest
from jinja2 import nodes

from tests.commands import ROOT
from tests.languages.made_up import assert_none, escaped_from, texts_in

SHARED = [ROOT / folder for folder in ("rules_py/core", "macros/kit", "macros/features")]
TEMPLATES = [*SHARED, *(ROOT / "site_build" / folder for folder in ("theme", "folder", "pdf"))]
SENTENCE = re.compile(r"[A-Z][a-z’]*(?:[ ,]+[a-z’{}]+)+")
LABEL = re.compile(r"[A-Z][a-z]+[.:]?")
# What only an author meets, while writing a rule or building the book: whole modules, and single mistakes.
FOR_AUTHORS = {
    *("to_mend.html", "gathering.py", "records.py", "checking.py", "as_python.py", "_slow_figures.py"),
    *("_dealing.py", "_faces.py", "_notation_throws.py", "_packs.py"),
}
MISTAKES_IN_CODE = (
    *("A character", "The figure for “", "The table"),
    *("Cards are written as text", "A throw is written as text", "A file's contents are text"),
    *("Dice are picked up", "Dice are dropped", "A rule may throw dice", " times at most."),
    *("There is no ", "The number of dice or cards to keep", "Pass house rules", "The rule of “"),
)
MARKS = {"say", "say_in_html", "Phrase"}


def unmarked_in_template(source):
    tree, found = jinja2.Environment().parse(source), set()
    calls = (call for call in tree.find_all(nodes.Call) if getattr(call.node, "name", "") in MARKS)
    marked = {
        id(each)
        for call in calls
        for each in (*call.args, *(k.value for k in call.kwargs if k.key == "meaning"))
    }
    for constant in tree.find_all(nodes.Const):
        if (
            id(constant) not in marked
            and isinstance(constant.value, str)
            and (SENTENCE.search(constant.value) or LABEL.fullmatch(constant.value))
        ):
            found.add(constant.value)
    texts = texts_in(re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", " ", source))
    found.update(text for text in texts if '="' not in text)  # a macro may give attributes
    return escaped_from(found)


@pytest.mark.parametrize("folder", TEMPLATES, ids=lambda folder: folder.name)
def test_no_template_has_unmarked_words(folder):
    found = {path.name: unmarked_in_template(path.read_text("utf-8")) for path in folder.rglob("*.html")}
    assert_none({each: name for name in found.keys() - FOR_AUTHORS for each in found[name]})


def _is_for_no_reader(node):
    """A docstring, a mistake that is told to an author or a programmer, or a pattern."""
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    return (
        isinstance(node, ast.Assert)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (called.endswith("Error") and called not in ("RuleError", "TooManyWaysError"))
        or called.startswith(("re.", "TypeVar"))
    )


def unmarked_in_python(node):
    if isinstance(node, ast.Call) and ast.unparse(node.func) in MARKS:
        inside = [each.value for each in node.keywords if each.arg != "meaning"]
    else:
        inside = () if _is_for_no_reader(node) else ast.iter_child_nodes(node)
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and SENTENCE.search(node.value):
        yield node.value
    for each in inside:
        yield from unmarked_in_python(each)


@pytest.mark.parametrize("folder", SHARED, ids=lambda folder: folder.name)
def test_no_module_has_an_unmarked_sentence(folder):
    paths = (path for path in folder.rglob("*.py") if "testing" not in path.parts)
    found = {path.name: [*unmarked_in_python(ast.parse(path.read_bytes()))] for path in paths}
    places = {each: name for name in found.keys() - FOR_AUTHORS for each in found[name]}
    assert_none({each: name for each, name in places.items() if not each.startswith(MISTAKES_IN_CODE)})
