"""Turning a widget into a link, and a link back into a widget."""

import json

from macros import _links as links
from macros._edition import EDITION, is_newer
from macros._links import Link, LinkError
from macros._rules import root_from
from macros._widgets import HOMES, widget_class
from macros._widgets.base import Widget
from macros._widgets.inputs import shortened
from macros._widgets.visit import Visit
from rules_py import HouseRules
from rules_py.core import RuleError


def fragment_of(widget: Widget) -> str:
    unshared, values = widget.unshared(), widget.values | widget.for_link()
    inputs = {
        name: field.to_link(values[name])
        for name, field in widget.inputs.items()
        if field.shared and name not in unshared and values[name] != field.default
    }
    rules = {name: str(value) for name, value in widget.rules.changes.items() if name in widget.house_rules}
    return links.write(
        Link(widget.visit.id, widget.name, EDITION, links.digest(widget.outcome()), inputs, rules)
    )


def address_of(widget: Widget) -> str:
    """Its link, counted from the book's front page."""
    return f"{widget.visit.page}#{fragment_of(widget)}"


def share(widget: Widget) -> None:
    if widget.errors:
        raise RuleError("Mend the marked field first, so that the link shows what you mean.")
    widget.link = widget.visit.site + address_of(widget)
    widget.visit.effects["copy"] = widget.link


def note_on(widget: Widget) -> None:
    """Open the slip in the margin, for a note on what this widget shows."""
    seen = json.dumps([widget.about, address_of(widget), widget.rules.changes])
    widget.visit.effects["hand"] = {"to": "margin", "action": "write-about", "value": seen}


def at_home(name: str, rules: HouseRules | None, /, **arguments: object) -> Widget:
    """A widget in the place where the rest of the book finds it."""
    (home, id), kind = HOMES[name], widget_class(name)
    widget = kind(Visit(id, home), kind.setup_from(arguments))
    widget.own_rules = rules
    widget.check()
    return widget


def sent_address(name: str, page: str, rules: HouseRules, /, **arguments: object) -> str:
    """The address, as seen from a page, of a widget at home that shows just this, under just these rules."""
    return root_from(page) + address_of(at_home(name, rules, **arguments))


def setting_up(name: str, id: str, /, **arguments: object) -> str:
    """The fragment with which the book itself sets a widget up. It has no outcome and no house rules."""
    kind = widget_class(name)
    widget = kind(Visit(id, ""), kind.setup_from(arguments))
    inputs = {input: kind.inputs[input].to_link(widget.values[input]) for input in arguments}
    return links.write(Link(id, name, EDITION, "", inputs, {}))


def try_address(name: str, page: str, /, **arguments: object) -> str:
    """The address, as seen from a page, that sets up a widget where it is at home."""
    home, id = HOMES[name]
    if isinstance(title := arguments.get("title"), str):
        arguments["title"] = shortened(title)
    return f"{root_from(page)}{home}#{setting_up(name, id, **arguments)}"


def opened(link: Link, like: Widget) -> Widget:
    """A new widget, in the place of `like`, that shows what the link holds."""
    newer = is_newer(link.edition)
    if (link.id, link.widget) != (like.visit.id, like.name):
        raise LinkError(links.NEWER if newer else "This link is for something that is not on this page.")
    try:
        widget = _filled(link, type(like)(like.visit, like.setup))
        same = links.digest(widget.outcome()) == link.outcome
    except RuleError as error:
        raise LinkError(links.NEWER if newer else links.DAMAGED) from error

    if not link.outcome:
        widget.notice = ("info", "Set up and ready.")
    elif same:
        widget.notice = ("info", "You are seeing what the sender saw.")
    else:
        widget.notice = (
            "warning",
            f"The result here differs from what the sender saw. Their book was edition {link.edition[:20]}, "
            f"and a rule is not the same in this one, {EDITION}.",
        )
    return widget


def _filled(link: Link, widget: Widget) -> Widget:
    # What is only the reader's business, such as where a character is saved, is not for a link to set.
    if not link.inputs.keys() <= {"title", *(name for name, field in widget.inputs.items() if field.shared)}:
        raise LinkError(links.DAMAGED)
    for name, field in widget.inputs.items():
        if name in link.inputs:
            widget.set(name, field.from_link(link.inputs[name]))
        elif field.shared:
            widget.set(name, field.default)
    if link.outcome:
        widget.own_rules, widget.senders_rules = HouseRules(**link.rules), True
        widget.arrive()
    else:
        widget.begin()
    widget.check()
    if widget.errors:
        raise LinkError(links.DAMAGED)
    return widget
