"""The starter, released and built twice. The second alters a figure and a sentence, and gains files."""

import io
import wave
from pathlib import Path
from typing import NamedTuple

from macros.kit.cache import write_tree
from tests.commands import copy_starter, edit, rulebook

OLD, NEW = "0.1.0", "9.9.9"
PDF, PDF_BYTES = "handouts/sheet.pdf", b"%PDF-1.7 and no more"

HANDOUT = b"<!doctype html><title>A letter</title><h1>Dear lamplighter</h1>"
ODD_NAMES = [
    "map #2.txt",
    "why?.txt",
    "100%.txt",
    "a%20b.txt",
    "caf\u00e9.txt",
    "e\u0301pe\u0301e (old).txt",
    "sitemap of the sewers.txt",
    "assets/book/mine.txt",
]
# The tests' host does something else with each of these than serve it.
UNSERVED = ["_headers", "CNAME", "deleted.txt", "broken.txt", "circular.txt", "moved/index.html"]
RUSSIAN = "Фонарщик"
LARGE = "city.bin"


def silence(seconds):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return file.getvalue()


def add_an_authors_files(folder):
    files = {name: name.encode() for name in (*ODD_NAMES, *UNSERVED)}
    files |= {"handouts/index.html": HANDOUT, "letter.html": HANDOUT, PDF: PDF_BYTES, LARGE: bytes(6_000_000)}
    write_tree(folder / "docs", files | {"bell.wav": silence(60), "rain.wav": silence(600)})
    with (folder / "docs/index.md").open("a", encoding="utf-8") as page:
        page.write(f'\n<a href="{PDF}" download>The sheet</a>\n\n{RUSSIAN}\n')
    edit(
        folder / "mkdocs.yml",
        "plugins:\n",
        "plugins:\n  - redirects: {redirect_maps: {party.md: table.md}}\n",
    )


class Sites(NamedTuple):
    old: Path
    new: Path


def release(folder):
    def bring_out(edition, site):
        for command in (("release", edition), ("build", "--site-dir", site)):
            done = rulebook(*command, cwd=folder)
            assert done.returncode == 0, done.stderr

    copy_starter(folder)
    bring_out(OLD, "old")
    edit(folder / "game/rules.py", '"clean_at", 10', '"clean_at", 11')
    edit(folder / "game/widgets.py", "The dice make", "The dice come to")
    add_an_authors_files(folder)
    bring_out(NEW, "new")


def publish(host, site):
    host.sites = dict.fromkeys(host.sites, site)
    host.sent.clear()
