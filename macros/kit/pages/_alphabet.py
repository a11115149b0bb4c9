"""The order of a glossary and an index, by the alphabet of the book's language."""

from unicodedata import combining, normalize

from rules_py.core import Phrase

_ALPHABET = Phrase(
    "abcdefghijklmnopqrstuvwxyz",
    meaning="the letters that head an index, in order. Any other is sorted as if it had no accent",
)
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})


def _bare(letter: str) -> str:
    return "".join(each for each in normalize("NFD", letter) if not combining(each)) or letter


def letters_of(name: str) -> str:
    """Without the accents that make no other letter of the alphabet."""
    alphabet = str(_ALPHABET)
    letters = "".join(each if each in alphabet else each.translate(_PLAIN) for each in name.casefold())
    return "".join(each if each in alphabet else _bare(each) for each in letters)


def alphabetical(name: str) -> tuple[list[tuple[int, str]], str]:
    """A key to sort by. Spaces and signs come first, and letters that the alphabet lacks come last."""
    alphabet = str(_ALPHABET)
    ranks = [(f"{alphabet}{each}".index(each) if each.isalpha() else -1, each) for each in letters_of(name)]
    return ranks, name
