"""A book with every feature in it. This runs at build time, and never goes to the browser."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from macros.features import declared
from macros.features.builder import page_macros as builder
from macros.features.errata import page_macros as errata
from macros.features.errata.records import EditionRecord
from macros.features.invitations.taking_part import CURRENT as TAKING_PART
from macros.features.lab import page_macros as lab
from macros.features.notes.notebook import BATCHES, NOTES
from macros.features.notes.people import ASKED_ABOUT
from macros.features.roller import page_macros as roller
from macros.features.table import page_macros as table
from macros.features.workbench import page_macros as workbench
from macros.kit import Book, BookError, Game
from macros.kit.for_features import RULES_KEY, escaped, load
from macros.kit.gathering import PAGE, gather_book
from macros.kit.pages import Page
from macros.kit.pages.for_build import digest_of_rule, page_with_macros, sections_of_book
from rules_py.core import spoken

_FEATURES = (
    "backup",
    "builder",
    "errata",
    "house_rules",
    "in_play",
    "invitations",
    "lab",
    "notes",
    "odds",
    "procedures",
    "prose",
    "roller",
    "rolling",
    "table",
    "workbench",
)
_WIDGETS = {
    "backup": "macros.features.backup.widget:Backup",
    "errata": "macros.features.errata.widget:Errata",
    "house-rules": "macros.features.house_rules.widget:HouseRulesWidget",
    "in-play": "macros.features.in_play.widget:InPlay",
    "invitation": "macros.features.invitations.widget:InvitationWidget",
    "lab": "macros.features.lab.widget:Lab",
    "margin": "macros.features.notes.margin:Margin",
    "notes": "macros.features.notes.widget:Notes",
    "odds": "macros.features.odds.widget:OddsWidget",
    "prose": "macros.features.prose.widget:Prose",
    "rolling": "macros.features.rolling.widget:Rolling",
    "table": "macros.features.table.widget:TableWidget",
    "workbench": "macros.features.workbench.widget:Workbench",
}
_RECORDS = (
    "macros.features.builder.shelf:CHARACTERS",
    "macros.features.in_play.widget:PLAYERS_LOG",
    "macros.features.table.log:TABLE_LOG",
    "macros.features.notes.notebook:NOTES",
    "macros.features.notes.notebook:SENT_WITH",
    "macros.features.notes.notebook:BATCHES",
    "macros.features.notes.notebook:CLEARED",
    "macros.features.notes.notebook:MARKS",
    "macros.features.notes.people:PEOPLE",
    "macros.features.notes.people:ASKED_ABOUT",
    "macros.features.invitations.drafts:HEADS",
    "macros.features.invitations.drafts:PARTS",
    "macros.features.invitations.taking_part:INVITED",
    "macros.features.invitations.taking_part:ANSWERS",
    "macros.features.invitations.taking_part:CURRENT",
    "macros.features.invitations.taking_part:OWN_RULES",
    "macros.features.invitations.taking_part:TESTER",
    "macros.features.invitations.taking_part:WRITER",
    "macros.features.workbench.drafts:PROGRAMS",
    "macros.kit.for_features:IN_FORCE",
    "macros.kit.for_features:EARLIER_RULES",
    "macros.kit.for_features:PACKS",
    "macros.kit.for_features:STATES",
)
# What a book has no use for unless a game gives it rules to carry out, by the name of each feature.
_FOR_A_GAME = {
    *("builder", "house_rules", "in_play", "lab", "odds"),
    *("procedures", "prose", "roller", "table", "workbench"),
}
KITS_WIDGETS = (*_WIDGETS, "builder", "sheet")
"""The names that nothing in a `game.yml` may take."""
_DECLARED = "macros.features.declared:game_from"
# The workshop comes on when the first is written, and for a reader who has anything under any of them.
WORKSHOP_KEYS = (TAKING_PART.place, NOTES.place, BATCHES.place)
_AT_HOME = (
    "table",
    "in-play",
    "lab",
    "house-rules",
    "invitation",
    "notes",
    "backup",
    "errata",
    "workbench",
    "rulings",
)


def open_book(edition: str, games: Sequence[str], homes: Mapping[str, str], link_words: str = "") -> Book:
    """The book that the settings of the plugin `rulebook` describe."""
    if unknown := homes.keys() - set(_AT_HOME):
        raise BookError(f"`homes` has {min(unknown)!r}. It may have: {', '.join(_AT_HOME)}.")
    homes = {name: escaped(home) for name, home in homes.items()}
    for name, home in homes.items():
        if not re.fullmatch(rf"{PAGE}(#[a-z0-9-]+)?", home):
            raise BookError(f"The home of {name} is {home!r}. Write page/#id, for that id in page.md.")
    if "invitation" in homes and "notes" not in homes:
        raise BookError("`homes` has invitation, so it needs notes too: answers are sent and gathered there.")
    return gather_book(
        edition,
        games,
        shared_widgets=_WIDGETS,
        template_packages={name: f"macros.features.{name}" for name in _FEATURES},
        homes=homes,
        records=_RECORDS,
        link_words=load(link_words).decode() if link_words else "",
    )


def _features_of(game: Game) -> set[str]:
    """Those that a declared game has a use for."""
    used = {*_FEATURES} - _FOR_A_GAME
    used |= {"roller", "procedures"} if game.widgets else set()
    used |= {"builder", "in_play", "procedures", "prose", "table"} if game.character else set()
    parts = {"house_rules": game.options, "lab": game.lab, "odds": game.odds}
    return used | {feature for feature, part in parts.items() if part}


def _of_features(game: Game, source: str) -> bool:
    """Whether `"module:NAME"` is the kit's, or is of a feature that a declared game has a use for."""
    return source.split(".")[2] not in _FOR_A_GAME - _features_of(game)


