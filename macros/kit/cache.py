"""Slow work, kept between builds under a digest of all that went into it."""

import hashlib
import json
import logging
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from mkdocs.exceptions import PluginError
from platformdirs import user_cache_path

log = logging.getLogger("mkdocs.plugins.rulebook")

_KEPT_FOR = 7 * 24 * 3600


def digest(*parts: bytes | str) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:12]


def digest_of(files: dict[str, bytes]) -> str:
    return digest(*(part for name in sorted(files) for part in (name, files[name])))


def read_tree(folder: Path, pattern: str = "*") -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob(pattern)) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: dict[str, bytes]) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def cache_root() -> Path:
    return Path(os.environ.get("RULEBOOK_CACHE") or user_cache_path("playable-rulebook")).resolve()


def cached(kind: str, key: str, doing: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. A build that wants what another is making waits for it."""
    entry = cache_root() / "entries" / f"{kind}-{digest(key)}"
    if not _is_whole(entry):
        try:
            entry.mkdir(parents=True, exist_ok=True)
            with FileLock(entry / "lock"):
                if not _is_whole(entry):
                    _make(entry, doing, make)
        except OSError as error:
            raise PluginError(
                f"The cache cannot be written ({error}). Set RULEBOOK_CACHE to another folder."
            ) from error
        for other in entry.parent.glob(f"{kind}-*"):
            with suppress(OSError):  # another build may be removing it too
                if time.time() - other.stat().st_mtime > _KEPT_FOR:
                    shutil.rmtree(other)
    with suppress(OSError):  # a cache that cannot be written can still be read
        os.utime(entry)
    return entry / "made"


def _is_whole(entry: Path) -> bool:
    """A power cut can leave files empty, and a cleaner can remove some."""
    try:
        sizes = json.loads((entry / "made/.sizes").read_bytes())
        return all(os.lstat(f"{entry}/made/{name}").st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False


def _make(entry: Path, doing: str, make: Callable[[Path], object]) -> None:
    if doing:
        log.info("%s…", doing)
    draft, made = entry / "draft", entry / "made"
    for left_over in (draft, made):
        shutil.rmtree(left_over, ignore_errors=True)
    draft.mkdir()
    make(draft)
    files = (path for path in draft.rglob("*") if path.is_file())
    sizes = {path.relative_to(draft).as_posix(): path.lstat().st_size for path in files}
    (draft / ".sizes").write_text(json.dumps(sizes), encoding="utf-8")
    draft.rename(made)
