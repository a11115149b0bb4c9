"""What the browser is sent of the book's language. An English book that changes no phrase is sent nothing."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from rules_py.core import ENGLISH, Language
from site_build.languages.messages import kits_messages


def _said_in(language: Language, is_sent: Callable[[str], bool], *, with_own: bool) -> Language:
    kits = kits_messages()
    keys = (
        key for key in language.messages if (any(map(is_sent, kits[key].files)) if key in kits else with_own)
    )
    return language._replace(messages={key: language.messages[key] for key in keys})


def for_python(language: Language, modules: Iterable[str], templates: Iterable[Path]) -> Language:
    """With only the messages of these files, and the author's own."""
    sent = {
        *modules,
        *("/".join(path.parts[place:]) for path in templates for place in range(len(path.parts))),
    }
    return _said_in(language, sent.__contains__, with_own=True)


def for_scripts(language: Language) -> str:
    """A statement for the top of the page's script, which `language.js` reads."""
    if language == ENGLISH:
        return ""
    messages = _said_in(language, lambda file: file.endswith(".js"), with_own=False).messages
    return f"self.bookLanguage={json.dumps({'messages': messages, 'plurals': language.plurals})};"
