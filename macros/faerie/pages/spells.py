"""The table of spells' difficulties, and spells priced from it."""

from collections.abc import Callable

from macros.kit import try_address
from macros.kit.pages import Page
from rules_py import faerie
from rules_py.faerie.magic import TABLE, Verb


def spell_table(page: Page) -> str:
    return page.html("faerie/pages/spell_table.html", table=TABLE)


def sample_spell(page: Page, name: str, domain: str, verb: str, does: str, **entries: str) -> str:
    """A spell priced from the table, with a link that sets the spell widget up to cast it."""
    return page.html(
        "faerie/pages/sample_spell.html",
        name=name,
        domain=domain,
        verb=Verb(verb),
        does=does,
        difficulty=faerie.spell_difficulty(**entries),
        entries=[TABLE[column][id] for column, id in entries.items()],
        address=try_address(page.book, page.url, "spell", title=name, verb=verb, **entries),
    )


MACROS: dict[str, Callable[..., str]] = {
    "spell_table": spell_table,
    "sample_spell": sample_spell,
}
