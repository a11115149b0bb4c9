"""Shipped in `rules.zip`: it finds each module in its zip, and notices when that has not been fetched.

Mounting a zip is writing it beside `rules.zip`, under its own name. `zip_layout.py` says which there are.
"""

import gc
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

_INDEX = import_module("zip_index")  # which the build writes
_FOLDER = Path(__file__).parent.parent
_missing: set[str] = set()


class NotMounted(BaseException):
    """Not an `Exception`, so that no widget takes it for a fault in what it was reading."""


class _Finder:
    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        # Those of its imports are asked for too, so that no package is left half imported.
        if not (zips := _INDEX.ZIPS_OF.get(name)):
            return None
        if absent := {each for each in zips if not (_FOLDER / f"{each}.zip").exists()}:
            _missing.update(absent)
            raise NotMounted(*absent)
        return zipimporter(str(_FOLDER.joinpath(f"{zips[0]}.zip", *name.split(".")[:-1]))).find_spec(name)


sys.meta_path.insert(0, _Finder)


def missing() -> str:
    """The zips for which the last answer was given up, with spaces between."""
    return " ".join(sorted(_missing))


def answerer(book: str, rule_texts: str) -> Callable[[str], str | None]:
    """The function that answers. None means: mount what is `missing`, and ask again with all the storage."""
    start_reading = import_module("macros.kit.for_features").start_reading
    if random := sys.modules.get("random"):
        random.seed()  # or every start from one snapshot would repeat the last
    answer = start_reading(book, rule_texts)

    def answer_if_mounted(request: str) -> str | None:
        nonlocal answer
        _missing.clear()
        try:
            found: str = answer(request)
            if not _missing:  # a game's bare `except` may have swallowed it
                return found
        except BaseException:
            if not _missing:
                raise
        answer = start_reading(book, rule_texts)  # its copy of the storage may be half updated
        return None

    return answer_if_mounted


def load_everything(book: str) -> None:
    """Do ahead, for a snapshot, all the loading that depends on the book alone."""
    for name in _INDEX.MODULES:
        import_module(name)
    templates = import_module("macros.kit").Book.from_json(book).templates
    for name in _INDEX.TEMPLATES:
        templates.get_template(name)
    gc.collect()
