"""Tables and lists whose figures come from the rules."""

from collections.abc import Callable

from macros._book.page import Page
from macros._book.stash import stash
from macros._render import render
from macros._rules import root_from
from macros._widgets.sharing import setting_up
from rules_py import faerie
from rules_py.faerie._magic import TABLE, Verb


def spell_table(page: Page) -> str:
    return stash(render("book/spell_table.html", table=TABLE))


def sample_spell(page: Page, name: str, domain: str, verb: str, does: str, **entries: str) -> str:
    """A spell priced from the table, with a link that sets the spell widget up to cast it."""
    fragment = setting_up("spell", "timas", title=name, verb=verb, **entries)
    return stash(
        render(
            "book/sample_spell.html",
            name=name,
            domain=domain,
            verb=Verb(verb),
            does=does,
            difficulty=faerie.spell_difficulty(**entries),
            entries=[TABLE[column][id] for column, id in entries.items()],
            address=f"{root_from(page.url)}faerie/magic/#{fragment}",
        )
    )


MACROS: dict[str, Callable[..., str]] = {"spell_table": spell_table, "sample_spell": sample_spell}
