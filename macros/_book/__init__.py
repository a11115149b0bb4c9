"""The macros that pages call at build time. None of this goes to the browser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from macros._book import characters, duels, examples, glossary, origins, school, tables, widgets
from macros._book.figures import VARIABLES
from macros._book.page import Page

__all__ = ["VARIABLES", "macros_for"]


def macros_for(docs_dir: str, current_url: Callable[[], str]) -> dict[str, Callable[..., Any]]:
    page = Page(Path(docs_dir), current_url)
    for module in (examples, glossary, origins, tables, widgets, duels, characters, school):
        page.macros.update({name: partial(macro, page) for name, macro in module.MACROS.items()})
    return page.macros
