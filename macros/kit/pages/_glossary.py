"""The words of each game (its `glossary.yml`), on their own page and wherever they are used."""

from markupsafe import escape

from macros.kit import BookError, say
from macros.kit.pages._alphabet import alphabetical
from macros.kit.pages._page import Page
from macros.kit.pages._placeholders import placeholder_for
from macros.kit.pages._rule_macros import ref
from rules_py.core import slug


def _entries(page: Page, game: str) -> dict[str, dict[str, str]]:
    entries = page.data(path := f"{page.game(game).folder}glossary.yml")
    for word, entry in entries.items():
        if not (isinstance(entry, dict) and entry.get("rule") and entry.get("means")):
            raise BookError(f"In {path}, {word!r} needs both `rule` and `means`.")
    return entries


def term(page: Page, word: str, shown: str = "", book: str = "") -> str:
    """A word that opens its meaning."""
    entry = _entries(page, book).get(word)
    if entry is None:
        raise BookError(f"The glossary has no term {word!r}.")
    id = page.fresh_id("meaning")
    meaning = placeholder_for(
        f'<small class="meaning" id="{id}" popover data-search-exclude><b>{escape(word)}</b> '
        f"{page.fill(entry['means'])} {ref(page, entry['rule'], say('Read the rule'))}</small>"
    )
    button = f'<button type="button" class="term" popovertarget="{id}" data-term="{escape(word)}">'
    return f"{button}{shown or word}</button>{meaning}"


def glossary(page: Page) -> str:
    """Every term of the game that this page is in."""
    entries = sorted(_entries(page, "").items(), key=lambda item: alphabetical(item[0]))
    return "\n\n".join(
        f"{word} {{ #{slug(word)} .glossary-term }}\n"
        f":   {page.fill(entry['means'])} {say('See {rule}.', rule=ref(page, entry['rule']))}"
        for word, entry in entries
    )
