"""The macro that puts the workbench on its page."""

from collections.abc import Callable
from typing import Any

from macros.features.workbench.programs import copies_of, recipes_of
from macros.kit import BookError, say
from macros.kit.pages import Page, draw_widget


def workbench(page: Page, example: str | None = None) -> str:
    """Draw the workbench. Its page has a security policy of its own, so it must be at its home."""
    book = page.book
    if "workbench" not in book.contents.homes or book.home("workbench")[0] != page.url:
        raise BookError(f"mkdocs.yml must give the workbench its home: `workbench: {page.url}#workbench`.")
    if example is None:
        example = f"# {say('Write some Python, or add a copy of a rule from the list below.')}\n"
    games = [(game, list(recipes_of(game)), list(copies_of(game))) for game in book.games.values()]
    widget = draw_widget(page, "workbench", book.home("workbench")[1])
    return f"{widget}\n\n{page.html('workbench/pages/programs.html', games=games, example=example.lstrip())}"


MACROS: dict[str, Callable[..., Any]] = {"workbench": workbench}
