"""Reading a language from the kit's catalogue of it, and the author's."""

import gettext
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from rules_py.core import ENGLISH, Language

SHIPPED = Path(__file__).parent
_DICE = {"de": "W"}


def key_of(message: Message) -> str:
    """By which a `Language` finds it."""
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{english}" if message.context else english


def language_of(code: str, folder: Path) -> Language:
    """`folder` is the book's, where a catalogue of its own may stand."""
    locale, messages = Locale.parse(code, sep="-"), {}
    for path in (each for each in (SHIPPED / f"{code}.po", folder / f"{code}.po") if each.is_file()):
        with path.open("rb") as file:
            for message in read_po(file):
                forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
                if message.id and forms and all(forms) and not message.fuzzy:
                    messages[key_of(message)] = forms
    if code == "en" and not messages:
        return ENGLISH
    form_for = gettext.c2py(Catalog(locale).plural_expr)
    plurals = "".join(str(form_for(count)) for count in range(len(ENGLISH.plurals)))
    signs = get_decimal_symbol(locale), get_group_symbol(locale)
    return Language(code, messages, plurals, *signs, _DICE.get(locale.language, "d"))
