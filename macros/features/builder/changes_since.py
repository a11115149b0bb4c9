"""Telling a saved character which of the book's changes affect it."""

import json
from contextlib import suppress
from typing import Any

import macros.features.builder.shelf as shelf
from macros.features.builder.shelf import CHARACTERS
from macros.kit import Part, Visit
from macros.kit.for_features import Stamp, changed_figures, rewritten_rules
from rules_py.core import WatchedRules


def _key_beside(key: str) -> str:
    return f"last/edition/{key.removeprefix(shelf.FOLDER)}"


def note_edition(visit: Visit, key: str) -> None:
    """That character is up to date with today's book."""
    visit.storage.put(_key_beside(key), json.dumps(visit.book.editions.today))


def _edition_of(visit: Visit, key: str) -> Stamp:
    """One from a file, or from before this was kept, may be as old as the book."""
    with suppress(ValueError):
        match json.loads(visit.storage.get(_key_beside(key)) or ""):
            case [str(edition), dict(figures)]:
                return Stamp(edition, figures)
    return visit.book.editions.first


class ChangesSince(Part):
    def on_noted(self, key: str) -> None:
        if CHARACTERS.at(self.visit, key):
            note_edition(self.visit, key)

    def affecting(self, key: str) -> dict[str, Any] | None:
        """The figures that its sheet depends on, and any rule that it breaks, if they have changed."""
        book, stamp = self.visit.book, _edition_of(self.visit, key)
        if stamp == book.editions.today or not (who := CHARACTERS.at(self.visit, key)):
            return None
        watched = WatchedRules(self.rules)
        broken = dict.fromkeys(problem.rule for problem in who.problems(watched))
        who.tracks(watched)
        figures = changed_figures(book, stamp, watched.read, watched.changes)
        rules = set(rewritten_rules(book, stamp, broken, self.visit.rule_texts))
        rules -= {figure.option.rule for figure in figures}
        return {"since": stamp, "figures": figures, "rules": sorted(rules)} if figures or rules else None
