"""`rulebook serve FOLDER`. Each file is written when it is asked for, and removed at the next edit."""

import gc
import tempfile
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock

from mkdocs.livereload import LiveReloadServer

from macros.kit.for_features import is_litter
from site_build import mistakes
from site_build.errors import FileProblem
from site_build.finishing import offline
from site_build.folder.reading import Reading
from site_build.folder.site import Site, name_of
from site_build.folder.source import MKDOCS, source_at
from site_build.serving import responses
from site_build.serving.edited_zips import EditedZips
from site_build.serving.watching import Watcher

Tell = Callable[[Collection[FileProblem]], None]


def _matters(path: Path) -> bool:
    return not (any(part.startswith(".") for part in path.parts) or is_litter(path.as_posix()))


class _Preview:
    def __init__(self, reading: Reading, site_dir: Path, url: str, tell: Tell) -> None:
        self.warnings, self.watcher = mistakes.Warnings(), Watcher(_matters)
        self._lock, self._tell = Lock(), tell
        self._written: set[str] = set()
        self._told: set[FileProblem] = set()
        self._is_whole = self._is_open = True
        self._site = Site(reading, site_dir, url, preview_zips=EditedZips().of)
        self._read(())
        offline.write_worker(site_dir, b"", serving=True)
        self.warnings.start_collecting()
        gc.freeze()  # going through every page for rubbish would hold up an edit

    def _read(self, changed: Collection[Path]) -> None:
        site = self._site
        was_open, self._is_open = self._is_open, False
        if (given := site.reading.source.given) / MKDOCS in changed or not was_open:
            site.reading = Reading(source_at(given))
        else:
            site.reading.refresh(changed)
        self._is_open = True  # so that mending game.yml does not have every page read again
        site.reading.read()
        site.update()
        problems = site.problems()
        # One that has only moved down its page is not news.
        known = {(each.file, each.words) for each in self._told}
        self._tell([each for each in problems if (each.file, each.words) not in known])
        self._told = problems

    def follow_edits(self) -> None:
        """The server then has every browser reload."""
        with self._lock:
            site_dir = self._site.site_dir
            while self._written:
                (site_dir / (name := self._written.pop())).unlink(missing_ok=True)
                with suppress(OSError):  # a file may be about to take the name of an empty folder
                    for folder in Path(name).parents[:-1]:
                        (site_dir / folder).rmdir()
            self.warnings.turn_to("the folder")
            self._is_whole = mistakes.succeeds(partial(self._read, self.watcher.take()))

    def bring_up_to_date(self, name: str) -> bool:
        """Whether that file of the site had to be written."""
        with self._lock:
            writers = self._site.writers
            name = name if name in writers else name_of(f"{name}/")  # the server adds a missing slash
            if name not in writers or name in self._written:
                return False
            self._written.add(name)
            is_written = self._is_whole and mistakes.succeeds(writers[name])
            if not is_written and name.endswith("index.html"):
                responses.write_bare_pages(self._site.site_dir, [name])
            return True

    def error_page(self, code: int) -> bytes | None:
        self.bring_up_to_date("404.html")
        with suppress(OSError):
            return (self._site.site_dir / f"{code}.html").read_bytes()
        return None


def serve(reading: Reading, host: str, port: int, tell: Tell) -> None:
    """`tell` is given what is wrong with the folder at first, and then whatever each edit adds."""
    source = reading.source
    with tempfile.TemporaryDirectory(prefix="rulebook-") as site_dir:
        server = LiveReloadServer(lambda: None, host, port, site_dir)
        try:
            preview = _Preview(reading, Path(site_dir), server.url, tell)
            server.observer = preview.watcher  # type: ignore[assignment]
            server.builder, server.build_delay = preview.follow_edits, 0.01
            server.error_handler = preview.error_page
            # One file may be in a folder that holds a great deal else.
            is_folder = source.given.is_dir()
            server.watch(str(source.given if is_folder else source.root), recursive=is_folder)
            server.set_app(partial(responses.respond, server, preview.bring_up_to_date, preview.warnings))
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
