"""Tables and lists whose figures come from the rules."""

from collections.abc import Callable

from macros._book.page import Page
from macros._book.stash import stash
from macros._render import render
from macros._widgets.sharing import try_address
from rules_py import faerie
from rules_py.faerie.magic import TABLE, Verb


def spell_table(page: Page) -> str:
    return stash(render("book/spell_table.html", table=TABLE))


def sample_spell(page: Page, name: str, domain: str, verb: str, does: str, **entries: str) -> str:
    """A spell priced from the table, with a link that sets the spell widget up to cast it."""
    return stash(
        render(
            "book/sample_spell.html",
            name=name,
            domain=domain,
            verb=Verb(verb),
            does=does,
            difficulty=faerie.spell_difficulty(**entries),
            entries=[TABLE[column][id] for column, id in entries.items()],
            address=try_address("spell", page.url, title=name, verb=verb, **entries),
        )
    )


def try_link(page: Page, widget: str, words: str, **inputs: object) -> str:
    """A link that sets a widget up, in the chapter where it is at home."""
    return f'<a class="try" href="{try_address(widget, page.url, **inputs)}">{words}</a>'


MACROS: dict[str, Callable[..., str]] = {
    "try_link": try_link,
    "spell_table": spell_table,
    "sample_spell": sample_spell,
}
