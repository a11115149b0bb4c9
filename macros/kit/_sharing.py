"""Turning a widget into a link, and a link back into a widget."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from macros.kit._book import Book
from macros.kit._changes import (
    FIGURES,
    books_figures,
    choices_as_text,
    choices_in,
    options_of_widget,
    rewritten_rules,
    rules_in,
    stamp_of,
)
from macros.kit._inputs import shortened
from macros.kit._links import Link, LinkError, NewerLinkError, digest
from macros.kit._rules_in_force import RulesInput
from macros.kit._state import restore, snapshot
from macros.kit._templates import root_from
from macros.kit._visit import Effects, ForwardedEvent, Share
from macros.kit._widget import Notice, Widget
from rules_py.core import Option, RuleError, Rules, WatchedRules, listed, quoted

LINK_FROM = "link-from"
FOR_TABLE = "link-table"  # whose result it is and what it cost, which only the table reads
_GREETINGS = {
    "": "You are seeing what the sender saw.",
    "book": "Set up and ready.",
    "table": "This is from a table’s log, just as it fell.",
}


class OnScreen(NamedTuple):
    """What a note may be about: some rules, a link from the book's front page, and the house rules.

    `figures` has the book's own setting of each other figure that went into it.
    """

    about: tuple[str, ...]
    link: str
    house_rules: Mapping[str, str | int]
    figures: Mapping[str, str] | None = None


def as_text(book: Book, widget: str, arguments: Mapping[str, object]) -> dict[str, str]:
    """A macro's arguments, as a widget's inputs write them."""
    inputs = book.inputs[widget]
    for name in arguments:
        if name not in inputs:
            raise RuleError(f"The {widget} widget has no input {quoted(name)}.")
    return {name: inputs[name].write(value) for name, value in arguments.items()}


def _link(
    book: Book,
    widget: str,
    id: str,
    values: Mapping[str, Any],
    outcome: str,
    rules: Rules,
    options: Iterable[Option[Any]],
    source: str,
) -> str:
    inputs = {
        name: input.to_link(values[name])
        for name, input in book.inputs[widget].items()
        if input.shared and values.get(name, input.default) != input.default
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
    return book.links.write(Link(id, widget, stamp.edition, digest(outcome), inputs, changes))


def address_of(widget: Widget, source: str = "") -> str:
    """Its link, counted from the book's front page. `source` is `book` or `table` if nobody is sending it."""
    visit, options = widget.visit, widget.house_rules.options
    values = widget.values_for_link() | {"title": widget.headline.for_link()}
    fragment = _link(
        visit.book, visit.widget, visit.id, values, widget.outcome(), widget.rules, options, source
    )
    return f"{visit.page}#{fragment}"


def result_address(
    book: Book, widget: str, values: Mapping[str, Any], outcome: str, rules: Rules, source: str = "table"
) -> str:
    """A link, from the front page, to a result that was worked out elsewhere, in the widget that shows it."""
    (page, id), options = book.home(widget), options_of_widget(book, widget)
    return f"{page}#{_link(book, widget, id, values, outcome, rules, options, source)}"


def try_address(book: Book, page: str, widget: str, /, **arguments: object) -> str:
    """The address, as seen from a page, that sets a widget up. It has no outcome and no house rules."""
    if widget not in book.widgets:
        raise RuleError(f"There is no widget called {quoted(widget)}.")
    if isinstance(title := arguments.get("title"), str):
        arguments["title"] = shortened(title)
    (home, id), inputs = book.home(widget), book.inputs[widget]
    texts = as_text(book, widget, arguments)
    written = {name: inputs[name].to_link(inputs[name].read(text)) for name, text in texts.items()}
    return f"{root_from(page)}{home}#{book.links.write(Link(id, widget, book.edition, '', written, {}))}"


def values_in(book: Book, link: Link) -> dict[str, Any]:
    """Every input that a link can hold. What is only the reader's business is not for a link to set."""
    inputs = book.inputs[link.widget]
    values = {name: input.default for name, input in inputs.items() if input.shared}
    if unknown := link.inputs.keys() - {"title", LINK_FROM, FOR_TABLE, FIGURES, *values}:
        raise LinkError(f"It sets {quoted(min(unknown))}, which this box does not have.")
    values |= {name: inputs[name].from_link(text) for name, text in link.inputs.items() if name in inputs}
    for name in values if link.outcome else ():
        if isinstance(inputs[name], RulesInput):
            values[name] = rules_in(book, link._replace(rules=choices_in(link.inputs.get(name, ""))))
    return values


