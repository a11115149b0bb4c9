"""Which files the service worker fetches at once, keeps when they are opened, or leaves alone."""

import json

import pytest

from macros.kit.cache import write_tree
from site_build.finishing import offline
from site_build.search import index

SCRIPT = "assets/book/book-0123456789ab.js"
MB = 1_000_000


def listed(site, files):
    write_tree(site, {SCRIPT: b"", "index.html": SCRIPT.encode()} | files)
    offline.write_worker(site, b"")
    edition = json.loads((site / offline.WORKER).read_text().partition("=")[2].rstrip(";"))
    return {entry["url"]: entry for entry in edition["files"]}


def when_opened(entries):
    return {url for url, entry in entries.items() if entry.get("whenOpened")}


def test_the_first_download_has_limits_and_the_build_names_what_is_over_them(tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr(offline.log, "info", lambda words, *parts: said.append(words % parts))
    sizes = {f"{number}.png": 4 * MB + number for number in range(7)}
    sizes |= {"handout.html": 5 * MB, "map.png": 5 * MB + 1, "song.MP3": MB + 1, "film.mp4": 51 * MB}
    sizes |= {index.ADDRESS: 6 * MB}
    entries = listed(tmp_path, {name: bytes(size) for name, size in sizes.items()})
    assert when_opened(entries) == {"6.png", "map.png", "song.MP3"}
    assert sizes.keys() - entries.keys() == {"film.mp4"}
    assert said == [
        "6.png (4.0 MB) is left out of the offline copy until a reader opens it.",
        "film.mp4 (51.0 MB) is left out of the offline copy.",
        "map.png (5.0 MB) is left out of the offline copy until a reader opens it.",
        "song.MP3 (1.0 MB) is left out of the offline copy until a reader opens it.",
    ]


@pytest.mark.parametrize(("words", "unused"), [("Lamp", "cyrillic greek"), ("Фонарь", "greek"), ("Λ Ф", "")])
def test_a_face_is_fetched_at_once_only_if_a_page_has_its_letters(tmp_path, words, unused):
    ranges = {"latin": "U+??,U+131", "greek": "U+370-377,U+38E-3A1", "cyrillic": "U+301,U+4??"}
    fonts = {name: f"assets/book/{name}-AAAAAAAA.woff2" for name in ranges}
    styles = "".join(
        f'@font-face{{src:url("./{name}-AAAAAAAA.woff2");unicode-range:{letters}}}'
        for name, letters in ranges.items()
    )
    files = {"assets/book/book-0123456789ab.css": styles.encode(), "a/index.html": (SCRIPT + words).encode()}
    entries = listed(tmp_path, files | dict.fromkeys(fonts.values(), b""))
    assert when_opened(entries) == {fonts[name] for name in unused.split()}


def test_an_authors_file_is_never_taken_for_one_of_ours(tmp_path):
    theirs = ["assets/book/book-cover.js", "assets/books.png", "archive/index.html"]
    entries = listed(tmp_path, dict.fromkeys(theirs, b'<p data-built-with="book-ba9876543210.js">'))
    assert [set(entries[name]) for name in theirs] == [{"url", "revision"}] * 3
