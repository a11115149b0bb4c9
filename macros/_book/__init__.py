"""The macros that pages call at build time. None of this goes to the browser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from macros._book import (
    characters,
    duels,
    examples,
    experiments,
    glossary,
    origins,
    play,
    school,
    tables,
    widgets,
)
from macros._book.figures import VARIABLES
from macros._book.page import Page

__all__ = ["VARIABLES", "page_with_macros"]


def page_with_macros(docs_dir: str | Path, current_url: Callable[[], str]) -> Page:
    page = Page(Path(docs_dir), current_url)
    for module in (
        examples,
        glossary,
        origins,
        tables,
        widgets,
        duels,
        characters,
        school,
        experiments,
        play,
    ):
        page.macros.update({name: partial(macro, page) for name, macro in module.MACROS.items()})
    return page
