"""The browser's one way into Python: a request in, an answer out, both JSON.

The manual's page on the architecture lists the fields of each.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from macros.kit._book import Book
from macros.kit._headings import with_headings_in
from macros.kit._history import STEPS
from macros.kit._keeper import Keeper
from macros.kit._kept import STATES
from macros.kit._links import checksum
from macros.kit._older_states import take_up_link, take_up_state
from macros.kit._snapshots import per_tab, remembered
from macros.kit._storage import Storage, folder_of
from macros.kit._tab import Passing, Tab
from macros.kit._transaction import Event, after
from macros.kit._undoing import ways_back
from macros.kit._visit import Notice, Visit
from macros.kit._widget import Widget


def picture_digest(html: str) -> str:
    """By which the page knows that it already shows a picture."""
    return checksum(html, 6)


class Reader:
    """One reader's visit, which lasts as long as the worker does."""

    def __init__(self, book: Book, rule_texts: Mapping[str, str]) -> None:
        """`rule_texts` is the digest of each rule's text."""
        self._book, self._rule_texts, self._storage = book, rule_texts, Storage()

    def answer(self, request: str) -> str:
        asked = json.loads(request)
        self._storage.begin_answer(asked["stored"], failing=asked["unsaved"])
        try:
            return json.dumps(self._answer(asked))
        except BaseException:
            self._storage.drop_writes()
            raise

    def _answer(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        given = (asked[name] for name in ("widget", "id", "page", "site", "entropy", "now"))
        book, texts = self._book, self._rule_texts
        if headings := asked.get("headings"):
            book, more = with_headings_in(book, headings)
            texts = {**texts, **more}
        visit = Visit(book, *given, storage=self._storage, rule_texts=texts)  # type: ignore[misc]
        visit.borrowed_rules = asked.get("borrowed_rules")
        event, storage = asked["event"], self._storage
        tab = Tab.read(asked["state"] or "")
        keeper = Keeper(
            visit, asked["setup"], tab or Tab(visit.new_key("")), is_preview=asked.get("preview", False)
        )
        had_link = _begin(event, keeper)
        if not tab or event.get("arrived"):
            take_up_link(keeper)
        if not tab and asked["state"]:
            take_up_state(asked["state"], keeper)
        moved = storage.settle()

        widget = after(event, keeper)
        if had_link and "called" in event.get("changes", ()):  # its field stands beside the link
            visit.link = visit.site + widget.link_address()
        visit.link = visit.effects.copy or visit.link
        if (shared := visit.effects.share) and shared.words:
            visit.beside_link = len(f"{shared.words}\n{shared.link}") - len(visit.link)
        if visit.notice and event["action"] not in ("show", "open", "tick"):
            visit.effects.reveal = "notice"
        visit.ways_back = ways_back(keeper)
        html = _picture(widget, keeper)

        if keeper.slot == keeper.own:
            keeper.tab.chosen = per_tab(widget)
        passing = keeper.tab.passing
        passing.notice = visit.notice and visit.notice._replace(text=str(visit.notice.text))
        passing.link, passing.beside_link = visit.link, visit.beside_link
        passing.fleeting = remembered(widget, fleeting=True)
        answer: dict[str, Any] = {"state": keeper.tab.written(), "html": html, "drawn": picture_digest(html)}
        if writes := moved | storage.writes:
            is_work = widget.is_under_way() or any(
                folder_of(key) not in (STATES.place, STEPS) for key in writes
            )
            answer |= {"save": writes, "work": is_work}
        return answer | {"reads": sorted(storage.read)} | visit.effects.asked_for()


def _begin(event: Event, keeper: Keeper) -> bool:
    """Keep what was last said only for as long as it is true. It says whether a link was showing."""
    tab, visit, had_link = keeper.tab, keeper.visit, bool(keeper.tab.passing.link)
    if arrived := event.get("arrived"):
        tab.passing = Passing(fleeting=tab.passing.fleeting if keeper.kind.kept_in_tab else {})
        if arrived != "back" and not keeper.kind.starts_afresh:
            tab.slot, tab.chosen = None, {}
    elif event["action"] in ("show", "tick") and not event.get("changed"):
        visit.notice, visit.link = tab.passing.notice and Notice(*tab.passing.notice), tab.passing.link
        visit.beside_link = tab.passing.beside_link
    else:
        is_answer = event.get("value") in ("anyway", "skip")
        tab.passing = Passing(asked=tab.passing.asked * is_answer, fleeting=tab.passing.fleeting)
    return had_link


def _picture(widget: Widget, keeper: Keeper) -> str:
    """An error goes with its field. Only if one has just gone is the widget drawn a second time."""
    form = widget.form
    form.drawn.clear()
    html = widget.html()
    if not (gone := form.errors.keys() - form.drawn):
        return html
    form.forget_typing(*gone)
    if keeper.slot.key in keeper.visit.storage.writes:
        keeper.save(widget, keeper.slot)
    return widget.html()


def start_reading(book: str, rule_texts: str) -> Callable[[str], str]:
    """What the worker calls first, with JSON from the build. It gives the function that answers."""
    return Reader(Book.from_json(book), json.loads(rule_texts)).answer
