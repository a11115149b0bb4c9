"""Everything that a page can call or quote: the kit's own, its features' and each game's."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from macros.kit import Book, BookError
from macros.kit.for_features import cards_in_text, load, suit_in_text
from macros.kit.pages._art_macros import drawing, emblem, handout
from macros.kit.pages._glossary import glossary, term
from macros.kit.pages._jinja import set_up_for_pages
from macros.kit.pages._page import Page
from macros.kit.pages._quoting import (
    as_first_released,
    as_printed,
    quoted_figure,
    quoted_percent,
    unless_changed,
)
from macros.kit.pages._rule_macros import addition, origins, ref, rule, rulings
from macros.kit.pages._untrue import carrying_on
from macros.kit.pages._widget_macros import draw_widget, try_link
from rules_py.core import Suit, as_cards, listed, rules_class

Macros = Mapping[str, Callable[..., Any]]

_KITS_OWN: Macros = {
    macro.__name__: macro
    for macro in (
        *(rule, ref, origins, rulings, addition, term, glossary, try_link),
        *(unless_changed, as_first_released),
    )
} | {"figure": quoted_figure}
_ART: Macros = {macro.__name__: macro for macro in (emblem, drawing, handout)}


def _widget_macro(name: str) -> Callable[..., str]:
    return lambda page, *id, **inputs: draw_widget(page, name, *id, **inputs)


def page_with_macros(
    book: Book, docs_dir: str | Path, current_url: Callable[[], str], shared: Macros
) -> Page:
    page = Page(book, Path(docs_dir), current_url)
    page.printing = as_printed
    set_up_for_pages(page.jinja)
    page.variables = {
        "edition": book.edition,
        "HouseRules": rules_class(book.options.values()),
        "percent": quoted_percent,
        "listed": listed,
        "cards": lambda cards: str(cards_in_text(as_cards(cards))),
        "suit": lambda name: str(suit_in_text(Suit(name))),
    }
    macros = {
        **_KITS_OWN,
        **_ART,
        **{name.replace("-", "_"): _widget_macro(name) for name in book.contents.shared_widgets},
        **shared,
    }
    for game in book.games.values():
        # A game's own macro may stand in for that of its widget.
        own = {name.replace("-", "_"): _widget_macro(name) for name in game.widgets} | dict(
            load(game.page_macros) or {}
        )
        figures = load(game.page_figures) or {}
        for name in (*own, *figures):
            if name in macros or name in page.variables or (name in own and name in figures):
                raise BookError(
                    f"The game {game.id} gives pages the name {name!r}, which is taken. Rename it."
                )
        macros |= own
        page.variables |= figures
    page.macros = {name: carrying_on(partial(macro, page)) for name, macro in macros.items()}
    return page
