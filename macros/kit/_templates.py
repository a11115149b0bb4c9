"""The Jinja environment that draws widgets, at build time and in the browser alike."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

import jinja2

from macros.kit import _card_art, _dice_art
from macros.kit._game import load
from macros.kit._links import LONGEST_IN_A_CHAT
from macros.kit._wording import counted, percent

if TYPE_CHECKING:
    from macros.kit._book import Book

# The package in which the browser has every template, compiled to a module.
COMPILED_TEMPLATES = "compiled_templates"


def root_from(page: str) -> str:
    """The way from a page's address back up to the front page."""
    return "../" * page.count("/") or "./"


def rule_address(book: "Book", rule: str, page: str) -> str:
    """A rule's address, as seen from a page."""
    return f"{root_from(page)}{book.rules[rule].page}#{rule}"


def templates_folder(package: str) -> str:
    """It is found without importing the package."""
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return f"{spec.submodule_search_locations[0]}/templates"


def _loader(book: "Book") -> jinja2.BaseLoader:
    """A template's name starts with `kit/`, a feature's name or a game's id."""
    if ".zip/" in __file__:
        # Imported by name, as any module is, since they are spread over the zips of the games and features.
        loader = jinja2.ModuleLoader([])
        loader.package_name = COMPILED_TEMPLATES
        return loader
    return jinja2.PrefixLoader(
        {
            prefix: jinja2.FileSystemLoader(templates_folder(package))
            for prefix, package in book.contents.template_packages.items()
        }
    )


def environment_for(book: "Book") -> jinja2.Environment:
    from macros.kit._sharing import errata_address

    env = jinja2.Environment(
        loader=_loader(book),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.filters.update(
        percent=percent,
        counted=counted,
        face=_card_art.card_face,
        inline=_card_art.cards_in_text,
        sign=_card_art.suit_in_text,
        die=_dice_art.die_face,
    )
    homes = book.contents.homes
    env.globals.update(
        book=book,
        LONGEST_IN_A_CHAT=LONGEST_IN_A_CHAT,
        root_from=root_from,
        rule_address=lambda rule, page: rule_address(book, rule, page),
        home_address=lambda name, page: root_from(page) + book.home(name)[0] if name in homes else "",
        errata_address=lambda since, page: errata_address(book, page, since),
        helpers=lambda game: load(book.games[game].template_helpers),
    )
    return env
