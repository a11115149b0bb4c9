"""Figures that take long to work out, kept until their code, or a figure that it read, changes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from macros.kit.cache import cached, cached_text, digest, log, read_cached_text
from macros.kit.pages._code_digest import code_digest
from macros.kit.pages._page import Page
from rules_py.core import Rules, WatchedRules


class SlowFigure(NamedTuple):
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    code: str

    @property
    def name(self) -> str:
        return digest(self.work.__module__, self.work.__qualname__, repr(self.arguments))

    @property
    def folder(self) -> Path:
        return cached("figures", self.code, "", lambda folder: None)

    def work_out(self) -> Any:
        watched = {each: WatchedRules(each) for each in self.arguments if isinstance(each, Rules)}
        value = self.work(*(watched[each] if isinstance(each, Rules) else each for each in self.arguments))
        read = {option.name: option.default for each in watched.values() for option in each.read}
        text = json.dumps({"read": read, "value": value})
        return json.loads(cached_text(self.folder / f"{self.name}-{digest(text)}", lambda: text))["value"]

    def kept(self) -> list[dict[str, Any]]:
        """One for each setting of the figures that it has been worked out under."""
        texts = map(read_cached_text, self.folder.glob(f"{self.name}-{'?' * 12}"))
        return [json.loads(text) for text in texts if text]


def slow_figure(page: Page, work: Callable[..., Any], *arguments: Any) -> Any:
    """What `work(*arguments)` gives, as plain data. Pass house rules as arguments of their own."""
    # A page's own class of house rules could not be sent to the process that catches up.
    plain = tuple(
        each.only(page.book.options.values()) if isinstance(each, Rules) else each for each in arguments
    )
    figure, shown = SlowFigure(work, plain, code_digest(work.__module__)), page.slow_figures_shown
    book = {name: option.default for name, option in page.book.options.items()}
    if true := [kept for kept in figure.kept() if kept["read"].items() <= book.items()]:
        shown[figure.name] = true[0]["value"]
    elif figure.name in shown:
        page.stale.setdefault(page.url, []).append(figure)
    else:
        if not page.has_simulated:
            log.info("Simulating, for the book's figures…")
        page.has_simulated = True
        shown[figure.name] = figure.work_out()
    return shown[figure.name]
