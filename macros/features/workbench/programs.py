"""The programs that the workbench offers: recipes, and a copy of each rule. It runs at build time."""

import ast
import inspect
import sys
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from macros.kit import Book, BookError, Game, say
from macros.kit.for_features import is_litter, load
from rules_py.workbench.runner import plain_function

_WIDTH = 50  # of a list of imports, for a phone


class Program(NamedTuple):
    id: str
    title: str
    text: str


@lru_cache(maxsize=512)  # the check, the fold and the copy each ask for it, at every build
def _read_source(definition: Any) -> str:
    return textwrap.dedent(inspect.getsource(definition))


def source_of(code: object, rule: str) -> str:
    """The source of one of a rule's functions or classes."""
    try:
        return _read_source(plain_function(code) or code)
    except (OSError, TypeError) as error:
        raise BookError(
            f"The rule {rule} lists {code!r} as its code, and that has no Python source."
        ) from error


def module_of(code: object) -> ModuleType | None:
    """The module that defines one of a rule's functions or classes."""
    return inspect.getmodule(plain_function(code) or code)


def functions_of(game: Game, rule: str) -> list[FunctionType]:
    """The functions of a rule that can be copied. A class is only shown."""
    found = (plain_function(code) for code in game.rules[rule].code if not isinstance(code, type))
    return [function for function in found if function and not function.__closure__]


def _folder(game: Game, name: str) -> Path:
    return Path(load(game.package).__path__[0], name)


def recipes_of(game: Game) -> Iterator[Program]:
    """A game's recipes. The first line of each one's docstring is its title."""
    for path in sorted(_folder(game, "recipes").glob("[!_]*.py")):
        if is_litter(path.name):
            continue
        text = path.read_text(encoding="utf-8")
        title = (ast.get_docstring(ast.parse(text, path)) or path.stem).partition("\n")[0]
        yield Program(f"recipe-{game.id}-{path.stem.replace('_', '-')}", title.removesuffix("."), text)


def _shortest_import(name: str, value: object, module: str) -> str:
    """The shortest way to import something that this module has."""
    homes = []
    for start in (getattr(value, "__module__", None) or module, module, "rules_py.core"):
        parts = str(start).split(".")
        homes += [".".join(parts[:count]) for count in range(1, len(parts) + 1)]
    having = [home for home in homes if home in sys.modules and vars(sys.modules[home]).get(name) is value]
    return min(having, key=lambda home: ("._" in f".{home}", home.count(".")), default=module)


def _dotted_name(function: FunctionType) -> str:
    outermost = function.__qualname__.partition(".")[0]
    home = _shortest_import(outermost, function.__globals__.get(outermost), function.__module__)
    return f"{home}.{function.__qualname__}"


def _copy(function: FunctionType, rule: str) -> tuple[str, set[str]]:
    """A function's copy, without its decorators, and the names that it needs from its module."""
    source = source_of(function, rule)
    (definition,) = ast.parse(source).body
    assert isinstance(definition, ast.FunctionDef)
    definition.decorator_list = []
    used = {node.id for node in ast.walk(definition) if isinstance(node, ast.Name)}
    text = "\n".join(source.splitlines()[definition.lineno - 1 :])
    own = {*function.__code__.co_varnames, *function.__code__.co_cellvars}
    return f'@instead_of("{_dotted_name(function)}")\n{text}', (used - own) & function.__globals__.keys()


def _as_comment(*sentences: str) -> str:
    return "".join(f"# {' '.join(sentence.split())}\n" for sentence in sentences)


def _with_imports(wanted: dict[str, set[str]], title: str, body: list[str]) -> str:
    lines = []
    for home in sorted(
        wanted, key=lambda home: (home.partition(".")[0] not in sys.stdlib_module_names and bool(home), home)
    ):
        names = ", ".join(sorted(wanted[home]))
        if home and len(names) > _WIDTH:
            names = (
                "(\n" + textwrap.fill(names, _WIDTH, initial_indent="    ", subsequent_indent="    ") + "\n)"
            )
        lines.append(f"from {home} import {names}" if home else f"import {names}")
    opening = _as_comment(
        say("A copy of “{rule}”.", rule=title), say("Change it, and run it to set it against the book's.")
    )
    return "\n\n\n".join([opening + "\n".join(lines), *body])


def copy_of(game: Game, rule: str) -> Program:
    """A program with a copy of each of a rule's functions, and then any trial that the game has for it."""
    functions, copies = functions_of(game, rule), []
    wanted: dict[str, set[str]] = {"rules_py.workbench": {"instead_of"}}
    for function in functions:
        text, names = _copy(function, rule)
        copies.append(text)
        for name in names - {each.__name__ for each in functions if "." not in each.__qualname__}:
            value = function.__globals__[name]
            is_whole_module = isinstance(value, ModuleType) and value.__name__ == name
            wanted.setdefault(
                "" if is_whole_module else _shortest_import(name, value, function.__module__), set()
            ).add(name)
    path = _folder(game, "trials") / f"{rule.replace('-', '_')}.py"
    advice = _as_comment(
        say("To set your copy against the book's, write a function that plays one trial from a seed."),
        say("Have it return a number or a few words, and pass it to compare()."),
    )
    trial = path.read_text(encoding="utf-8") if path.exists() else advice
    lines = trial.splitlines(keepends=True)
    for statement in reversed(ast.parse(trial, path).body):
        if isinstance(statement, ast.ImportFrom):
            wanted.setdefault(statement.module or "", set()).update(map(ast.unparse, statement.names))
            del lines[statement.lineno - 1 : statement.end_lineno]
    title = game.rules[rule].title
    return Program(f"copy-{rule}", title, _with_imports(wanted, title, [*copies, "".join(lines).lstrip()]))


def copies_of(game: Game) -> Iterator[Program]:
    return (copy_of(game, rule) for rule in game.rules if functions_of(game, rule))


def modules_of_rules(book: Book) -> list[str]:
    """The names of the modules in which the rules are carried out."""
    found = (module_of(code) for rule in book.rules.values() for code in rule.code)
    return sorted({module.__name__ for module in found if module})
