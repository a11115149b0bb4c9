"""After an edit, a page is drawn when it is asked for. Any others follow, and then the checks."""

import gc
import time
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Protocol

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files

from macros.kit.cache import log
from macros.kit.for_features import is_litter
from site_build import mistakes
from site_build.languages.catalogues import is_catalogue
from site_build.search import index
from site_build.serving import responses
from site_build.serving.catching_up import CatchingUp
from site_build.serving.edited_zips import EditedZips
from site_build.serving.kept_templates import KeptTemplates
from site_build.serving.redrawing import Redrawing
from site_build.serving.watching import Watcher

_REST = 0.4  # seconds, in which a browser can reload before the other pages are drawn


class Site(Protocol):
    """What the plugin does for a preview."""

    warnings: mistakes.Warnings

    def reopen_book(self, site: Redrawing) -> None: ...

    def write_assets(self, config: MkDocsConfig, files: Files, env: Environment) -> None: ...

    def write_search_index(self) -> None: ...

    def check(self) -> None: ...

    @property
    def stale_figures(self) -> Iterable[object]: ...

    @property
    def last_page(self) -> str:
        """The page that is drawn from all the others, if there is one."""


def _matters(path: Path) -> bool:
    is_hidden = any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    return not (is_hidden or is_litter(path.as_posix()))


class Preview:
    site: Redrawing | None = None
    """What the last whole build left, even if it failed."""

    def __init__(self, plugin: Site) -> None:
        self.catching_up = CatchingUp()
        self.zips, self.templates = EditedZips(), KeptTemplates()
        self._plugin, self._watcher = plugin, Watcher(_matters)
        self._lock, self._has_work = Lock(), Event()
        self._is_whole = True
        """Whether the last whole build succeeded."""
        self._is_open = True
        """Whether the book's code and files can be loaded, as they now stand."""
        self._is_indexed = False
        self._unchecked: set[str] = set()
        self._rests_until = 0.0
        self._shown: list[str] = []

    def take_over(self, server: LiveReloadServer, watched: Iterable[Path], code: Collection[Path]) -> None:
        assert self.site
        self._code_folders = [*code, self.catching_up.watched]
        self._build_whole = server.builder
        for path in (self.site.config.docs_dir, self.site.config.config_file_path):
            server.unwatch(path)
            watched = [*watched, Path(path)]
        server.observer = self._watcher  # type: ignore[assignment]
        server.builder, server.build_delay = self._follow_edits, 0.01
        for each in (*watched, *self._code_folders):
            server.watch(str(each))
        # The book's catalogue may be made at any time, so it is its folder that is watched.
        self._watcher.watch_files_in(Path(self.site.config.config_file_path).parent, is_catalogue)
        server.set_app(partial(responses.respond, server, self._bring_up_to_date, self._plugin.warnings))
        self._shown = self._plugin.warnings.messages
        Thread(target=self._work, daemon=True).start()
        self._has_work.set()

    def _follow_edits(self) -> None:
        """The server then has every browser reload."""
        assert self.site
        self._rests_until = time.monotonic() + _REST
        with self._lock:
            changed = self._watcher.take()
            if edits := self.site.edits_among(changed) if self._is_whole else changed:
                self.catching_up.stop()
                gc.disable()  # a build makes much that lasts to its end, so collecting finds little
                self._take_in(self.site, edits)
                gc.enable()
                self._is_indexed, self._rests_until = False, time.monotonic() + _REST
                self._has_work.set()
            self._shown = self._plugin.warnings.messages

    def _take_in(self, site: Redrawing, edits: set[Path]) -> None:
        if not (self._is_whole and site.can_follow(edits, self._code_folders)):
            self._plugin.warnings.start_collecting()
            self._is_whole = self._is_open = mistakes.succeeds(self._build_whole)
            self._unchecked = set()
            responses.write_bare_pages(Path(site.config.site_dir), (self.site or site).pages)
        else:
            if site.outdate(edits, is_all=not self._is_open):
                self._is_open = self._tries("the book", self._plugin.reopen_book, site)
            for name in site.pages_among(edits) if self._is_open else ():  # other pages show its title
                self._draw(site, name)
        if not self._is_open:
            log.info("The book was not rebuilt. Mend what is named above.")

    def _tries(self, subject: str, work: Callable[..., object], *arguments: object) -> bool:
        """Its warnings take the place of the last ones on that subject."""
        self._plugin.warnings.turn_to(subject)
        return mistakes.succeeds(partial(work, *arguments))

    def _draw(self, site: Redrawing, name: str) -> None:
        last = self._plugin.last_page
        for other in sorted(site.to_draw - {last}) if name == last else ():
            self._draw(site, other)
        if name in site.to_draw:
            self._tries(site.pages[name].src_uri, site.draw, name)
            self._unchecked.add(name)
            site.to_draw |= {last} - {name, ""}

    def _write(self, site: Redrawing, name: str) -> None:
        self._draw(site, name)
        if name in site.to_write:
            self._is_open = self._tries(
                "the book", self._plugin.write_assets, site.config, site.files, site.env
            )
        if name in site.to_write and self._is_open:
            self._tries(name, site.write, name)

    def _bring_up_to_date(self, name: str) -> bool:
        """Whether that file of the site was out of date."""
        site = self.site
        if not (site and (name in site.pages or name == index.ADDRESS)):
            return False
        self._rests_until = time.monotonic() + _REST
        with self._lock:
            if not self._is_open or site is not self.site:
                return site is not self.site
            if was_outdated := name in site.to_draw or name in site.to_write:
                self._write(site, name)
            elif was_outdated := name == index.ADDRESS and not self._is_indexed:
                while site.to_draw:
                    self._draw(site, min(site.to_draw))
                self._tries(name, self._plugin.write_search_index)
                self._is_indexed = True
            self._rests_until = time.monotonic() + _REST
            return was_outdated

    def _work(self) -> None:
        while self._has_work.wait():
            time.sleep(max(0.002, self._rests_until - time.monotonic()))  # which also lets go of the lock
            if time.monotonic() >= self._rests_until:
                with self._lock:
                    self._take_a_step()

    def _take_a_step(self) -> None:
        site = self.site
        assert site
        if self._is_open and site.to_draw:
            return self._draw(site, min(site.to_draw - {self._plugin.last_page} or site.to_draw))
        if self._is_open and self._unchecked:
            return self._write(site, self._unchecked.pop())
        self._has_work.clear()
        if self._is_open:
            self._tries("the checks", self._plugin.check)
            if figures := list(self._plugin.stale_figures):
                log.info("The simulated figures are stale, and will catch up by themselves.")
                self.catching_up.start(figures)
        if self._plugin.warnings.messages != self._shown:
            self._watcher.wake_server()
        return None
