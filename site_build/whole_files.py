"""Writing an author's files, all of them or none."""

import os
import shutil
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from site_build.errors import BuildError


def write(files: Mapping[Path, bytes]) -> None:
    """A file that is replaced keeps its permissions and its owner, and a link to it stays a link.

    No file is replaced until all are on the disk, and those that are new are in place.
    """
    with ExitStack() as undo:
        try:
            drafts = {}
            for path, contents in files.items():
                drafts[path] = _draft_of(path.resolve(), contents, undo)
            for path in sorted(files, key=Path.exists):
                is_new = not path.exists()
                drafts[path].replace(path.resolve())
                if is_new:
                    undo.callback(path.resolve().unlink)
        except OSError as error:
            raise BuildError(f"{path} cannot be written: {error.strerror}. Nothing was changed.") from error
        undo.pop_all()


def make_folder(folder: Path, undo: ExitStack) -> None:
    """Make it and its parents, and have `undo` remove those that were not there."""
    for each in reversed([folder, *folder.parents]):
        if not each.is_dir():
            each.mkdir()
            undo.callback(each.rmdir)


def _draft_of(path: Path, contents: bytes, undo: ExitStack) -> Path:
    make_folder(path.parent, undo)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with draft.open("wb") as file:
        undo.callback(draft.unlink, missing_ok=True)
        if path.exists():
            path.open("ab").close()  # a file that is read-only refuses this, and would not refuse a rename
            shutil.copymode(path, draft)
            if sys.platform != "win32":
                with suppress(PermissionError):  # only root may give a file away
                    os.chown(draft, path.stat().st_uid, path.stat().st_gid)
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())  # some disks only now find that they are full
    return draft
