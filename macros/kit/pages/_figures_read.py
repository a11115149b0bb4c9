"""Finding which of the book's figures some code reads, through any rules, `DEFAULT_RULES` among them."""

import gc
import json
import os
import subprocess
import sys
import traceback
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Any
from unittest.mock import patch

from macros.kit.pages._code_digest import modules_reached
from rules_py.core import NumberOption


@contextmanager
def _watching(note: Callable[[str], object]) -> Iterator[None]:
    """`note` is given each figure's name as it is read. Declaring one is no reading."""

    def read(option: NumberOption) -> Any:
        note(option.name)
        return vars(option)["usual"]

    watched = property(read, lambda option, usual: vars(option).update(usual=usual))
    with patch.multiple(
        NumberOption, create=True, default=watched, usual=watched, __post_init__=lambda _: None
    ):
        yield


@contextmanager
def read_meanwhile(modules: Container[str]) -> Iterator[set[str]]:
    kind_of_cache: Any = type(cache(len))
    for each in gc.get_objects():  # an answer from a cache would hide a reading
        if type(each) is kind_of_cache and getattr(each, "__module__", "") in modules:
            each.cache_clear()
    names: set[str] = set()
    with _watching(names.add):
        yield names


@cache
def read_on_import(module: str) -> list[str] | None:
    """By a module and those that it reaches, or None if that is not known. Only a new Python can tell."""
    program = f"from {__name__} import print_read_on_import; print_read_on_import({module!r})"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-BP", "-c", program], env=environment, capture_output=True, check=False
    )
    return None if done.returncode else list(json.loads(done.stdout.splitlines()[-1]))


def print_read_on_import(module: str) -> None:
    names, reached = set(), modules_reached(module)

    def note(name: str) -> None:
        frames = (frame for frame, _ in traceback.walk_stack(None) if frame.f_code.co_name == "<module>")
        if next(frames).f_globals["__name__"] in reached:  # and not a package that it only lies in
            names.add(name)

    with _watching(note):
        import_module(module)
    print("\n" + json.dumps(sorted(names)))
