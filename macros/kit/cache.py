"""Slow work, kept between builds under a digest of all that went into it."""

import hashlib
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from mkdocs.exceptions import PluginError
from platformdirs import user_cache_path

log = logging.getLogger("mkdocs.plugins.rulebook")

_KEPT_OF_EACH_KIND = 6
_IN_USE_FOR = 3600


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


def cached(kind: str, key: str, doing: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, so builds may share the cache."""
    root = Path(os.environ.get("RULEBOOK_CACHE") or user_cache_path("playable-rulebook")).resolve()
    folder = root / f"{kind}-{key}"
    if folder.is_dir():
        folder.touch()
        return folder

    log.info("%s…", doing)
    try:
        root.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=root))
    except OSError as error:
        raise PluginError(
            f"The cache cannot be written ({error}). Set RULEBOOK_CACHE to another folder."
        ) from error
    try:
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another build got there first
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _prune(root, kind)
    return folder


def _prune(root: Path, kind: str) -> None:
    ours = sorted(root.glob(f"{kind}-{'[0-9a-f]' * 12}"), key=lambda path: -path.stat().st_mtime)
    for stale in ours[_KEPT_OF_EACH_KIND:]:
        if time.time() - stale.stat().st_mtime > _IN_USE_FOR:
            shutil.rmtree(stale, ignore_errors=True)
