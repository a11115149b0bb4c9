"""The table of spells' difficulties, and spells priced from it."""

from collections.abc import Callable

from macros.faerie.pages.figures import QUOTED_TABLE
from macros.faerie.quoted_figures import spell_difficulty
from macros.kit import try_address
from macros.kit.pages import Page, following
from rules_py.faerie.magic import Verb


def spell_table(page: Page) -> str:
    return page.html("faerie/pages/spell_table.html", table=QUOTED_TABLE)


def sample_spell(page: Page, name: str, domain: str, verb: str, does: str, **entries: str) -> str:
    """A spell priced from the table, with a link that sets the spell widget up to cast it."""
    return page.html(
        "faerie/pages/sample_spell.html",
        name=name,
        domain=domain,
        verb=Verb(verb),
        does=does,
        difficulty=following(spell_difficulty)(**entries),
        entries=[QUOTED_TABLE[column][id] for column, id in entries.items()],
        address=try_address(page.book, page.url, "spell", title=name, verb=verb, **entries),
    )


MACROS: dict[str, Callable[..., str]] = {
    "spell_table": spell_table,
    "sample_spell": sample_spell,
}
