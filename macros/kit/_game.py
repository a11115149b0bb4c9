"""What a game tells the kit about itself."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from rules_py.core import Character, Option

Found = TypeVar("Found")


class BookError(ValueError):
    """A mistake in a book's text, or in one of its games."""


class GameError(BookError):
    """A mistake in one game's declaration, which is at `source`, as `"module:NAME"`."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(cause)
        self.source = source


# The classes of a game's parts stand above this module, so each is known here by what marks it out.


class IsWidget(Protocol):
    def outcome(self) -> str: ...


class IsSheet(Protocol):
    def entries(self) -> list[str]: ...


class IsTable(Protocol):
    out_words: ClassVar[str]


class IsComparison(Protocol):
    @property
    def words(self) -> str: ...


class IsOddsTable(Protocol):
    @property
    def across(self) -> str: ...


class Rule(NamedTuple):
    """A rule, to which the text, a widget and a note can all point.

    `page` is the address of the page that explains it, and `code` the functions that carry it out.

    One that has none must say that it is only `advice`. `anchor` is its heading's id, if that is not its own.
    """

    title: str
    page: str
    code: tuple[Callable[..., Any] | property, ...] = ()
    advice: bool = False
    anchor: str = ""


class WidgetEntry(NamedTuple):
    """A widget, and the page and id at which the rest of the book finds it, as in `rules/#roll`.

    The id is its macro's first argument, or else the widget's name.
    """

    widget: type[IsWidget] | str
    home: str = ""


class Font(NamedTuple):
    """A typeface.

    `file` is a `.woff2` in the game's package, or one of the kit's, as `@fontsource/…`.
    """

    family: str
    file: str
    weight: str = "700"


class Cover(NamedTuple):
    """The front of the game's PDF. `pieces` gives the cards or dice that lie on it."""

    blurb: str = ""
    imprint: str = ""
    pieces: Callable[[], Sequence[Markup]] = tuple
    file_name: str = ""


class Look(NamedTuple):
    """How a game's pages and PDF look. Give its parts by name. Its files are in the game's package."""

    colours: Mapping[str, tuple[str, str]] = {}
    """A pair of `#rrggbb`, for day and for night, under the name of any of the theme's colours."""
    font: Font | None = None
    """The face of its headings."""
    ornament: str = ""
    """An `.svg`, which stands under each title."""
    styles: tuple[str, ...] = ()
    """`.css` files for the site."""
    pdf_styles: tuple[str, ...] = ()
    """`.css` files for the PDF."""
    cover: Cover = Cover()
    """The front of the PDF."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game's whole declaration. Give its parts by name. Only the first four are required.

    A widget, character, sheet, table, comparison, table of odds, or set of figures or macros may be given as
    `"module:NAME"`. It is then imported only when it is wanted.
    """

    id: str
    """Small letters, digits and hyphens, as every id is. It is in each character's file."""
    title: str
    """The game's name, as readers see it."""
    package: str
    """Give `__name__`. The game's `templates/` and the files of its look are found there."""
    rules: Mapping[str, Rule]
    """By id. Each rule's page must call `rule(id)`."""
    folder: str = ""
    """The address under which its pages lie, such as `cups/`. Leave it out in a book of one game."""
    options: Sequence[Option[Any]] = ()
    """Its house rules."""
    widgets: Mapping[str, WidgetEntry] = field(default_factory=dict)
    """By name. Each becomes a macro, with `_` for `-`."""
    template_helpers: ModuleType | Mapping[str, Any] | str | None = None
    """Anything that its templates may get as `helpers("its-id")`."""
    page_macros: Mapping[str, Callable[..., Any]] | str | None = None
    """Macros of its own, by name."""
    page_figures: Mapping[str, Any] | str | None = None
    """Values that pages may quote, by name."""
    quoted_figures: str = ""
    """The module that holds any figures that are worked out for the text."""
    character: type[Character] | str | None = None
    """The class of its characters."""
    sheet: type[IsSheet] | str | None = None
    """A subclass of `Sheet`, if the plain one will not do."""
    builder: str = ""
    """The name of the widget that builds a character."""
    table: type[IsTable] | str | None = None
    """A subclass of `RollTable` or `GameTable`. Without one, the table only keeps tracks."""
    lab: Mapping[str, IsComparison | str] = field(default_factory=dict)
    """Each `Comparison`, by id."""
    odds: Mapping[str, IsOddsTable | str] = field(default_factory=dict)
    """Each `OddsTable`, by id."""
    look: Look = field(default_factory=Look)
    """Its colours, type and cover."""
    packages: Sequence[str] = ()
    """The pure-Python packages that it imports, and any that they import.

    Add them to `requirements.txt` too.
    """

    def __post_init__(self) -> None:
        vars(self).update(
            rules={id: rule._replace(page=escaped(rule.page)) for id, rule in self.rules.items()},
            widgets={name: each._replace(home=escaped(each.home)) for name, each in self.widgets.items()},
        )


def escaped(address: str) -> str:
    """As MkDocs writes it, so that a page may be named with accents and spaces."""
    return re.sub(r"[^\w/#%.~-]", lambda odd: f"%{odd[0].encode().hex('%').upper()}", address, flags=re.ASCII)


def load(part: object) -> Any:
    """A part of a declaration, imported now if it was given as `"module:NAME"` or as `"module"`."""
    if not isinstance(part, str):
        return part
    module, _, name = part.partition(":")
    found = import_module(module)
    if name and not hasattr(found, name):
        raise BookError(f"{part!r} cannot be loaded: {module} has no {name}.")
    return getattr(found, name) if name else found


def load_game(source: str, declaration: Mapping[str, Any] | None = None) -> Game:
    """`source` names the game itself, or the function that makes it from a declaration."""
    return load_value(source if declaration is None else load(source)(declaration), Game)


def load_value(part: object, kind: type[Found]) -> Found:
    if not isinstance(found := load(part), kind):
        raise BookError(f"{_named(part)} should be a {kind.__name__}.")
    return found


def load_class(part: object, base: type[Found]) -> type[Found]:
    if not (isinstance(found := load(part), type) and issubclass(found, base)):
        raise BookError(f"{_named(part)} should be a subclass of {base.__name__}.")
    return found


def _named(part: object) -> str:
    return part if isinstance(part, str) else getattr(part, "__name__", f"A {type(part).__name__}")
