"""The languages that a book can have, which are those of Material's menus, and how each counts."""

import gettext
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError, localedata
from babel.messages.plurals import get_plural
from babel.numbers import get_decimal_symbol, get_group_symbol
from mkdocs.utils import get_theme_dir

from rules_py.core import ENGLISH, RuleError, quoted, slug

# Material knows these only by a narrower name.
_OTHER_CODES = {"no": "nb", "norsk": "nb", "norwegian": "nb", "zh-hk": "zh-Hant", "ku": "ku-IQ"}
_OTHER_LOCALES = {"sh": "sr-Latn"}


@cache
def _codes() -> dict[str, str]:
    folder = Path(get_theme_dir("material"), "partials", "languages")
    return {path.stem.casefold(): path.stem for path in sorted(folder.glob("*.html"))} | _OTHER_CODES


def code_in(typed: str) -> str:
    """Material's code for a code that may have a country after it, or else nothing."""
    parts = slug(typed).split("-")
    starts = ("-".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next(filter(None, map(_codes().get, starts)), "")


def without_country(code: str) -> str:
    """A code as Material's menus and the catalogues have it."""
    return code_in(code) or code


def signs_of(code: str) -> tuple[str, str]:
    """The decimal point, and what stands between thousands."""
    return get_decimal_symbol(locale_of(code)), get_group_symbol(locale_of(code))


def code_of(typed: str) -> str:
    """Material's code for a language that is given by its code or by its name.

    It keeps a country that has another decimal point, as Mexico has.
    """
    if code := code_in(wanted := slug(typed.rstrip(".,;"))):
        whole = f"{code}-{wanted.rpartition('-')[2].upper()}"
        is_known = code != ENGLISH.code and localedata.exists(whole.replace("-", "_"))
        return whole if is_known and signs_of(whole)[0] != signs_of(code)[0] else code
    locales = {code: locale_of(code) for code in _codes().values()}
    names = {
        slug(name): code
        for code, it in locales.items()
        for name in (it.display_name, it.english_name)
        if name
    }
    if wanted in names:
        return names[wanted]
    if close := get_close_matches(wanted, names, n=1, cutoff=0.8):
        raise RuleError(f"There is no language called {quoted(typed)}. Did you mean `{names[close[0]]}`?")
    raise RuleError(
        f"The menus have no translation into {quoted(typed)}. Leave `language` out, to have them in English, "
        f"or choose among {', '.join(sorted(locales))}."
    )


def locale_of(code: str) -> Locale:
    """A language that only a book's own theme has is taken to count as English does."""
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(_OTHER_LOCALES.get(code, code), sep="-")
    return Locale("en")


def forms_by_count(rule: str) -> str:
    """What gettext's rule for plurals comes to, as a `Language` holds it."""
    return "".join(map(str, map(gettext.c2py(rule), range(len(ENGLISH.plurals)))))


def plural_rule(code: str) -> str:
    """Without the form that some languages have for millions alone, which no book counts."""
    rule = get_plural(locale_of(code)).plural_expr
    forms = forms_by_count(rule)
    as_two = "".join("0" if form == "0" else "1" for form in forms) if len(set(forms)) == 2 else ""
    return next((each for each in ("(n != 1)", "(n > 1)") if forms_by_count(each) == as_two), rule)
