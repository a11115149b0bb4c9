"""Matching a name as an author types it, and offering another when it matches none."""

import re
import unicodedata
from collections.abc import Iterable

from rules_py.core import listed, slug

MARKS = "\u0591-\u05c7\u064b-\u065f\u0900-\u0eff"
"""The vowel signs of Hebrew, Arabic and the scripts of India and Thailand, which `\\w` leaves out."""

_MOST_LISTED = 20


def key_of(word: str) -> str:
    """What is the same of a word however it is typed. Signs and numbers keep their minus."""
    return slug(word) if any(map(str.isalpha, word)) else word.strip().replace("−", "-").replace("–", "-")


def id_of(name: str) -> str:
    """A name as it goes in links and addresses, which have only plain small letters and digits."""
    letters = (it for it in unicodedata.normalize("NFKD", slug(name)) if not "\u0300" <= it <= "\u036f")
    plain = "".join(it if it.isascii() or it == "’" else f"u{ord(it):x}" for it in letters)
    return "-".join(re.findall("[a-z0-9]+", plain))


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """A sentence that offers the nearest name, or else all of a few. It begins with a space, or is empty."""
    from difflib import get_close_matches  # only a build meets a mistake

    wanted, known = key_of(typed), {key_of(name): f"`{name}`" if name else '`""`' for name in names}
    holding_it = [key for key in known if len(wanted) > 2 and wanted in key]
    if close := get_close_matches(wanted, known, n=1) or holding_it:
        return f" Did you mean {known[close[0]]}?"
    if not 0 < len(known) <= _MOST_LISTED:
        return ""
    return f" There {'are' if len(known) > 1 else 'is only'} {listed(known.values(), 'and')}."
