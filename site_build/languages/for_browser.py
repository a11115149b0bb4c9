"""What the browser is sent of the book's language. An English book that changes no phrase is sent nothing."""

import json
from functools import cache

from rules_py.core import ENGLISH, Language
from site_build.languages.catalogues import key_of
from site_build.languages.messages import messages_in
from site_build.project import HERE


@cache
def _said_by_scripts() -> set[str]:
    return {key_of(message) for message in messages_in(HERE / "web" / "scripts")}


def for_python(language: Language) -> str:
    return "" if language == ENGLISH else json.dumps(language, ensure_ascii=False)


def for_scripts(language: Language) -> str:
    """A statement for the top of the page's script, which `language.js` reads."""
    if language == ENGLISH:
        return ""
    messages = {key: forms for key, forms in language.messages.items() if key in _said_by_scripts()}
    return f"self.bookLanguage={json.dumps({'messages': messages, 'plurals': language.plurals})};"
