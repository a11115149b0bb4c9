"""What an author is told of their book's language, none of which stops a build."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from rules_py.core import ENGLISH
from site_build.languages.catalogues import (
    SHIPPED,
    Catalogue,
    catalogue_for,
    catalogues_in,
    file_for,
    lacks_its_plural,
)
from site_build.languages.codes import code_in
from site_build.languages.messages import kits_messages, own_keys
from site_build.languages.po import Entry

_MOST_UNKNOWN = 20  # for which a likeness is looked for, which is slow
_MOST_NAMED = 5


def _lines_of(key: str) -> str:
    message = kits_messages()[key]
    return ", ".join(f"`{line}`" for line in Entry(message.english, message.meaning).lines())


def _advice(entry: Entry, shipped: Catalogue) -> str:
    """An author may have left out the meaning, or have typed the words that the book now shows."""
    shown = [(it.english[0].casefold(), key) for key, it in kits_messages().items()]
    shown += [
        (it.forms[0].casefold(), key) for key, it in shipped.translated.items() if key in kits_messages()
    ]
    typed = entry.english[0][:500].casefold().replace("'", "’").strip()
    close = get_close_matches(typed, dict(shown), n=1)
    keys = [key for words, key in shown if words == typed]
    if not keys and (holders := dict.fromkeys(key for words, key in shown if typed in words)):
        more = " `rulebook translate` lists the rest." if len(holders) > _MOST_NAMED else ""
        named = "; ".join(map(_lines_of, sorted(holders, key=len)[:_MOST_NAMED]))
        return f" Change each whole phrase that has those words: {named}.{more}"
    keys = keys or [key for words, key in shown if words in close]
    return f" Did you mean {' or '.join(map(_lines_of, dict.fromkeys(keys)))}?" if keys else ""


def remarks_on(code: str, folder: Path) -> Iterator[tuple[str, int | None, str]]:
    """Each with its file and line."""
    path = file_for(code, folder)
    for other, its_code in catalogues_in(folder).items():
        if other != path and not code_in(its_code):
            yield other.name, None, f"It is not used, since this book's file must be called {code}.po."
        elif not path:
            yield other.name, None, f"It is not used, since `language` is {code}, and not {its_code}."
    if code == ENGLISH.code and not path:
        return
    name, messages = path.name if path else f"{code}.po", kits_messages()
    shipped, own = catalogue_for(code, SHIPPED), catalogue_for(code, folder).translated
    unknown = own.keys() - messages.keys()
    unknown -= own_keys(folder) if unknown else set()
    for place, entry in enumerate(each for key, each in own.items() if key in unknown):
        advice = _advice(entry, shipped) if place < _MOST_UNKNOWN else ""
        yield name, entry.line, f"The kit has no such phrase, so this is not used.{advice}"
    for key, entry in own.items():
        if lacks_its_plural(entry):
            yield (
                name,
                entry.line,
                f"This is not used without its plural: {_lines_of(key)}, and a form for each.",
            )
    if code != ENGLISH.code and (missing := len(messages.keys() - own.keys() - shipped.translated.keys())):
        advice = "Run `rulebook translate`, and fill them in there."
        yield name, None, f"{missing} of the kit's {len(messages)} phrases will be in English. {advice}"
