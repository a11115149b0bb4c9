"""Writing a link to a widget from its inputs, and reading them back."""

from collections.abc import Iterable, Mapping
from typing import Any

from macros.kit._book import Book
from macros.kit._changes import FIGURES, choices_as_text, choices_in, options_of_widget, rules_in
from macros.kit._inputs import Choice, Number, Switch, shortened
from macros.kit._kept import Slot
from macros.kit._links import Link, LinkError, checksum
from macros.kit._rules_in_force import RulesInput
from macros.kit._templates import root_from
from rules_py.core import Option, RuleError, Rules, quoted, say

LINK_FROM = "link-from"
FOR_TABLE = "link-table"  # whose result it is and what it cost, which only the table reads
TO_SLOT = "link-slot"  # a state in this browser, which is all that such a link holds


def as_text(book: Book, widget: str, arguments: Mapping[str, object]) -> dict[str, str]:
    """A macro's arguments, as a widget's inputs write them."""
    inputs = book.inputs[widget]
    for name in arguments:
        if name not in inputs:
            raise RuleError(say("The {widget} widget has no input {name}.", widget=widget, name=quoted(name)))
    return {name: inputs[name].write(value) for name, value in arguments.items()}


def fragment_for(
    book: Book,
    widget: str,
    id: str,
    values: Mapping[str, Any],
    outcome: str,
    rules: Rules,
    options: Iterable[Option[Any]],
    source: str,
) -> str:
    # The author of a game.yml may change what an input starts at, so its links rely on no default.
    is_declared = book.contents.owners["widget"].get(widget) in book.contents.declarations
    always_said = (Number, Choice, Switch) if is_declared else ()
    inputs = {
        name: input.to_link(values[name])
        for name, input in book.inputs[widget].items()
        if input.shared
        and name in values
        and (values[name] != input.default or isinstance(input, always_said))
    }
    names = [option.name for option in options]
    stamp = book.editions.today.only(names)
    about = {
        "title": shortened(values.get("title", "")),
        LINK_FROM: source,
        FIGURES: choices_as_text(stamp.figures),
    }
    inputs |= {name: text for name, text in about.items() if text}
    changes = {name: str(value) for name, value in rules.changes.items() if name in names}
    return book.links.write(Link(id, widget, stamp.edition, checksum(outcome), inputs, changes))


def result_address(
    book: Book, widget: str, values: Mapping[str, Any], outcome: str, rules: Rules, source: str = "table"
) -> str:
    """A link, from the front page, to a result that was worked out elsewhere, in the widget that shows it."""
    (page, id), options = book.home(widget), options_of_widget(book, widget)
    return f"{page}#{fragment_for(book, widget, id, values, outcome, rules, options, source)}"


def try_address(book: Book, page: str, widget: str, /, **arguments: object) -> str:
    """The address, as seen from a page, that sets a widget up. It has no outcome and no house rules."""
    if widget not in book.widgets:
        raise RuleError(say("There is no widget called {name}.", name=quoted(widget)))
    if isinstance(title := arguments.get("title"), str):
        arguments["title"] = shortened(title)
    (home, id), inputs = book.home(widget), book.inputs[widget]
    texts = as_text(book, widget, arguments)
    written = {name: inputs[name].to_link(inputs[name].read(text)) for name, text in texts.items()}
    return f"{root_from(page)}{home}#{book.links.write(Link(id, widget, book.edition, '', written, {}))}"


def slot_address(book: Book, page: str, widget: str, slot: Slot) -> str:
    """The address, as seen from a page, at which a widget shows one of its states."""
    link = Link(slot.id, widget, book.edition, "", {TO_SLOT: slot.name}, {})
    return f"{root_from(page)}{slot.page}#{book.links.write(link)}"


def errata_address(book: Book, page: str, since: str) -> str:
    """Where a page can see what has changed since an edition, if the book has errata."""
    if "errata" not in book.contents.homes:
        return ""
    if release := book.editions.released_by(since):
        return try_address(book, page, "errata", older=release.name)
    return root_from(page) + book.home("errata")[0]


def values_in(book: Book, link: Link) -> dict[str, Any]:
    """Every input that a link can hold. What is only the reader's business is not for a link to set."""
    inputs = book.inputs[link.widget]
    values = {name: input.default for name, input in inputs.items() if input.shared}
    if unknown := link.inputs.keys() - {"title", LINK_FROM, FOR_TABLE, FIGURES, *values}:
        raise LinkError(say("It sets {name}, which this box does not have.", name=quoted(min(unknown))))
    values |= {name: inputs[name].from_link(text) for name, text in link.inputs.items() if name in inputs}
    for name in values if link.outcome else ():
        if isinstance(inputs[name], RulesInput):
            values[name] = rules_in(book, link._replace(rules=choices_in(link.inputs.get(name, ""))))
    return values
