"""Compare any two editions, rule by rule."""

import json
from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from macros.features.errata.differences import Words, changed_paragraphs
from macros.kit import Phrase, Remembered, Text, Widget, say
from macros.kit.for_features import UNRELEASED, Stamp, top_of_page
from rules_py.core import Option, RuleError, quoted

IN_SETUP = "page-editions"

_KINDS = ("changed", "added", "removed", "reworded")
_AT_A_TIME = 100
_NO_HISTORY = '{"editions": [], "has_draft": false, "reworded": [], "rules": {}, "figures": {}}'


class FigureChange(NamedTuple):
    """A figure that differs between two editions. `old` or `new` is None in one that lacks it."""

    option: Option[Any]
    old: Any
    new: Any
    lab: str


class RuleChange(NamedTuple):
    """A rule that differs between two editions. `kind` is one of `_KINDS`."""

    id: str
    title: str
    kind: str
    old: list[str]
    new: list[str]
    figures: list[FigureChange]

    @property
    def paragraphs(self) -> list[list[Words]]:
        return changed_paragraphs(self.old, self.new)


def _by_page(added: list[RuleChange]) -> list[tuple[RuleChange, int]]:
    """A new page stands for all its headings, and comes with the number of them."""
    ids = {change.id for change in added}
    within = Counter(top if (top := top_of_page(id)) in ids else id for id in ids)
    return [(change, within[change.id] - 1) for change in added if change.id in within]


class Errata(Widget):
    heading = Phrase("What has changed")
    template = "errata/errata.html"

    starts_afresh = True

    older = Text(Phrase("From edition"))
    newer = Text(Phrase("To edition"))

    most = Remembered(_AT_A_TIME)  # of each kind of change that are shown

    @cached_property
    def history(self) -> dict[str, Any]:
        return json.loads(self.setup.get(IN_SETUP, _NO_HISTORY))  # type: ignore[no-any-return]

    def validate(self) -> None:
        for name in ("older", "newer"):
            with self.form.errors_beside(name):
                # A link to the draft outlives it, and then means the newest.
                if (edition := self.form.values[name]) not in ("", UNRELEASED, *self.history["editions"]):
                    raise RuleError(say("This book has no edition {edition}.", edition=quoted(edition)))

    def places(self) -> tuple[int, int]:
        """The places of the two editions, the older first. Left unchosen, they are the last two."""
        editions = self.history["editions"]
        newer = editions.index(self.newer) if self.newer in editions else len(editions) - 1
        older = editions.index(self.older) if self.older in editions else max(0, newer - 1)
        return min(older, newer), max(older, newer)

    def names(self) -> list[str]:
        return [self.history["editions"][place] for place in self.places() if self.history["editions"]]

    def changed(self, name: str) -> None:
        """When one edition is chosen, the other stays as it is shown."""
        if self.history["editions"] and not self.older:
            self.older = self.history["editions"][max(0, len(self.history["editions"]) - 2)]

    def on_more(self, _: str) -> None:
        self.most += _AT_A_TIME

    def values_for_link(self) -> dict[str, Any]:
        return dict(zip(("older", "newer"), self.names(), strict=False))

    def outcome(self) -> str:
        return "errata"

    def in_words(self) -> str:
        older, newer = (Stamp(name, {}).name for name in self.names() or [self.visit.book.edition] * 2)
        return say("What changed from edition {older} to {newer}", older=older, newer=newer)

    def _old_and_new(self, history: dict[str, Any]) -> tuple[Any, Any]:
        old, new = (history["versions"][history["in"][place]] for place in self.places())
        return old, new

    def _figures(self) -> list[FigureChange]:
        found = []
        for name, history in self.history["figures"].items():
            old, new = self._old_and_new(history)
            if old != new:
                lab = history["lab"].get(f"{old} {new}", "")
                found.append(FigureChange(self.visit.book.options[name], old, new, lab))
        return found

    def _is_only_reworded(self, id: str) -> bool:
        (older, newer), had = self.places(), self.history["rules"][id]["in"]
        steps = (place for place in range(older + 1, newer + 1) if had[place] != had[place - 1])
        return all(id in self.history["reworded"][place] for place in steps)

    def changes(self) -> list[RuleChange]:
        """Those with a changed figure come first, since they change results."""
        book, figures, found = self.visit.book, self._figures(), []
        for id in dict.fromkeys((*book.rules, *self.history["rules"])):
            history = self.history["rules"].get(id, {})
            old, new = self._old_and_new(history) if history else ([], [])
            own = [figure for figure in figures if figure.option.rule == id]
            if old == new and not own:
                continue
            kind = "added" if old is None and new else "removed" if new is None and old else "changed"
            if kind == "changed" and not own and self._is_only_reworded(id):
                kind = "reworded"
            title = history.get("title") or (new or old or [""])[0]
            title = title or (book.rules[id].title if id in book.rules else say("Making a character"))
            found.append(RuleChange(id, title, kind, old or [], new or [], [] if kind == "added" else own))
        return sorted(found, key=lambda change: not change.figures)

    def view(self) -> dict[str, Any]:
        editions = {name: name for name in self.history["editions"]}
        if self.history["has_draft"]:
            last = next(reversed(editions))
            editions[last] = (
                say("today’s draft") if last == UNRELEASED else say("{edition} (draft)", edition=last)
            )
        changes = self.changes()
        by_kind = {kind: [each for each in changes if each.kind == kind] for kind in _KINDS}
        return {"editions": editions, "shown": self.names(), **by_kind, "named": _by_page(by_kind["added"])}
