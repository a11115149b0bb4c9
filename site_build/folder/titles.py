"""The titles of a folder's pages, its sections and the book, as plain text."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from site_build.plain import PageHeading

_NUMBER_PREFIX = re.compile(r"[0-9]{1,4}(?:\.[0-9]{1,3})*[-_.) ]+(?=[^\W\d_])")
# These lists serve every language at once, so that an edition's record is the same in any.
_SMALL_WORDS = {
    *("a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to"),
    *(
        "à",
        "au",
        "aux",
        "de",
        "des",
        "du",
        "en",
        "et",
        "la",
        "le",
        "les",
        "ou",
        "del",
        "el",
        "las",
        "los",
        "y",
    ),
    *("das", "der", "für", "im", "mit", "oder", "und", "von"),
}
_INITIALS = {each.lower(): each for each in ("FAQ", "GM", "OGL", "RPG", "SRD", "TTRPG")}
_ANY_FIRST_PAGE = re.compile(
    r"home( ?page)?|index|read ?me|introduction|welcome|(table of )?contents|about|overview|start( here)?"
    r"|accueil|bienvenue|sommaire|einleitung|inhalt|startseite|willkommen|inicio|introducción|índice",
    re.IGNORECASE,
)
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "-": " ", "_": " "})


def as_text(value: object) -> str:
    """A value of front matter on one line. One that is no word or number is empty."""
    if value is None or isinstance(value, bool | list | dict):
        return ""
    return unicodedata.normalize("NFC", " ".join(str(value).split()))


@cache
def title_key(text: str) -> str:
    """What two spellings of one title have in common."""
    return "".join(filter(str.isalnum, as_text(text).casefold())) or text


def has_number_prefix(name: str) -> bool:
    return bool(_NUMBER_PREFIX.match(name))


def readable(name: str, *, among_numbered: bool = False) -> str:
    """A file's name as a title. A number that only sets its place, as in `02-combat`, is dropped."""
    text = as_text(name)
    if (prefix := _NUMBER_PREFIX.match(text)) and (among_numbered or text.startswith("0")):
        text = text[prefix.end() :]
    if " " not in text:
        text = re.sub(r"[-_]+|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text)
    words = text.lstrip("#_ ").split()
    if text.islower():
        words = [
            word if place and word in _SMALL_WORDS else _INITIALS.get(word) or word.capitalize()
            for place, word in enumerate(words)
        ]
    return " ".join(words) or name


def title_heading(
    headings: Sequence[PageHeading], names: Sequence[str], *, opens_page: bool
) -> PageHeading | None:
    """The first heading, if it heads the whole page or has the words of one of the page's `names`."""
    if not headings or not (first := headings[0]).text.strip() or first.is_embedded:
        return None
    heads_all = all(other.level > first.level for other in headings[1:])
    is_named = title_key(first.text) in map(title_key, names)
    return first if (opens_page or first.level == 1) and (heads_all or is_named) else None


def is_distinctive(title: str) -> bool:
    """Whether it can name a book or a section, as `Index` cannot."""
    return bool(title) and not _ANY_FIRST_PAGE.fullmatch(title)


@cache
def natural_order(name: str) -> tuple[str | int, ...]:
    """A key by which `Chapter 2` comes before `chapter-10`, and `École` before `Fable`."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    parts = re.split(r"([0-9]{1,9})", "".join(each for each in letters if not unicodedata.combining(each)))
    return tuple(int(part) if place % 2 else part for place, part in enumerate(parts))
