"""Finding every message in the kit's source."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path

import jinja2
from babel.messages import Catalog
from babel.messages.extract import extract_javascript

from site_build.project import HERE

FOLDERS = (
    "rules_py/core",
    "rules_py/declared",
    "rules_py/workbench",
    "macros/kit",
    "macros/features",
    "site_build",
)
_MARKS = ("say", "say_in_html", "Phrase")

Found = tuple[list[str], str | None]
"""A message's one or two forms, and its `meaning`."""


def _in_python(source: str) -> Iterator[Found]:
    # Babel's own reader takes a blank's text for a plural.
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in _MARKS:
            meanings = (ast.literal_eval(each.value) for each in call.keywords if each.arg == "meaning")
            yield (
                [str(each.value) for each in call.args if isinstance(each, ast.Constant)],
                next(meanings, None),
            )


def _in_template(source: str) -> Iterator[Found]:
    for call in jinja2.Environment().parse(source).find_all(jinja2.nodes.Call):
        if isinstance(call.node, jinja2.nodes.Name) and call.node.name == "say":
            meanings = (each.value.as_const() for each in call.kwargs if each.key == "meaning")
            yield (
                [each.value for each in call.args if isinstance(each, jinja2.nodes.Const)],
                next(meanings, None),
            )


def _in_script(source: str) -> Iterator[Found]:
    for _, name, texts, _ in extract_javascript(
        io.BytesIO(source.encode()), {"say": None, "sayCounted": None}, (), {}
    ):
        forms = [texts] if isinstance(texts, str) else texts
        yield [each for each in forms[: 2 if name == "sayCounted" else 1] if each], None


_READERS = {".py": _in_python, ".html": _in_template, ".js": _in_script}


def messages_in(*folders: Path) -> Catalog:
    """Each message, with the files that say it."""
    catalogue = Catalog()
    for path in sorted(path for folder in folders for path in folder.rglob("*") if path.suffix in _READERS):
        source = path.read_text(encoding="utf-8")
        if "say" in source or "Phrase" in source:
            for forms, meaning in _READERS[path.suffix](source):
                if forms:
                    place = (path.relative_to(HERE.parent).as_posix(), 0)
                    catalogue.add(tuple(forms) if forms[1:] else forms[0], locations=[place], context=meaning)
    return catalogue


def kits_messages() -> Catalog:
    return messages_in(*(HERE.parent / folder for folder in FOLDERS))
