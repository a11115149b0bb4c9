"""What makes the site an app that works with no network: its manifest and its service worker."""

import fnmatch
import json
import os
import re
from collections.abc import Container, Iterable, Mapping
from pathlib import Path
from urllib.parse import quote

from macros.kit.cache import digest, log
from rules_py.core import ENGLISH, spoken
from site_build.finishing import assets, output_folder, policy
from site_build.search import index

WORKER = "sw.js"

_SHORT_NAME_LENGTH = 12

_MB = 1_000_000
# The first download's limits, on all but the book's pages, its search and the kit's own files.
_LARGEST_FILE, _LARGEST_RECORDING, _ROOM_FOR_FILES = 5 * _MB, 1 * _MB, 30 * _MB
_LARGEST_KEPT = 50 * _MB
_RECORDING = re.compile(r"(?i).*\.(aac|flac|m4[abv]|mkv|mov|mp[34]|og[agv]|opus|wav|webm)")
_NOT_FOR_READERS = {WORKER, "sitemap.xml", "sitemap.xml.gz", "_headers", "_redirects", "CNAME"}

# An author may have files in this folder too. Ours end in a digest, or in esbuild's.
_OUR_ASSET = re.compile(rf"{assets.FOLDER}/[^/]+-([0-9a-f]{{12}}\.\w+|[0-9A-Z]{{8}}\.woff2)")
_FONT_FACE = re.compile(r"@font-face\{[^}]*?([\w.-]+\.woff2)[^}]*unicode-range:([^;}]+)")
_ASCII = bytes(range(128))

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
            **({"lang": spoken().code} if spoken().code != ENGLISH.code else {}),
            "start_url": "./",
            "display": "standalone",
            "background_color": colours["paper"],
            "theme_color": colours["cloth"],
            "icons": _icons(file_paths),
        },
        indent=2,
    )


def _unused_fonts(styles: str, pages: Iterable[bytes]) -> set[str]:
    """The addresses of the faces whose `unicode-range` has no letter of any page."""
    others = b"".join(page.translate(None, _ASCII) for page in pages).decode(errors="ignore")
    letters, unused = {*_ASCII, *map(ord, set(others))}, set()
    for file, ranges in _FONT_FACE.findall(styles):
        spans = (span.strip()[2:].split("-") for span in ranges.split(","))
        ends = [(int(span[0].replace("?", "0"), 16), int(span[-1].replace("?", "F"), 16)) for span in spans]
        if not any(first <= letter <= last for first, last in ends for letter in letters):
            unused.add(f"{assets.FOLDER}/{file}")
    return unused


def _too_large(sizes: Mapping[str, int]) -> set[str]:
    """What the first download has no room for. Handouts, styles and scripts go in first, then small files."""
    room, left_out = _ROOM_FOR_FILES, set()
    for name in sorted(sizes, key=lambda name: (not name.endswith((".html", ".css", ".js")), sizes[name])):
        most = _LARGEST_RECORDING if _RECORDING.fullmatch(name) else _LARGEST_FILE
        if sizes[name] > min(most, room):
            left_out.add(name)
        else:
            room -= sizes[name]
    return left_out


def _entry(site_dir: Path, name: str) -> dict[str, object]:
    """See `Entry` in the service worker. Only our assets are checked, since a host may alter the rest."""
    url, contents = quote(os.fsencode(name)), (site_dir / name).read_bytes()
    if _OUR_ASSET.fullmatch(name):
        return {"url": url, "revision": None, "integrity": policy.integrity_of(contents)}
    return {"url": url, "revision": digest(contents)}


def _edition(site_dir: Path) -> dict[str, object]:
    sizes = {
        name: (site_dir / name).stat().st_size
        for name in output_folder.files_in(site_dir)
        if name not in _NOT_FOR_READERS and "/." not in name
    }
    ours = [name for name in sizes if _OUR_ASSET.fullmatch(name)]
    (script,) = fnmatch.filter(ours, f"{assets.FOLDER}/book-*.js")
    styles = "".join((site_dir / name).read_text(encoding="utf-8") for name in fnmatch.filter(ours, "*.css"))
    html = ((name, (site_dir / name).read_bytes()) for name in fnmatch.filter(sizes, "*.html"))
    pages = {name: text for name, text in html if script.encode() in text}

    # In the order of fetching, so that a full disk costs a reader the least.
    needed = dict.fromkeys([*ours, *pages, *(sizes.keys() & {index.ADDRESS})])
    others = {name: size for name, size in sizes.items() if name not in needed}
    large = _too_large(others)
    for name in sorted(large):
        until = "" if sizes[name] > _LARGEST_KEPT else " until a reader opens it"
        log.info("%s (%.1f MB) is left out of the offline copy%s.", name, sizes[name] / _MB, until)
    when_opened = large | _unused_fonts(styles, pages.values())
    files = [
        _entry(site_dir, name)
        | ({"isPage": True} if name in pages else {"whenOpened": True} if name in when_opened else {})
        for name in (*needed, *(name for name in others if sizes[name] <= _LARGEST_KEPT))
    ]
    return {"files": files, "script": script}


def write_worker(site_dir: Path, program: bytes, *, serving: bool = False) -> None:
    worker = site_dir / WORKER
    if serving:
        worker.write_bytes(_UNREGISTERING_WORKER)
    else:
        worker.write_bytes(b"const EDITION=" + json.dumps(_edition(site_dir)).encode() + b";" + program)
