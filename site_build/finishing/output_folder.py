"""The output folder, which is emptied at each build and so must hold nothing of anyone's."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from site_build.errors import BuildError

_MANIFEST = ".rulebook-build"
_UNFINISHED = ".rulebook-unfinished"


def files_in(site_dir: Path) -> list[str]:
    """Hidden entries at the top, such as `.git`, are left out here and left alone by a build."""
    found = (path.relative_to(site_dir).as_posix() for path in site_dir.rglob("*") if not path.is_dir())
    return sorted(name for name in found if not name.startswith("."))


def record(site_dir: Path) -> None:
    """List every file in the folder as one that a build wrote."""
    if site_dir.is_dir():
        _write_manifest(site_dir, files_in(site_dir))


def _write_manifest(site_dir: Path, names: Iterable[str]) -> None:
    (site_dir / _UNFINISHED).write_text("\n".join(names), encoding="utf-8")
    (site_dir / _UNFINISHED).replace(site_dir / _MANIFEST)


def check(site_dir: Path) -> None:
    """Stop the build if the folder holds a file that no build wrote."""
    manifest = site_dir / _MANIFEST
    ours = set(manifest.read_text(encoding="utf-8").splitlines()) if manifest.exists() else set()
    if others := [name for name in files_in(site_dir) if name not in ours]:
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        raise BuildError(
            f"{site_dir} holds {others[0]}{more}, which no earlier build wrote, and building would erase it. "
            "Move it, or choose another folder with --site-dir."
        )


def _remove_all_but(folder: Path, draft: Path, *, keep_hidden: bool = False) -> None:
    for entry in list(folder.iterdir()):
        if keep_hidden and entry.name.startswith("."):
            continue
        if entry.is_dir() and not entry.is_symlink():
            _remove_all_but(entry, draft / entry.name)
            if not (draft / entry.name).is_dir():
                entry.rmdir()
        elif not (draft / entry.name).is_file():
            entry.unlink()


def replace(site_dir: Path, draft: Path) -> None:
    """Make the folder a copy of the draft.

    Wherever this is stopped, each file is whole and is known to be ours, so the next build can go on.
    """

    def copy_whole(source: str, target: str) -> None:
        shutil.copyfile(source, site_dir / _UNFINISHED)
        (site_dir / _UNFINISHED).replace(target)

    check(site_dir)
    try:
        site_dir.mkdir(parents=True, exist_ok=True)
        _write_manifest(site_dir, sorted({*files_in(site_dir), *files_in(draft)}))
        _remove_all_but(site_dir, draft, keep_hidden=True)
        # Not the draft itself, which is private as any temporary folder is, and would pass that on.
        for entry in draft.iterdir():
            if entry.is_dir():
                shutil.copytree(entry, site_dir / entry.name, copy_function=copy_whole, dirs_exist_ok=True)
            elif entry.name != _MANIFEST:
                copy_whole(str(entry), str(site_dir / entry.name))
        _write_manifest(site_dir, files_in(draft))
    except OSError as error:
        raise BuildError(f"The site cannot be written to {site_dir}: {error}") from error
