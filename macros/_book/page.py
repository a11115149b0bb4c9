"""What a macro knows of the page that calls it."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
import yaml

from macros._book.figures import VARIABLES
from macros._rules import RULES


class BookError(ValueError):
    """A mistake in the book's text."""


class Page:
    def __init__(self, docs_dir: Path, current_url: Callable[[], str]) -> None:
        self.docs_dir, self._current_url = docs_dir, current_url
        self.macros: dict[str, Callable[..., Any]] = {}
        self._files: dict[str, Any] = {}
        self._ids: Counter[tuple[str, str]] = Counter()
        self._jinja = jinja2.Environment(undefined=jinja2.StrictUndefined)

    @property
    def url(self) -> str:
        return self._current_url()

    def fresh_id(self, stem: str) -> str:
        self._ids[self.url, stem] += 1
        return f"{stem}-{self._ids[self.url, stem]}"

    def data(self, path: str) -> Any:
        """A YAML file in the docs folder."""
        if path not in self._files:
            try:
                self._files[path] = yaml.safe_load((self.docs_dir / path).read_bytes())
            except (OSError, yaml.YAMLError) as error:
                raise BookError(f"{path} cannot be read: {error}") from error
        if not isinstance(self._files[path], dict):
            raise BookError(f"{path} should hold named entries, and has none.")
        return self._files[path]

    def fill(self, text: str) -> str:
        """Text from such a file, which may call macros as a page does."""
        return self._jinja.from_string(text).render(VARIABLES | self.macros) if "{" in text else text


def known(rule: str) -> str:
    if rule not in RULES:
        raise BookError(f"There is no rule with the id {rule!r}. The ids are listed in macros/_rules.py.")
    return rule
