"""Working stale figures out in another process, and then asking for a rebuild."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path


class CatchingUp:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="rulebook-")
        self.watched = Path(self._folder.name)
        """A file is written here when the figures have caught up."""
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, figures: Sequence[object]) -> None:
        self.stop()
        self._process = subprocess.Popen(
            [
                sys.executable,
                "-B",
                "-c",
                f"import {__name__} as this; this.main()",
                str(self.watched / "done"),
            ],
            stdin=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        assert self._process.stdin
        with self._process.stdin as pipe:
            pickle.dump(figures, pipe)

    def stop(self) -> None:
        """End the process. The figures that it had finished stay in the cache."""
        if self._process:
            self._process.kill()
            self._process.wait()


def _catch_up(done: Path) -> None:
    from macros.kit.pages.for_build import code_digest

    server = os.getppid()
    for figure in pickle.load(sys.stdin.buffer):
        # The code may have been edited again, and then another build is on its way.
        if os.getppid() != server or figure.code != code_digest(figure.work.__module__):
            return
        figure.work_out()
    done.write_text(str(os.getpid()))


def main() -> None:
    try:
        _catch_up(Path(sys.argv[1]))
    except KeyboardInterrupt:
        pass
    except Exception as error:
        sys.exit(f"The simulated figures stay stale: {type(error).__name__}: {error}")
