"""Writing a book of one's own, from `starter/`, with a way to install this very copy of the kit."""

import base64
import hashlib
import json
import shutil
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from macros.kit.cache import read_tree, write_tree
from site_build.errors import BuildError
from site_build.project import HERE, HOME, KIT_PACKAGES
from site_build.runtime.bytecode import Files, zipped

_DISTRIBUTION = "playable-rulebook"
_EXTRAS = "[pdf,test]"


def write(folder: Path) -> None:
    """The folder may hold a virtual environment, a wheel or hidden files. Nothing in it is replaced."""
    files = _without_caches(read_tree(HERE / "starter")) | _requirements_files()
    try:
        held = sorted(folder.iterdir()) if folder.exists() else []
        in_the_way = [path for path in held if not _is_hidden_wheel_or_venv(path)]
        in_the_way += [folder / name for name in files if (folder / name).exists()]
        if in_the_way:
            raise BuildError(f"{in_the_way[0]} is there already. Name a new folder, or an empty one.")
        write_tree(folder, files)
    except OSError as error:
        raise BuildError(f"{folder} cannot be written: {error.strerror}.") from error


def _is_hidden_wheel_or_venv(path: Path) -> bool:
    return path.name.startswith(".") or path.suffix == ".whl" or (path / "pyvenv.cfg").exists()


def _without_caches(files: Files) -> Files:
    return {name: data for name, data in files.items() if "__pycache__" not in name and "_cache/" not in name}


def _requirements_files() -> Files:
    """`requirements.txt`, and any wheel that it names. The kit is on no index, so its name will not do."""
    if address := git_address():
        return {"requirements.txt": f"{_DISTRIBUTION}{_EXTRAS} @ {address}\n".encode()}
    name, wheel = _wheel()
    return {"requirements.txt": f"./kit/{name}{_EXTRAS}\n".encode(), f"kit/{name}": wheel}


def git_address() -> str | None:
    """This copy's commit, at an address that a publishing workflow can fetch, less any password."""
    origin = json.loads(distribution(_DISTRIBUTION).read_text("direct_url.json") or "{}")
    if origin.get("vcs_info", {}).get("vcs") == "git":
        url, commit = origin["url"], origin["vcs_info"]["commit_id"]
    elif _is_a_pushed_checkout():
        url, commit = _git("remote", "get-url", "origin"), _git("rev-parse", "HEAD")
    else:
        return None
    parts = urlsplit(url)
    public = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    return f"git+{public}@{commit}" if parts.scheme == "https" else None


def _is_a_pushed_checkout() -> bool:
    if not ((HOME / ".git").exists() and shutil.which("git")):
        return False
    is_pushed = _git("branch", "--remotes", "--list", "origin/*", "--contains", "HEAD")
    return bool(is_pushed) and not _git("status", "--porcelain")


def _git(*arguments: str) -> str:
    done = subprocess.run(["git", "-C", HOME, *arguments], capture_output=True, encoding="utf-8", check=False)
    return done.stdout.strip()


def _wheel() -> tuple[str, bytes]:
    """The code that is running, packed again. The wheel that it came in may be long gone."""
    installed = distribution(_DISTRIBUTION)
    stem = f"{_DISTRIBUTION.replace('-', '_')}-{installed.version}"
    folders = {name: HERE.parent / name for name in (*KIT_PACKAGES, "site_build")}
    folders["site_build/book/docs"] = HOME / "docs"
    files = _without_caches(
        {
            f"{name}/{path}": data
            for name, folder in folders.items()
            for path, data in read_tree(folder).items()
        }
    )
    files |= {
        f"site_build/book/{name}": (HOME / name).read_bytes() for name in ("mkdocs.yml", "package.json")
    }
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_hashed(data)},{len(data)}\n" for name, data in files.items()]
    return f"{stem}-py3-none-any.whl", zipped(files | {record: "".join([*lines, f"{record},,\n"]).encode()})


def _hashed(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