def shared_widgets_of(game: Game) -> dict[str, str]:
    # The margin needs the rest of invitations, but they have no page.
    return {
        name: each for name, each in _WIDGETS.items() if _of_features(game, each) and name != "invitation"
    }


def open_declared_book(
    edition: str, declaration: Mapping[str, Any], game: Game, homes: Mapping[str, str]
) -> Book:
    """A book of one game that is made from plain data, with only the features that `game` has a use for."""
    return gather_book(
        edition,
        [_DECLARED],
        declarations={_DECLARED: declaration},
        shared_widgets=shared_widgets_of(game),
        template_packages={name: f"macros.features.{name}" for name in sorted(_features_of(game))},
        homes={name: escaped(home) for name, home in {**declaration.get("homes", {}), **homes}.items()},
        records=[each for each in _RECORDS if _of_features(game, each)],
    )


def page_of(book: Book, docs_dir: str | Path, current_url: Callable[[], str]) -> Page:
    shared = builder.MACROS | errata.MACROS | lab.MACROS | roller.MACROS | table.MACROS | workbench.MACROS
    return page_with_macros(book, docs_dir, current_url, shared)


def rule_texts_of(book: Book, docs_dir: Path) -> dict[str, str]:
    sections = sections_of_book(page_of(book, docs_dir, str))
    return {rule: digest_of_rule(section) for rule, section in sections.items()}


def record_of_book(
    book: Book, docs_dir: Path, edition: str, last: EditionRecord | None = None
) -> EditionRecord:
    return errata.record_of(page_of(book, docs_dir, str), edition, spoken(), last)


def margin_html(book: Book, url: str) -> str:
    """The margin's HTML, which the theme puts on each page. It is empty until there is something to show."""
    return book.render(
        "notes/pages/margin.html", page=url, keys=(RULES_KEY, TAKING_PART.place, ASKED_ABOUT.place)
    )


def _modules_in(parts: Iterable[object]) -> set[str]:
    return {part.partition(":")[0] for part in parts if isinstance(part, str)}


def modules_of_game(book: Book, id: str) -> set[str]:
    """The modules of one game that the browser may be asked to import by name."""
    game = book.games[id]
    parts: list[object] = [book.contents.games[id], *(entry.widget for entry in game.widgets.values())]
    parts += [game.template_helpers, game.quoted_figures or None, game.character, game.sheet, game.table]
    parts += declared.modules_of(book.contents.declarations.get(id, {}))
    return _modules_in([*parts, *game.lab.values(), *game.odds.values()])


def modules_for_browser(book: Book) -> list[str]:
    """The modules that the browser may be asked to import by name. What they import must go with them."""
    shared = _modules_in(
        ["macros.kit.for_features", *book.contents.shared_widgets.values(), *book.contents.records]
    )
    return sorted(shared.union(*(modules_of_game(book, id) for id in book.games)))
