"""Figures that take long to work out, kept until their code, or a figure that it read, changes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from macros.kit.cache import cached, cached_text, digest, log, read_cached_text
from macros.kit.pages._code_digest import code_digest
from macros.kit.pages._page import Page
from rules_py.core import Rules, WatchedRules

_KIND = "figures"


class SlowFigure(NamedTuple):
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    code: str

    @property
    def name(self) -> str:
        return digest(self.work.__module__, self.work.__qualname__, repr(self.arguments))

    @property
    def folder(self) -> Path:
        return cached(_KIND, self.code, "", lambda folder: None)

    def work_out(self) -> Any:
        watched = {each: WatchedRules(each) for each in self.arguments if isinstance(each, Rules)}
        value = self.work(*(watched[each] if isinstance(each, Rules) else each for each in self.arguments))
        read = {option.name: option.default for each in watched.values() for option in each.read}
        text = json.dumps({"read": read, "value": value})
        return json.loads(cached_text(self.folder / f"{self.name}-{digest(text)}", lambda: text))["value"]

    def kept_in(self, folders: list[Path]) -> list[dict[str, Any]]:
        """The latest first."""
        paths = [path for folder in folders for path in folder.glob(f"{self.name}-{'?' * 12}")]
        texts = map(read_cached_text, sorted(paths, key=lambda path: -path.stat().st_mtime))
        return [json.loads(text) for text in texts if text]


def slow_figure(page: Page, work: Callable[..., Any], *arguments: Any) -> Any:
    """What `work(*arguments)` gives, as plain data. Pass house rules as arguments of their own."""
    figure, options = SlowFigure(work, arguments, code_digest(work.__module__)), page.book.options
    for kept in figure.kept_in([figure.folder]):
        if all(name in options and options[name].default == then for name, then in kept["read"].items()):
            return kept["value"]
    if page.stale is not None and (earlier := figure.kept_in(list(figure.folder.parent.glob(f"{_KIND}-*")))):
        page.stale.setdefault(page.url, []).append(figure)
        return earlier[0]["value"]
    if not page.has_simulated:
        log.info("Simulating, for the book's figures…")
    page.has_simulated = True
    return figure.work_out()
