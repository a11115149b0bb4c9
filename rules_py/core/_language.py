"""The language of every message, which is the book's.

The build does not load this module afresh after an edit, so it imports nothing of the project.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple


class Language(NamedTuple):
    """A gettext catalogue as plain data, with the language's signs. The defaults are English."""

    code: str = "en"
    messages: Mapping[str, Sequence[str]] = {}
    """Each translation's forms, by its English. A `meaning` goes before that, with U+0004 between."""
    plurals: str = "10" + "1" * 198
    """The form that each count from 0 to 199 takes. Larger counts go as their last two digits do."""
    point: str = "."
    thousands: str = ","
    die: str = "d"
    """The letter that its players write in `2d6`."""

    def form_for(self, count: object) -> int:
        whole = abs(count) if isinstance(count, int) else 1 if count == 1 else 5
        return int(self.plurals[whole if whole < 200 else 100 + whole % 100])


ENGLISH = Language()
_spoken = ENGLISH


def spoken() -> Language:
    return _spoken


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _spoken
    speak(language)
    try:
        yield
    finally:
        speak(before)


def translated(sentence: str, for_several: str = "", count: object = 1, meaning: object = "") -> str:
    """A message in the book's language, with its blanks still to fill."""
    forms = _spoken.messages.get(f"{meaning}\x04{sentence}" if meaning else sentence)
    if forms:
        return forms[min(_spoken.form_for(count), len(forms) - 1) if for_several else 0]
    # Words with two forms, in a language that has one, are English.
    form_for = (_spoken if "1" in _spoken.plurals else ENGLISH).form_for
    return for_several if for_several and form_for(count) != form_for(1) else sentence


def say(sentence: str, for_several: str = "", /, *, meaning: object = "", **blanks: object) -> str:
    """A message in the book's language, as one whole sentence with named blanks. Templates have it too.

    The second form is the plural, which `count` chooses. `meaning` tells apart two uses of one English word.
    """
    return translated(sentence, for_several, blanks.get("count", 1), meaning).format(**blanks)


class Phrase(str):
    """Words for a constant or a class, which is made before the book's language is known.

    It is compared, joined and stored as its English. `str`, `say` and a template give the book's language.
    """

    meaning: str

    def __new__(cls, english: str, /, *, meaning: str = "") -> "Phrase":
        phrase = super().__new__(cls, english)
        phrase.meaning = meaning
        return phrase

    def __str__(self) -> str:
        return translated(super().__str__(), meaning=self.meaning)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def in_figures(number: float, places: int = 0) -> str:
    """A number as the book's language prints it, as "2,000" or "0.5", with a true minus sign."""
    text = f"{number:,.{places}f}" if places or not isinstance(number, int) else f"{number:,}"
    return text.translate({ord("."): _spoken.point, ord(","): _spoken.thousands, ord("-"): "−"})
