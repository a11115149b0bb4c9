"""What has changed in the book since a note was written."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from macros.features.notes.note import Note
from macros.kit import Book
from macros.kit.for_features import Stamp, changed_figures, links_in, options_of_widget
from rules_py.core import Option, RuleError


def text_has_changed(book: Book, rule: str, digest: str, texts: Mapping[str, str]) -> bool:
    """Whether a rule has changed in more than its wording. `texts` has today's digest of each rule's text."""
    return bool(digest) and digest not in book.editions.wordings_of(rule, texts.get(rule, ""))


def _may_have_used(book: Book, note: Note) -> Iterable[Option[Any]]:
    """The house rules that a note which lists none may have used: its widget's, or else its rule's."""
    with suppress(RuleError):
        for fragment in links_in(note.link):
            return options_of_widget(book, book.links.read(fragment).widget)
    return book.options_of([note.rule]) if note.rule in book.rules else ()


def figures_changed(book: Book, note: Note) -> str:
    """A sentence for each figure that has changed since a note, unless its house rules replaced that."""
    stamp = Stamp(note.edition, note.figures or {})
    if note.figures is not None:
        used: Iterable[Option[Any]] = (book.options[name] for name in note.figures if name in book.options)
    elif note.edition and book.editions.figures_under(stamp):
        used = _may_have_used(book, note)
    else:
        return ""
    return " ".join(map(str, changed_figures(book, stamp, used, note.house_rules)))
