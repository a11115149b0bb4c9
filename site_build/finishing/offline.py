"""What makes the site an app that works with no network: its manifest and its service worker."""

import json
from collections.abc import Container, Mapping
from pathlib import Path

from macros.kit.cache import digest
from site_build.finishing import assets, output_folder, policy

WORKER = "sw.js"

_SHORT_NAME_LENGTH = 12

# While the book is being written, a worker left by an earlier build at this address would show stale pages.
_UNREGISTERING_WORKER = b"oninstall=()=>skipWaiting();onactivate=()=>registration.unregister()"


def _short_name(name: str) -> str:
    """As many of the name's last words as fit under an icon, and at least one."""
    words = name.split()
    while len(words) > 1 and len(" ".join(words)) > _SHORT_NAME_LENGTH:
        del words[0]
    return " ".join(words)


def _icons(file_paths: Container[str]) -> list[dict[str, str]]:
    icons = [
        {"src": path, "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
        if (path := f"assets/icon-{size}.png") in file_paths
    ]
    if icons:
        return [*icons, icons[-1] | {"purpose": "maskable"}]
    drawing = "assets/icon.svg"
    return [{"src": drawing, "sizes": "any", "type": "image/svg+xml"}] if drawing in file_paths else []


def manifest(name: str, description: str, file_paths: Container[str], colours: Mapping[str, str]) -> str:
    """The web app manifest. It names only those icons that are among the book's `file_paths`."""
    return json.dumps(
        {
            "name": name,
            "short_name": _short_name(name),
            "description": description,
            "start_url": "./",
            "display": "standalone",
            "background_color": colours["paper"],
            "theme_color": colours["cloth"],
            "icons": _icons(file_paths),
        },
        indent=2,
    )


def _entry(address: str, contents: bytes) -> dict[str, str | None]:
    """A file's entry in the service worker's list. Only our assets are checked: a host may add to a page."""
    if not address.startswith(assets.FOLDER):
        return {"url": address, "revision": digest(contents)}
    return {"url": address, "revision": None, "integrity": policy.integrity_of(contents)}


def write_worker(site_dir: Path, program: bytes, *, serving: bool = False) -> None:
    if serving:
        (site_dir / WORKER).write_bytes(_UNREGISTERING_WORKER)
        return
    addresses = [
        name for name in output_folder.files_in(site_dir) if name != WORKER and not name.startswith("sitemap")
    ]
    (script,) = site_dir.glob(f"{assets.FOLDER}/book-*.js")
    edition = {
        "files": [_entry(name, (site_dir / name).read_bytes()) for name in addresses],
        "script": script.name,
    }
    (site_dir / WORKER).write_bytes(f"const EDITION={json.dumps(edition)};".encode() + program)
