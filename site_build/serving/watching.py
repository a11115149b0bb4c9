"""Hearing at once which files have changed. MkDocs's own watcher looks twice a second, and does not say."""

from collections.abc import Callable
from pathlib import Path
from threading import Event, Lock, Thread
from types import SimpleNamespace
from typing import Any

import watchfiles

_WAIT_FOR_MORE = 20  # milliseconds


class Watcher:
    """It stands in for the server's `observer`, and so has the methods that the server calls."""

    def __init__(self, matters: Callable[[Path], bool]) -> None:
        self._matters = matters
        self._changed: set[Path] = set()
        self._lock, self._stopped = Lock(), Event()
        self._threads: list[Thread] = []

    def schedule(self, handler: Any, path: str, *, recursive: bool = True) -> None:
        self._servers_handler = handler
        self._threads.append(
            Thread(target=self._watch, args=(Path(path), recursive, self._matters), daemon=True)
        )

    def watch_files_in(self, folder: Path, is_wanted: Callable[[str], bool]) -> None:
        """Only those whose names are wanted, and none in the folders within."""
        arguments = (folder, False, lambda path: is_wanted(path.name))
        self._threads.append(Thread(target=self._watch, args=arguments, daemon=True))

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopped.set()
        for thread in filter(Thread.is_alive, self._threads):
            thread.join()

    def _watch(self, watched: Path, recursive: bool, matters: Callable[[Path], bool]) -> None:
        # An editor saves a file by putting another in its place, so it is the folder that is watched.
        is_folder, real = watched.is_dir(), watched.resolve()  # macOS names a change by its real path
        for changes in watchfiles.watch(
            real if is_folder else real.parent,
            recursive=recursive and is_folder,
            step=_WAIT_FOR_MORE,
            stop_event=self._stopped,
            ignore_permission_denied=True,
            watch_filter=None,
        ):
            paths = (Path(path) for _, path in changes)
            inside = (path.relative_to(real) for path in paths if path.is_relative_to(real))
            if changed := {watched / path for path in inside if matters(path)}:
                with self._lock:
                    self._changed |= changed
                self.wake_server()

    def wake_server(self) -> None:
        """It calls its builder, and then has the browsers reload."""
        self._servers_handler.on_any_event(SimpleNamespace(is_directory=False))

    def take(self) -> set[Path]:
        with self._lock:
            changed, self._changed = self._changed, set()
        return changed
