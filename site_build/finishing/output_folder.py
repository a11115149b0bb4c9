"""The output folder, which is emptied at each build and so must hold nothing of anyone's."""

import shutil
from pathlib import Path

from site_build.errors import BuildError

_MANIFEST = ".rulebook-build"


def files_in(site_dir: Path) -> list[str]:
    """Hidden entries at the top, such as `.git`, are left out here and left alone by a build."""
    found = (path.relative_to(site_dir).as_posix() for path in site_dir.rglob("*") if not path.is_dir())
    return sorted(name for name in found if not name.startswith("."))


def record(site_dir: Path) -> None:
    if site_dir.is_dir():
        (site_dir / _MANIFEST).write_text("\n".join(files_in(site_dir)), encoding="utf-8")


def check(site_dir: Path) -> None:
    manifest = site_dir / _MANIFEST
    ours = set(manifest.read_text(encoding="utf-8").splitlines()) if manifest.exists() else set()
    if others := [name for name in files_in(site_dir) if name not in ours]:
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        raise BuildError(
            f"{site_dir} holds {others[0]}{more}, which no earlier build wrote, and building would erase it. "
            "Move it, or choose another folder with --site-dir."
        )


def replace(site_dir: Path, draft: Path) -> None:
    check(site_dir)
    try:
        site_dir.mkdir(parents=True, exist_ok=True)
        for entry in site_dir.iterdir():
            if entry.name.startswith("."):
                continue
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        mode = site_dir.stat().st_mode
        shutil.copytree(draft, site_dir, dirs_exist_ok=True)
        site_dir.chmod(mode)  # a temporary folder is private, and a web server must be able to read this one
    except OSError as error:
        raise BuildError(f"The site cannot be written to {site_dir}: {error}") from error