def share(widget: Widget) -> None:
    widget.form.refuse_errors(so_that="the link shows what you mean")
    widget.link = widget.visit.effects.copy = widget.visit.site + address_of(widget)


def share_result(widget: Widget) -> None:
    share(widget)
    widget.visit.effects.share = Share(widget.in_words(), widget.link)


def _figures_used(widget: Widget) -> dict[str, str]:
    """Its result is worked out again in a new widget, which has nothing cached."""
    again = type(widget)(replace(widget.visit, effects=Effects()), widget.setup)
    restore(again, snapshot(widget))
    again.house_rules.watched = watched = WatchedRules(widget.rules)
    again.review()
    again.outcome()
    return books_figures(watched.read, watched)


def start_note(widget: Widget) -> None:
    """Open the slip in the margin, for a note on what this widget shows."""
    # The rule that this page explains is the likeliest.
    about = sorted(widget.about, key=lambda rule: widget.visit.book.rules[rule].page != widget.visit.page)
    seen = OnScreen(tuple(about), address_of(widget), widget.rules.changes, _figures_used(widget))
    widget.visit.effects.forward_event = ForwardedEvent("margin", "write-about", json.dumps(seen))


def pages_example(widget: Widget) -> Widget:
    """A widget in its place, just as the page sets it up. What that one asks of the browser is dropped."""
    example = type(widget)(replace(widget.visit, effects=Effects()), widget.setup)
    example.review()
    return example


def opened(link: Link, like: Widget) -> Widget:
    """A new widget, in the place of `like`, that shows what the link holds."""
    visit = like.visit
    newer = visit.book.is_older_than(link.edition)
    if (link.id, link.widget) != (visit.id, visit.widget):
        raise NewerLinkError if newer else LinkError("This link is for something that is not on this page.")
    try:
        widget = _filled(link, _successor(like))
        # A set of house rules has no result, and which of them are changes depends on the edition.
        same = widget.saves_house_rules or digest(widget.outcome()) == link.outcome
    except RuleError as error:
        refusal = LinkError(f"This link arrived whole, but the book cannot use it. {error}")
        raise NewerLinkError if newer else refusal from error

    widget.link_from = link.inputs[LINK_FROM] if link.inputs.get(LINK_FROM) in _GREETINGS else ""
    if not link.outcome:
        widget.notice = widget.notice or Notice("info", _GREETINGS["book"])
    elif same:
        under = f" It keeps the figures of edition {stamp_of(link).name}." * bool(
            widget.house_rules.old_figures()
        )
        widget.notice = Notice("info", _GREETINGS[widget.link_from] + under)
    else:
        widget.notice = _result_differs(link, widget)
    return widget


def _successor(before: Widget) -> Widget:
    widget = type(before)(before.visit, before.setup)
    earlier = {type(part): part for part in before.parts}
    for part in widget.parts:
        if type(part) in earlier:
            part.take_over_from(earlier[type(part)])
    return widget


def _result_differs(link: Link, widget: Widget) -> Notice:
    book, stamp = widget.visit.book, stamp_of(link)
    concerned = dict.fromkeys(rule for rule in (*widget.about, *widget.followed()) if rule in book.rules)
    rewritten = rewritten_rules(book, stamp, concerned, widget.visit.rule_texts)
    titles = [f"“{book.rules[rule].title}”" for rule in rewritten or widget.about[:1]]
    what = f"{listed(titles, 'and')} {'are' if titles[1:] else 'is'}" if titles else "a rule is"
    guess = "probably " if titles and not rewritten else ""
    return Notice(
        "warning",
        f"The result here differs from what the sender saw. Their book was edition {stamp.name}, "
        f"and {what} {guess}not the same in this one, {book.edition}.",
        errata_since=stamp.edition,
    )


def errata_address(book: Book, page: str, since: str) -> str:
    """Where a page can see what has changed since an edition, if the book has errata."""
    if "errata" not in book.contents.homes:
        return ""
    if release := book.editions.released_by(since):
        return try_address(book, page, "errata", older=release.name)
    return root_from(page) + book.home("errata")[0]


def _filled(link: Link, widget: Widget) -> Widget:
    if "title" not in link.inputs:  # the page's title is about the page's example
        widget.headline.titled_subject = pages_example(widget).subject()
    for name, value in values_in(widget.visit.book, link).items():
        widget.form.set(name, value)
    widget.set_by_link = tuple(link.inputs)
    widget.following.let_go()
    if link.outcome:
        widget.house_rules.hold_senders(link)
        widget.arrive()
    else:
        widget.begin()
    widget.review()
    for error in widget.form.errors.values():
        raise LinkError(error)
    return widget
