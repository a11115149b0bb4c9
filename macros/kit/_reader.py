"""The browser's one way into Python: a request in, an answer out, both JSON.

The manual's page on the architecture lists the fields of each.
"""

import json
from binascii import a2b_base64
from collections.abc import Callable, Mapping
from typing import Any

from macros.kit._as_python import open_as_python
from macros.kit._book import Book
from macros.kit._links import LinkError, NewerLinkError, digest
from macros.kit._sharing import address_of, opened, pages_example, share, share_result, start_note
from macros.kit._state import read_state, write_state
from macros.kit._state_format_1 import migrated
from macros.kit._storage import Storage
from macros.kit._visit import Download, Effects, File, Visit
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
        self._began = 0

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
        visit.began = self._began = self._began or visit.now
        action = asked["event"]["action"]
        widget, last_drawn = _restored(visit, asked["setup"], asked["state"])
        widget.review()
        visit.effects = Effects()  # only what is asked for after the event still holds
        widget = _after(asked["event"], widget)
        widget.review()
        if widget.notice and action not in ("show", "open", "tick"):
            visit.effects.reveal = "notice"
        html = _true_picture(widget, last_drawn if action == "show" else "")
        drawn = picture_digest(html)
        return {
            "state": write_state(widget, drawn),
            "html": html,
            "drawn": drawn,
            **visit.effects.asked_for(),
        }


def _true_picture(widget: Widget, last_drawn: str) -> str:
    """Drawn again without any error whose field has gone, or any message about how things no longer stand."""
    html, form = widget.html(), widget.form
    hidden = [name for name in form.errors if f'name="{name}"' not in html]
    has_message = bool(widget.link or widget.notice) and not widget.as_sent
    is_outdated = has_message and last_drawn not in ("", picture_digest(html))
    if is_outdated:
        widget.notice, widget.link = None, ""
    form.forget_typing(*hidden)
    return widget.html() if hidden or is_outdated else html


def start_reading(book: str, rule_texts: str) -> Callable[[str], str]:
    """What the worker calls first, with JSON from the build. It gives the function that answers."""
    return Reader(Book.from_json(book), json.loads(rule_texts)).answer


def _restored(visit: Visit, setup: Mapping[str, str], state: str | None) -> tuple[Widget, str]:
    """And the digest of the picture that it last drew."""
    kind = visit.book.widgets[visit.widget]
    widget = kind(visit, setup)
    if state is None:
        widget.resume()
        return widget, ""
    try:
        kept = json.loads(state)
        read_state(widget, kept if "format" in kept else migrated(kept, widget))
        return widget, kept.get("drawn", "")
    except (ValueError, LookupError, TypeError, AttributeError):
        widget = kind(visit, setup)
        widget.notice = Notice(
            "warning", "What you had here could not be read back, so this is the book’s own example."
        )
    return widget, ""


def _after(event: Mapping[str, Any], widget: Widget) -> Widget:
    action, value = event["action"], event.get("value", "")
    if action == "show":
        return widget
    widget.visit.was_as_sent = widget.as_sent
    had_link = bool(widget.link)
    if action != "tick":  # which is the widget's own doing, and not the reader's
        widget.as_sent, widget.notice, widget.link = False, None, ""
        widget.undo_in_view, widget.form.being_typed = False, ""
    try:
        if action == "open":
            return _open(value, widget)
        if action == "change":
            for name, text in event["changes"].items():
                _change(widget, name, text, is_whole=not event.get("typing"))
            if had_link and "called" in event["changes"]:  # its field stands beside the link
                widget.link = widget.visit.site + address_of(widget)
        elif action == "share":
            share(widget)
        elif action == "share-result":
            share_result(widget)
        elif action == "save-link":
            widget.visit.effects.download = Download(
                "link.txt", widget.visit.site + address_of(widget), "text/plain"
            )
        elif action == "note":
            start_note(widget)
        elif action == "as-python":
            open_as_python(widget)
        elif action == "files":
            _handler(widget, action)(
                [File(file["name"], a2b_base64(file["data"])) for file in event["files"]]
            )
        else:
            _handler(widget, action)(value)
    except RuleError as error:
        widget.notice = Notice("error", str(error))
    return widget


def _change(widget: Widget, name: str, text: str, *, is_whole: bool) -> None:
    widget.form.being_typed = "" if is_whole else name
    if not is_whole and widget.form.must_wait(name):
        widget.form.typed[name] = text
    elif name == "called":
        widget.form.enter(name, text)
    else:
        widget.change(name, text)


def _handler(widget: Widget, action: str) -> Any:
    """The widget's own method for an action, or else the first of its parts'."""
    method = f"on_{action.replace('-', '_')}"
    for holder in (widget, *widget.parts):
        if hasattr(holder, method):
            return getattr(holder, method)
    raise AttributeError(f"{type(widget).__name__} has no method {method} for its button {action!r}.")


def _open(fragment: str, widget: Widget) -> Widget:
    visit = widget.visit
    try:
        link = visit.book.links.read(fragment)
        visit.effects.update = visit.book.is_older_than(link.edition)
        theirs = opened(link, like=widget)
    except LinkError as error:
        visit.effects.update |= isinstance(error, NewerLinkError)
        raise RuleError(f"{error} What is shown below did not come from the link.") from error
    # Whatever the reader was in the middle of can be had back.
    if not visit.was_as_sent and widget.form.values != pages_example(widget).form.values:
        widget.undo.keep("close-link", state=True)
        if widget.is_under_way() and theirs.notice:
            said = f"{theirs.notice.text} The one that you had under way is put aside."
            theirs.notice = theirs.notice._replace(text=said)
    theirs.undo.steps, theirs.as_sent = widget.undo.steps, True
    return theirs
