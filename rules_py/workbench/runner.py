"""Running a reader's program, and turning all that it shows into plain data. It may change in any release."""

import ast
import builtins
import io
import json
import linecache
import random
import traceback
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from inspect import CO_COROUTINE
from sys import modules
from types import ModuleType
from typing import Any, NoReturn

from rules_py import workbench
from rules_py.core import RuleError, say
from rules_py.workbench._changing import copies, plain_function
from rules_py.workbench._showing import Output

__all__ = ["plain_function", "run"]

_FILE = "<your program>"
_MOST_LINES_NAMED = 5
_LONGEST_MESSAGE = 2000

Send = Callable[[Mapping[str, Any]], object]


class _Printed(io.TextIOBase):
    """A program's printed text. Each line is sent at once, so it shows even if the program never ends."""

    def __init__(self, send: Send) -> None:
        self._send, self._waiting = send, ""

    def write(self, text: str) -> int:
        self._waiting += text
        if "\n" in text or len(self._waiting) > _LONGEST_MESSAGE:
            self.flush()
        return len(text)

    def flush(self) -> None:
        text, self._waiting = self._waiting, ""
        for start in range(0, len(text), _LONGEST_MESSAGE):
            self._send({"kind": "text", "text": text[start : start + _LONGEST_MESSAGE]})


def _no_input(prompt: object = "") -> NoReturn:
    raise RuleError(say("The workbench cannot ask for input. Write the value in the program."))


def _hint(error: SyntaxError, source: list[str]) -> str:
    """Advice on a syntax error that a chat or a word processor may have caused."""
    if any(quote in error.msg for quote in "“”\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}"):
        return say("Python needs straight quotation marks: \" or '.")
    if isinstance(error, IndentationError) and any(line.startswith("\t") for line in source):
        return say("Some lines are indented with tabs. Use four spaces throughout.")
    return ""


def _cause(error: BaseException, source: list[str]) -> str:
    if isinstance(error, ModuleNotFoundError):
        return say(
            "The workbench has no module called {name}. It has the book's rules and most of "
            "Python's standard library, and nothing can be installed.",
            name=error.name,
        )
    if isinstance(error, MemoryError):
        return say("The program ran out of memory.")
    if isinstance(error, RuleError):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}\n{_hint(error, source)}".strip()
    return "".join(traceback.TracebackException.from_exception(error).format_exception_only()).strip()


def _error_of(error: BaseException, source: list[str]) -> dict[str, Any]:
    """An error as a piece of output. Only the reader's own lines are named, the innermost last."""
    lines = [
        line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == _FILE
    ]
    if isinstance(error, SyntaxError) and error.filename == _FILE and error.lineno:
        lines.append(error.lineno)
    innermost_first = [line for line in dict.fromkeys(reversed(lines)) if line and line <= len(source)]
    lines = innermost_first[:_MOST_LINES_NAMED][::-1]
    places = [
        say("Line {number}: {code}", number=line, code=source[line - 1].strip()[:200]) for line in lines
    ]
    text = "\n".join([*places, _cause(error, source)[:_LONGEST_MESSAGE]])
    return {"kind": "error", "text": text, "line": lines[-1] if lines else None}


async def _evaluate(tree: ast.Module | ast.Expression, names: dict[str, Any]) -> object:
    mode = "eval" if isinstance(tree, ast.Expression) else "exec"
    code = compile(tree, _FILE, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    value = eval(code, names)
    return await value if code.co_flags & CO_COROUTINE else value


async def _last_value(source: str, names: dict[str, Any]) -> object:
    tree = ast.parse(source, _FILE)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        return await _evaluate(tree, names)
    await _evaluate(ast.Module(tree.body[:-1], []), names)
    return await _evaluate(ast.Expression(last.value), names)


async def run(source: str, post: Callable[[str], object]) -> None:
    """Run a program, and give `post` each piece of output as JSON. One program always gives the same."""
    printed = _Printed(lambda output: post(json.dumps(output)))

    def send(output: Mapping[str, Any]) -> None:
        printed.flush()
        post(json.dumps(output))

    program = ModuleType("__main__")
    names = vars(program)
    names |= {name: getattr(workbench, name) for name in workbench.__all__}
    names["__builtins__"] = vars(builtins) | {"input": _no_input}
    lines = source.split("\n")
    linecache.cache[_FILE] = (len(source), None, [f"{line}\n" for line in lines], _FILE)
    random.seed(0)
    copies.clear()
    before = Output.show, modules["__main__"]
    Output.show, modules["__main__"] = send, program
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            if (value := await _last_value(source, names)) is not None:
                print(repr(value))
        printed.flush()
    except SystemExit as leaving:
        send({"kind": "text", "text": leaving.code if isinstance(leaving.code, str) else ""})
    except BaseException as error:
        if isinstance(error, MemoryError):
            names.clear()
        send(_error_of(error, lines))
    finally:
        Output.show, modules["__main__"] = before
