"""A copy of the book in which a designer has changed things, and released editions."""

from macros.features.errata.records import FOLDER, EditionRecord, RuleRecord, figures_of, with_editions
from macros.kit import Book
from tests.player import BOOK

TODAY = "as-today"  # the digest of every rule's text, to a Player


def book_after(folder, edition, released, wording_only=""):
    """`released` has what was different in each edition: figures, and rules' texts under their ids."""
    (folder / FOLDER).mkdir(parents=True, exist_ok=True)
    for name, differences in released.items():
        figures = figures_of(BOOK) | {key: value for key, value in differences.items() if key in BOOK.options}
        rules = {
            id: RuleRecord(rule.title, differences.get(id, TODAY), [differences.get(id, TODAY)])
            for id, rule in BOOK.rules.items()
        }
        (folder / FOLDER / f"{name}.json").write_text(
            EditionRecord(name, rules, figures).file(), encoding="utf-8"
        )
    (folder / FOLDER / "wording-only.yml").write_text(wording_only)
    return with_editions(Book(BOOK.contents._replace(edition=edition)), folder)
