"""What a page can call. The browser imports this package too, so it loads nothing until asked."""

from typing import Any

__all__ = ["define_env"]


def define_env(env: Any) -> None:
    """Give mkdocs-macros the book's macros and variables."""
    from macros._book import VARIABLES, page_with_macros

    env.variables.update(VARIABLES)
    for name, macro in page_with_macros(env.conf["docs_dir"], lambda: env.page.url).macros.items():
        env.macro(macro, name)
