"""Slow work, kept between builds under a digest of all that went into it."""

import hashlib
import json
import logging
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mkdocs.exceptions import PluginError
from platformdirs import user_cache_path

log = logging.getLogger("mkdocs.plugins.rulebook")

_KEPT_OF_EACH_KIND = 6
_IN_USE_FOR = 3600
_CHECKSUMS = ".checksums"
_DRAFT = "rulebook-draft-"

_checked: set[Path] = set()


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
    """The folder that `make` fills. It is made again if it has been damaged since.

    No build ever sees half a file or loses a sound one, so builds may share the cache without a lock.
    """
    root = cache_root()
    folder = root / f"{kind}-{digest(key)}"
    if (folder in _checked and (folder / _CHECKSUMS).exists()) or _is_sound(folder):
        with suppress(OSError):  # a cache that cannot be written can still be read
            os.utime(folder)
    else:
        if doing:
            log.info("%s%s…", doing, " again, as the cache's copy is damaged" if folder.exists() else "")
        _make(folder, make)
        _prune(root, kind)
    _checked.add(folder)
    return folder


def read_cached_text(path: Path) -> str | None:
    with suppress(OSError, UnicodeDecodeError):
        checksum, _, text = path.read_text(encoding="utf-8").partition("\n")
        if checksum == digest(text):
            return text
    return None


def cached_text(path: Path, make: Callable[[], str]) -> str:
    """One more file in a cached folder. It comes after the folder's checksums, so it carries its own."""
    if (kept := read_cached_text(path)) is not None:
        return kept
    text, draft = make(), path.with_suffix(f".{os.getpid()}")
    with _writing():
        draft.write_text(f"{digest(text)}\n{text}", encoding="utf-8")
        draft.replace(path)
    return text


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PluginError(
            f"The cache cannot be written ({error}). Set RULEBOOK_CACHE to another folder."
        ) from error


def _checksum(path: Path) -> int | None:
    try:
        return zlib.crc32(path.read_bytes())
    except OSError:
        return None


def _is_sound(folder: Path) -> bool:
    try:
        listed = json.loads((folder / _CHECKSUMS).read_bytes())
    except (OSError, ValueError):
        return False
    return isinstance(listed, dict) and all(_checksum(folder / name) == listed[name] for name in listed)


def _make(folder: Path, make: Callable[[Path], object]) -> None:
    with _writing():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=folder.parent))
    try:
        make(draft)
        files = (path for path in draft.rglob("*") if path.is_file() and not path.is_symlink())
        checksums = {path.relative_to(draft).as_posix(): _checksum(path) for path in files}
        with _writing():
            (draft / _CHECKSUMS).write_text(json.dumps(checksums), encoding="utf-8")
            if folder.is_file():
                folder.unlink(missing_ok=True)
            try:
                draft.rename(folder)
            except OSError:
                if not _is_sound(folder):  # otherwise another build got there first
                    _mend(folder, draft, [*checksums, _CHECKSUMS])
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _mend(folder: Path, draft: Path, names: list[str]) -> None:
    """A file at a time, since another build may be reading the rest."""
    for name in names:
        if _checksum(folder / name) != _checksum(draft / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(folder / name)


def _idle_for(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:  # another build has just removed it
        return 0


def _prune(root: Path, kind: str) -> None:
    """Remove the oldest entries of this kind, and the drafts of builds that were killed."""
    ours = sorted(root.glob(f"{kind}-{'[0-9a-f]' * 12}"), key=_idle_for)
    for stale in (*ours[_KEPT_OF_EACH_KIND:], *root.glob(f"{_DRAFT}*")):
        if _idle_for(stale) > _IN_USE_FOR:
            shutil.rmtree(stale, ignore_errors=True)
