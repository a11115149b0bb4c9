"""Figures that take long to work out, kept until their code, or a figure that it read, changes."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from macros.kit.cache import cached, digest, log
from macros.kit.pages._code_digest import code_digest, modules_reached
from macros.kit.pages._figures_read import read_meanwhile, read_on_import
from macros.kit.pages._page import Page
from rules_py.core import ENGLISH, Rules, WatchedRules, speaking


class SlowFigure(NamedTuple):
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    code: str
    figures: dict[str, Any]  # the book's own setting of each house rule

    @property
    def name(self) -> str:
        return digest(self.work.__module__, self.work.__qualname__, repr(self.arguments))

    @property
    def folder(self) -> Path:
        return cached("figures", self.code, "", lambda folder: None)

    def work_out(self) -> Any:
        # Watched rules are equal to no others, so not even a table of the work's own has answers for them.
        arguments = [WatchedRules(each) if isinstance(each, Rules) else each for each in self.arguments]
        with read_meanwhile(modules_reached(self.work.__module__)) as names, speaking(ENGLISH):
            value = self.work(*arguments)
        early = read_on_import(self.work.__module__)
        names.update(self.figures if early is None else early)
        read = {name: figure for name, figure in self.figures.items() if name in names}
        text = json.dumps({"read": read, "value": value})
        with suppress(OSError):  # it is then worked out again next time
            (self.folder / f"{self.name}-{digest(text)}").write_text(text, encoding="utf-8")
        return json.loads(text)["value"]

    @contextmanager
    def one_build_at_a_time(self) -> Iterator[None]:
        """So that a second build waits for the first one's answer."""
        with ExitStack() as stack:
            with suppress(OSError):  # a cache that cannot be written can still be read
                stack.enter_context(FileLock(self.folder / f"{self.name}.lock"))
            yield

    def kept(self) -> list[dict[str, Any]]:
        """One for each setting of the figures that it was worked out under. A whole one fits its name."""
        texts = {path.name: path.read_bytes() for path in self.folder.glob(f"{self.name}-*")}
        return [json.loads(text) for name, text in texts.items() if name.endswith(digest(text))]


def slow_figure(page: Page, work: Callable[..., Any], *arguments: Any) -> Any:
    """What `work(*arguments)` gives, as plain data. It is run in English, so let it give facts and no words.

    Pass house rules as arguments of their own.

    `work` is a module's function. Its result is kept until the code that its module imports changes, comments
    aside, or until a figure that it read does, even on import. So give it a module that imports little.
    """
    # A page's own class of house rules could not be sent to the process that catches up.
    plain = tuple(
        each.only(page.book.options.values()) if isinstance(each, Rules) else each for each in arguments
    )
    book = {name: option.default for name, option in page.book.options.items()}
    figure, shown = SlowFigure(work, plain, code_digest(work.__module__), book), page.slow_figures_shown

    def true_values() -> list[Any]:
        return [kept["value"] for kept in figure.kept() if kept["read"].items() <= book.items()]

    if true := true_values():
        shown[figure.name] = true[0]
    elif figure.name in shown:
        page.stale.setdefault(page.url, []).append(figure)
    else:
        if not page.has_simulated:
            log.info("Simulating, for the book's figures…")
        page.has_simulated = True
        with figure.one_build_at_a_time():
            shown[figure.name] = true[0] if (true := true_values()) else figure.work_out()
    return shown[figure.name]
