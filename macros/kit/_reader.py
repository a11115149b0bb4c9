"""The browser's one way into Python: a request in, an answer out, both JSON.

The manual's page on the architecture lists the fields of each.
"""

import json
from binascii import a2b_base64
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from macros.kit._book import Book
from macros.kit._links import LinkError, NewerLinkError, digest
from macros.kit._sharing import opened, share, start_note
from macros.kit._state import read_state, write_state
from macros.kit._state_format_1 import migrated
from macros.kit._storage import Storage
from macros.kit._visit import Effects, File, Visit
from macros.kit._widget import Notice, Widget
from rules_py.core import RuleError


def picture_digest(html: str) -> str:
    """By which the page knows that it already shows a picture."""
    return digest(html, 6)


class Reader:
    """One reader's visit, which lasts as long as the worker does."""

    def __init__(self, book: Book, rule_texts: Mapping[str, str]) -> None:
        """`rule_texts` is the digest of each rule's text."""
        self._book, self._rule_texts, self._storage = book, rule_texts, Storage()

    def answer(self, request: str) -> str:
        asked = json.loads(request)
        self._storage.begin_answer(asked["stored"], failing=asked["unsaved"])
        try:
            answer = self._answer(asked)
        except BaseException:
            self._storage.drop_writes()
            raise
        return json.dumps(answer | ({"save": self._storage.writes} if self._storage.writes else {}))

    def _answer(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        given = (asked[name] for name in ("widget", "id", "page", "site", "entropy", "now"))
        visit = Visit(self._book, *given, storage=self._storage, rule_texts=self._rule_texts)  # type: ignore[misc]
        widget = _restored(visit, asked["setup"], asked["state"])
        widget.review()
        visit.effects = Effects()  # only what is asked for after the event still holds
        widget = _after(asked["event"], widget)
        widget.review()
        if widget.notice and asked["event"]["action"] not in ("show", "open", "tick"):
            visit.effects.reveal = "notice"
        html = widget.html()
        return {
            "state": write_state(widget),
            "html": html,
            "drawn": picture_digest(html),
            **visit.effects.asked_for(),
        }


def start_reading(book: str, rule_texts: str) -> Callable[[str], str]:
    """What the worker calls first, with JSON from the build. It gives the function that answers."""
    return Reader(Book.from_json(book), json.loads(rule_texts)).answer


def _restored(visit: Visit, setup: Mapping[str, str], state: str | None) -> Widget:
    kind = visit.book.widgets[visit.widget]
    widget = kind(visit, setup)
    if state is None:
        widget.resume()
        return widget
    try:
        kept = json.loads(state)
        read_state(widget, kept if "format" in kept else migrated(kept, widget))
    except (ValueError, LookupError, TypeError, AttributeError):
        widget = kind(visit, setup)
        widget.notice = Notice(
            "warning", "What you had here could not be read back, so this is the book’s own example."
        )
    return widget


def _after(event: Mapping[str, Any], widget: Widget) -> Widget:
    action, value = event["action"], event.get("value", "")
    if action == "show":
        return widget
    as_sent = widget.as_sent
    if action != "tick":  # which is the widget's own doing, and not the reader's
        widget.as_sent, widget.notice, widget.link = False, None, ""
    try:
        if action == "open":
            return _open(value, widget, as_sent)
        if action == "close-link":
            widget.undo.take_back(action)
        elif action == "change":
            for name, text in event["changes"].items():
                widget.change(name, text)
        elif action == "share":
            share(widget)
        elif action == "note":
            start_note(widget)
        elif action == "files":
            _handler(widget, action)(
                [File(file["name"], a2b_base64(file["data"])) for file in event["files"]]
            )
        else:
            _handler(widget, action)(value)
    except RuleError as error:
        widget.notice = Notice("error", str(error))
    return widget


def _handler(widget: Widget, action: str) -> Any:
    """The widget's own method for an action, or else the first of its parts'."""
    method = f"on_{action.replace('-', '_')}"
    for holder in (widget, *widget.parts):
        if hasattr(holder, method):
            return getattr(holder, method)
    raise AttributeError(f"{type(widget).__name__} has no method {method} for its button {action!r}.")


def _open(fragment: str, widget: Widget, as_sent: bool) -> Widget:
    visit = widget.visit
    try:
        link = visit.book.links.read(fragment)
        visit.effects.update = visit.book.is_older_than(link.edition)
        theirs = opened(link, like=widget)
    except LinkError as error:
        visit.effects.update |= isinstance(error, NewerLinkError)
        raise RuleError(f"{error} What is shown below did not come from the link.") from error
    # Whatever the reader was in the middle of can be had back.
    if not as_sent:
        widget.undo.forget("close-link")
        if not _is_as_set_up(widget):
            widget.undo.keep("close-link", state=True)
    theirs.undo.steps, theirs.as_sent = widget.undo.steps, True
    return theirs


def _is_as_set_up(widget: Widget) -> bool:
    fresh = type(widget)(replace(widget.visit, effects=Effects()), widget.setup)
    fresh.review()
    return fresh.form.values == widget.form.values
