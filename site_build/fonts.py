"""The book's own two faces, in Latin, Greek and Cyrillic, and which letters a game's face lacks."""

import html
import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from site_build import node

PACKAGES = {"Alegreya": "@fontsource/alegreya", "Alegreya Sans": "@fontsource/alegreya-sans"}

# A browser slants these itself, which saves a download.
_ONLY_IN_PRINT = {("Alegreya", 700, "italic"), ("Alegreya Sans", 400, "italic")}
_STYLES = ((400, "normal"), (400, "italic"), (700, "normal"))
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")
_TITLE = re.compile(r'<(h[1-3]|\w+(?= class="[\w-]+-title\b))[^>]*>(.*?)</\1>', re.DOTALL)


class Subset(NamedTuple):
    """One file of a face. `file` is within npm's packages, and `letters` is a `unicode-range`."""

    family: str
    weight: int
    style: str
    name: str
    file: str
    letters: str


def subsets() -> Iterator[Subset]:
    """Latin comes last in each style, since the last rule wins where two ranges overlap."""
    styles = {(family, *style) for family in PACKAGES for style in _STYLES} | _ONLY_IN_PRINT
    installed = node.packages()  # which checks every file that npm installed
    for family, weight, style in sorted(styles):
        package = PACKAGES[family]
        for name, letters in json.loads((installed / package / "unicode.json").read_bytes()).items():
            file = f"{package}/files/{Path(package).name}-{name}-{weight}-{style}.woff2"
            yield Subset(family, weight, style, name, file, letters)


def _rule(subset: Subset, display: str) -> str:
    return (
        f'@font-face {{font-family: "{subset.family}"; font-weight: {subset.weight}; '
        f'font-style: {subset.style}; font-display: {display}; src: url("{subset.file}"); '
        f"unicode-range: {subset.letters}}}"
    )


def screen_css() -> Iterator[str]:
    """Latin that arrives late is kept for the next page load, since swapping it in would move the text.

    The rest is asked for only once a page needs it, so it must be swapped in. A book that is not in English
    would then have two faces in a word, so languages.css gives it a copy of Latin that is swapped in too.
    """
    for subset in subsets():
        if subset[:3] not in _ONLY_IN_PRINT:
            yield _rule(subset, "optional" if subset.name == "latin" else "swap")
            if subset.name == "latin":
                yield _rule(subset._replace(family=f"{subset.family} Swapped"), "swap")


@cache
def _letters_of(font: bytes) -> frozenset[str]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    return frozenset(map(chr, TTFont(BytesIO(font)).getBestCmap()))


def lacking(font: Path, page: str) -> set[str]:
    """The letters of the headings in some HTML that this face lacks, and the book's own has."""
    words = " ".join(re.sub("<[^>]*>", "", found[2]) for found in _TITLE.finditer(page))
    wanted = set(unicodedata.normalize("NFC", html.unescape(words))) - _letters_of(font.read_bytes())
    return {each for each in wanted if each.isalpha() and unicodedata.name(each, "").startswith(_SCRIPTS)}
