"""Reading words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, TypeVar

from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import say, spoken

Text = TypeVar("Text", bound=str)

_MOST_ACCENTS = 30
# Before these sounds Spanish has "Fuerza e Inteligencia" and "siete u ocho".
_SOUNDS = {"and": "«?h?[ií](?![aeé])", "or": r"«?(h?[oó]|8|11\b)"}
_SIGNS = str.maketrans("−–\uff0d\uff0b\uff0e\uff0c\u066c", "---+.,'", "\u200e\u200f\u061c")


def normalised(text: str, form: Literal["NFC", "NFKC", "NFKD"] = "NFKC") -> str:
    """The text with one spelling for each letter.

    A long run of accents is refused, since the time that it takes grows with the square of its length.
    """
    if not text.isascii():
        run = 0
        for letter in text:
            run = run + 1 if unicodedata.category(letter) in ("Mn", "Mc", "Lm") else 0
            if run > _MOST_ACCENTS:
                raise RuleError(
                    say("One letter has over {most} accents on it, and cannot be read.", most=_MOST_ACCENTS)
                )
    return unicodedata.normalize(form, text)


def plain_figures(text: str) -> str:
    """The text with the digits and signs of any script as English has them. ² and ½ are not digits."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text).translate(_SIGNS)


def slug(text: str) -> str:
    """`Ace High`, `ace_high` and ` ace–high ` are all `ace-high`."""
    text = normalised(text).casefold()
    for dash in "-_\u2010–—":
        text = text.replace(dash, " ")
    return "-".join(text.split())


def listed(words: Iterable[str], last: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c". A `last` of "or" or "and" follows the book's language."""
    *most, final = map(str, words)
    if not most:
        return final
    if spoken().code == "es" and last in _SOUNDS and re.match(_SOUNDS[last], final, re.I):
        last = "u" if last == "or" else "e"
    if last == "or":
        return say("{most} or {last}", most=with_commas(most), last=final)
    if last == "and":
        return say("{most} and {last}", most=with_commas(most), last=final)
    return f"{with_commas(most)} {last} {final}"


def with_commas(words: Iterable[object]) -> str:
    """A bare list, as "a, b, c"."""
    return say(", ", meaning="between the entries of a list").join(map(str, words))


def one_of(choices: Iterable[Text], typed: object, what: str) -> Text:
    """The choice that was meant, whatever its case or spacing. `what` begins the message if there is none."""
    choices = tuple(choices)
    if isinstance(typed, str):
        meant = slug(typed)
        for choice in choices:
            if slug(choice) == meant:
                return choice
    raise RuleError(
        say("{what} must be {choices}, not {typed}.", what=what, choices=listed(choices), typed=quoted(typed))
    )
