"""The Jinja environment that draws widgets, at build time and in the browser alike."""

from collections.abc import Mapping
from importlib.util import find_spec

import jinja2

from macros.kit._card_art import card_face, cards_in_text, suit_in_text
from macros.kit._dice_art import die_face, die_in_words
from macros.kit._estimates import margin_of
from macros.kit._links import LONGEST_IN_A_CHAT
from macros.kit._wording import WORDING, percent
from rules_py.core import card_name, counted

# The package in which the browser has every template, compiled to a module.
COMPILED_TEMPLATES = "compiled_templates"


def root_from(page: str) -> str:
    """The way from a page's address back up to the front page."""
    return "../" * page.count("/") or "./"


def templates_folder(package: str) -> str:
    """It is found without importing the package."""
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return f"{spec.submodule_search_locations[0]}/templates"


def _loader(packages: Mapping[str, str]) -> jinja2.BaseLoader:
    """A template's name starts with `kit/`, a feature's name or a game's id."""
    if ".zip/" in __file__:
        # Imported by name, as any module is, since they are spread over the zips of the games and features.
        loader = jinja2.ModuleLoader([])
        loader.package_name = COMPILED_TEMPLATES
        return loader
    return jinja2.PrefixLoader(
        {prefix: jinja2.FileSystemLoader(templates_folder(package)) for prefix, package in packages.items()}
    )


def environment_for(packages: Mapping[str, str], **names: object) -> jinja2.Environment:
    env = jinja2.Environment(
        loader=_loader(packages),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.filters.update(
        percent=percent,
        margin=margin_of,
        counted=counted,
        card_name=card_name,
        face=card_face,
        inline=cards_in_text,
        sign=suit_in_text,
        die=die_face,
        die_in_words=die_in_words,
    )
    env.globals.update(names, LONGEST_IN_A_CHAT=LONGEST_IN_A_CHAT, root_from=root_from, **WORDING)
    return env
