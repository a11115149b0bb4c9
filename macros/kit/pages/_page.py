"""What a macro knows of the page that calls it."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
import yaml

from macros.kit import Book, BookError, Game
from macros.kit.pages._placeholders import placeholder_for


class Page:
    """Every macro takes this first. A page does not pass it."""

    def __init__(self, book: Book, docs_dir: Path, current_url: Callable[[], str]) -> None:
        self.book, self.docs_dir, self._current_url = book, docs_dir, current_url
        self.macros: dict[str, Callable[..., Any]] = {}
        self.variables: dict[str, Any] = {}
        self._files: dict[str, Any] = {}
        self._ids: Counter[tuple[str, str]] = Counter()
        self._jinja = jinja2.Environment(undefined=jinja2.StrictUndefined)

    @property
    def url(self) -> str:
        return self._current_url()

    def game(self, id: str = "") -> Game:
        """The game of that id, or else the one whose folder this page is in, or else the book's first."""
        games = self.book.games
        if id and id not in games:
            raise BookError(f"There is no game {id!r}. There are: {', '.join(games)}.")
        return games[id] if id else self.book.game_of_page(self.url) or next(iter(games.values()))

    def game_of_rule(self, rule: str) -> Game:
        if not (game := self.book.owner("rule", rule)):
            raise BookError(f"There is no rule with the id {rule!r}. Each game lists its own, under `rules`.")
        return game

    def fresh_id(self, stem: str) -> str:
        self._ids[self.url, stem] += 1
        return f"{stem}-{self._ids[self.url, stem]}"

    def data(self, path: str) -> dict[str, Any]:
        """A YAML file in the docs folder."""
        if path not in self._files:
            try:
                self._files[path] = yaml.safe_load((self.docs_dir / path).read_bytes())
            except yaml.MarkedYAMLError as error:
                line = error.problem_mark.line + 1 if error.problem_mark else "?"
                raise BookError(f"{path} is not valid YAML at line {line}: {error.problem}.") from error
            except (OSError, yaml.YAMLError) as error:
                raise BookError(f"{path} cannot be read: {error}") from error
        if not isinstance(entries := self._files[path], dict):
            raise BookError(f"{path} should hold named entries, and has none.")
        return entries

    def fill(self, text: str) -> str:
        """Text from such a file, which may call macros as a page does."""
        return self._jinja.from_string(text).render(self.variables | self.macros) if "{" in text else text

    def html(self, template: str, /, **context: Any) -> str:
        """A template, drawn, in a form that Markdown leaves alone."""
        return placeholder_for(self.book.render(template, page=self.url, **context))
