"""Finding every message in the kit's source, and the blanks in a message."""

import ast
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import jinja2

from macros.kit.cache import cached, digest_of
from macros.kit.for_features import is_litter
from site_build.languages.po import Entry
from site_build.project import HERE, KIT_FOLDERS

_MARKS = ("say", "say_in_html", "Phrase")
_NOT_THE_KITS = ("site_build/book/", "site_build/starter")

Found = tuple[int, Sequence[object], object]
"""A call's line, its one or two forms and its `meaning`. Whatever is not a literal is None."""


class Message(NamedTuple):
    english: Sequence[str]
    meaning: str
    files: list[str]
    """Those that say it."""


def blanks_in(text: str) -> set[str]:
    """Each as `{name}`, or as `{name:…}` if it wraps words. Raises ValueError for any other use of braces."""
    blanks = set()
    for _, name, words, conversion in Formatter().parse(text):
        if name is not None:
            if conversion or not name.isidentifier():
                raise ValueError(name)
            blanks |= {f"{{{name}:…}}", *blanks_in(words)} if words else {f"{{{name}}}"}
    return blanks


def _in_python(source: str) -> Iterator[Found]:
    def literal(node: ast.expr) -> object:
        return node.value if isinstance(node, ast.Constant) else None

    # Babel's own reader takes a blank's text for a plural.
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in _MARKS:
            meanings = (literal(each.value) for each in call.keywords if each.arg == "meaning")
            yield call.lineno, [*map(literal, call.args)], next(meanings, "")


def _in_template(source: str) -> Iterator[Found]:
    def literal(node: jinja2.nodes.Expr) -> object:
        return node.value if isinstance(node, jinja2.nodes.Const) else None

    for call in jinja2.Environment().parse(source).find_all(jinja2.nodes.Call):
        if isinstance(call.node, jinja2.nodes.Name) and call.node.name == "say":
            meanings = (literal(each.value) for each in call.kwargs if each.key == "meaning")
            yield call.lineno, [*map(literal, call.args)], next(meanings, "")


def _in_script(source: str) -> Iterator[Found]:
    # Babel's reader takes a string within an argument for the whole of it, or passes the call over.
    text = r'\s*("(?:[^"\\\n]|\\.)*"|\'(?:[^\'\\\n]|\\.)*\')\s*(?=[,)])'
    for call in re.finditer(rf"(?<![\w.])(?<!function )say(Counted)?\((?:{text}(?(1),{text}))?", source):
        forms = [each and ast.literal_eval(each) for each in call.group(2, 3)[: 2 if call[1] else 1]]
        yield source.count("\n", 0, call.start()) + 1, forms, ""


_READERS = {".py": _in_python, ".html": _in_template, ".js": _in_script}


def _calls_in(name: str, source: bytes) -> list[Found]:
    has_any = re.search(rb"(say\w*|Phrase)\(", source)
    return sorted(_READERS[Path(name).suffix](source.decode()), key=lambda call: call[0]) if has_any else []


def messages_in(sources: Mapping[str, bytes]) -> dict[str, Message]:
    """By their keys, in the order of the files and their lines."""
    messages: dict[str, Message] = {}
    for name in sorted(sources):
        for _, forms, meaning in _calls_in(name, sources[name]):
            if forms and all(forms) and meaning is not None:
                entry = Entry([*map(str, forms)], str(meaning))
                files = messages.setdefault(entry.key, Message(entry.english, entry.meaning, [])).files
                files.extend({name} - {*files})
    return messages


def refusals_in(sources: Mapping[str, bytes]) -> Iterator[str]:
    """A line for each message that could not be translated."""
    first: dict[object, Sequence[object]] = {}
    for name in sorted(sources):
        for line, forms, meaning in _calls_in(name, sources[name]):
            if not (forms and all(forms)) or meaning is None:
                yield f"{name}, line {line}: A message and its `meaning` must be literals, in the call."
            elif blanks_in(str(forms[0])) != blanks_in(str(forms[-1])):
                yield f"{name}, line {line}: Both forms of a message must have the same blanks."
            elif first.setdefault((forms[0], meaning), forms) != forms:
                yield f"{name}, line {line}: Elsewhere, this message has another plural."


def kits_sources() -> dict[str, bytes]:
    paths = (path for folder in KIT_FOLDERS for path in (HERE.parent / folder).rglob("*"))
    named = {path.relative_to(HERE.parent).as_posix(): path for path in paths if path.suffix in _READERS}
    return {
        name: path.read_bytes()
        for name, path in named.items()
        if not (name.startswith(_NOT_THE_KITS) or is_litter(name))
    }


@cache
def kits_messages() -> dict[str, Message]:
    sources = kits_sources()

    def write(folder: Path) -> None:
        (folder / "all.json").write_text(json.dumps(messages_in(sources)), encoding="utf-8")

    kept = json.loads((cached("messages", digest_of(sources), "", write) / "all.json").read_bytes())
    return {key: Message(*each) for key, each in kept.items()}


def _own_files(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.is_file() and (
            path.suffix == ".py" or (path.suffix == ".html" and "templates" in path.parts)
        ):
            yield path
        elif path.is_dir() and path.name.isidentifier() and not path.is_symlink():
            yield from (
                () if (path / "pyvenv.cfg").exists() or path.name == "node_modules" else _own_files(path)
            )


def own_keys(folder: Path) -> set[str]:
    """Of the messages in an author's own Python and templates, whose mistakes are told elsewhere."""
    keys: set[str] = set()
    with suppress(OSError):
        for path in _own_files(folder):
            with suppress(SyntaxError, ValueError, jinja2.TemplateError):
                keys |= messages_in({path.name: path.read_bytes()}).keys()
    return keys
