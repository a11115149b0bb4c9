"""The kit, its features and the games' widgets. The browser imports this too, so it loads nothing itself."""

from typing import Any

__all__ = ["define_env"]


def define_env(env: Any) -> None:
    """Give mkdocs-macros the macros and variables of the book that the plugin `rulebook` has opened."""
    from macros.features.book import page_of

    if "rulebook" not in env.conf.plugins:
        raise SystemExit("mkdocs.yml: list the plugin `rulebook`, with the book's games, after `macros`.")
    page = page_of(env.conf.plugins["rulebook"].book, env.conf["docs_dir"], lambda: env.page.url)
    env.conf.plugins["rulebook"].macros_page = page
    env.variables.update(page.variables)
    for name, macro in page.macros.items():
        env.macro(macro, name)
