"""The browser's one way into Python: a request in, an answer out, both JSON.

The manual's page on the architecture lists the fields of each.
"""

import json
from binascii import a2b_base64
from typing import Any

from macros import _links as links
from macros._edition import is_newer
from macros._widgets import sharing, widget_class
from macros._widgets.base import Widget
from macros._widgets.visit import File, Storage, Visit, apply
from rules_py.core import RuleError


class Reader:
    """One reader's visit, which lasts as long as the worker does."""

    def __init__(self, rule_texts: str = "{}") -> None:
        """`rule_texts` is the digest of each rule's text, as JSON."""
        self._rule_texts = json.loads(rule_texts)
        self._stored: dict[str, str] = {}

    def answer(self, request: str) -> str:
        asked = json.loads(request)
        apply(asked["stored"], to=self._stored)
        storage = Storage(self._stored, failing=asked["unsaved"])
        visit = Visit(
            asked["id"],
            asked["page"],
            asked["site"],
            asked["entropy"],
            asked["now"],
            storage,
            self._rule_texts,
        )
        widget = _restored(widget_class(asked["widget"])(visit, asked["setup"]), asked["state"])
        if asked["state"] is None:
            widget.resume()
        widget.review()
        widget = _after(asked["event"], widget)
        widget.review()
        if widget.notice and asked["event"]["action"] not in ("show", "open", "tick"):
            visit.effects["reveal"] = "notice"
        html = widget.html()
        answer = {"state": widget.state(), "html": html, "drawn": links.digest(html, 6), **visit.effects}
        return json.dumps(answer | ({"save": storage.writes} if storage.writes else {}))


def _restored(widget: Widget, state: str | None) -> Widget:
    if state is None:
        return widget
    kept = _afresh(widget)
    try:
        kept.restore(state)
    except (ValueError, LookupError, TypeError, AttributeError):
        widget.notice = (
            "warning",
            "What you had here could not be read back, so this is the book’s own example.",
        )
        return widget
    return kept


def _after(event: dict[str, Any], widget: Widget) -> Widget:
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
            return _restored(_afresh(widget), widget.before_link) if widget.before_link else widget
        if action == "change":
            for name, text in event["changes"].items():
                widget.change(name, text)
            return widget
        if action == "share":
            sharing.share(widget)
        elif action == "note":
            sharing.note_on(widget)
        elif action == "files":
            widget.on_files([File(file["name"], a2b_base64(file["data"])) for file in event["files"]])
        else:
            getattr(widget, f"on_{action.replace('-', '_')}")(value)
    except RuleError as error:
        widget.notice = ("error", str(error))
    return widget


def _open(fragment: str, widget: Widget, as_sent: bool) -> Widget:
    try:
        link = links.read(fragment)
        if is_newer(link.edition):
            widget.visit.effects["update"] = True
        theirs = sharing.opened(link, like=widget)
    except links.LinkError as error:
        if str(error) == links.NEWER:
            widget.visit.effects["update"] = True
        raise RuleError(f"{error} What is shown below did not come from the link.") from error
    # Whatever the reader was in the middle of can be had back.
    if as_sent:
        theirs.before_link = widget.before_link
    elif widget.values != _afresh(widget).values:
        widget.keep_for_undo()
        theirs.before_link = widget.before_link
    theirs.as_sent = True
    return theirs


def _afresh(widget: Widget) -> Widget:
    """The widget as the page set it up."""
    fresh = type(widget)(widget.visit, widget.setup)
    fresh.check()
    return fresh
