"""Shipped in `rules.zip`: what the worker calls."""

import gc
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from zipimport import zipimporter


def _file_of(importer: zipimporter, module: str) -> str:
    return f"{importer.archive}/{module.replace('.', '/')}{'/__init__' * importer.is_package(module)}.pyc"


# Python's own loads a module's code merely to learn its file's name, and so loads each twice.
zipimporter.get_filename = _file_of  # type: ignore[assignment, method-assign]


def _json_in_zip(name: str) -> str:
    return zipimporter(__file__.rpartition("/")[0]).get_data(name).decode()


def _speak_the_books_language() -> None:
    core = import_module("rules_py.core")
    with suppress(OSError):  # an English book has none
        core.speak(core.Language(*json.loads(_json_in_zip("language.json"))))


def _whole(book: str) -> str:
    """A book that is too large for the pages' script is in this zip."""
    return book or _json_in_zip("book.json")


def answerer(book: str, rule_texts: str) -> Callable[[str], str]:
    if random := sys.modules.get("random"):
        random.seed()  # or every start from one snapshot would repeat the last
    answer: Callable[[str], str] = import_module("macros.kit.for_features").start_reading(
        _whole(book), rule_texts
    )
    return answer


def load_everything(book: str) -> None:
    """Do ahead, for a snapshot, all the loading that depends on the book alone."""
    index = import_module("zip_index")  # which the build writes
    for name in index.MODULES:
        import_module(name)
    templates = import_module("macros.kit").Book.from_json(_whole(book)).templates
    for name in index.TEMPLATES:
        templates.get_template(name)
    gc.collect()


_speak_the_books_language()
