"""What makes the site an app that works with no network: its manifest and its service worker."""

import base64
import hashlib
import json
from pathlib import Path

from macros._cache import digest
from site_build.finishing import assets, output_folder

WORKER = "sw.js"

# While the book is being written, a worker left by an earlier build at this address would show stale pages.
_STAND_DOWN = b"oninstall=()=>skipWaiting();onactivate=()=>registration.unregister()"


def manifest(name: str, description: str) -> str:
    icons = [
        {"src": f"assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    return json.dumps(
        {
            "name": name,
            "short_name": "Rulebook",
            "description": description,
            "start_url": "./",
            "display": "standalone",
            "background_color": "#fbf7ee",
            "theme_color": "#1d4a3c",
            "icons": [*icons, icons[-1] | {"purpose": "maskable"}],
        },
        indent=2,
    )


def _entry(address: str, contents: bytes) -> dict[str, str | None]:
    """Our own assets are named for their contents, and are checked.

    A host may add to a page, so pages are not.
    """
    if not address.startswith(assets.FOLDER):
        return {"url": address, "revision": digest(contents)}
    return {
        "url": address,
        "revision": None,
        "integrity": f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}",
    }


def write_worker(site_dir: Path, *, serving: bool = False) -> None:
    if serving:
        (site_dir / WORKER).write_bytes(_STAND_DOWN)
        return
    addresses = [
        name for name in output_folder.files_in(site_dir) if name != WORKER and not name.startswith("sitemap")
    ]
    (script,) = site_dir.glob(f"{assets.FOLDER}/book-*.js")
    edition = {
        "files": [_entry(name, (site_dir / name).read_bytes()) for name in addresses],
        "script": script.name,
    }
    (site_dir / WORKER).write_bytes(
        f"const EDITION={json.dumps(edition)};".encode() + assets.bundled()["service_worker.js"]
    )
