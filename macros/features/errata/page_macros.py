"""The errata in a page. They are drawn from the records, and from the rules as they stand."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from macros.features.errata.records import EditionRecord, RuleRecord, figures_of, records_as_played
from macros.features.errata.widget import IN_SETUP
from macros.features.lab.page_macros import lab_address
from macros.kit.for_features import UNRELEASED, WITHIN, numbers_of, top_of_page
from macros.kit.pages import Page, draw_widget
from macros.kit.pages.for_build import (
    box_title,
    digest_of_rule,
    paragraphs_of_rule,
    sections_of_book,
    unheard,
)
from rules_py.core import ENGLISH, Language, speaking, spoken


def record_of(
    page: Page, edition: str, language: Language, last: EditionRecord | None = None
) -> EditionRecord:
    """The book as it stands. Its digests have the kit's words in English, and its text in that language.

    A rule that is as it was in the `last` record keeps that text, so a change of language is no erratum.
    """
    book, rules = page.book, {}
    sections = sections_of_book(page) if page.sections is None else page.sections
    shown = sections if language == ENGLISH else None
    for id in (id for id in book.rules if id in sections):
        digest, then = digest_of_rule(sections[id]), last.rules.get(id) if last else None
        if then and then.digest == digest:
            text = then.text
        else:
            with speaking(language), unheard():
                shown = shown or sections | sections_of_book(page, language)
                text = paragraphs_of_rule(shown[id])
        rules[id] = RuleRecord(book.rules[id].title, digest, text)
    return EditionRecord(edition, rules, figures_of(book))


def _versions(each: Iterable[object]) -> dict[str, Any]:
    """The distinct versions of a rule or a figure, and which of them each edition has."""
    found = list(each)
    distinct = [version for place, version in enumerate(found) if version not in found[:place]]
    return {"versions": distinct, "in": [distinct.index(version) for version in found]}


def _said(record: EditionRecord, id: str) -> list[str] | None:
    """A heading's title leaves out its page's, so that a page which is renamed makes one change."""
    if not (rule := record.rules.get(id)):
        return None
    return [rule.title.rpartition(WITHIN)[2] if top_of_page(id) else rule.title, *map(box_title, rule.text)]


def changed_between(one: EditionRecord, other: EditionRecord) -> list[str]:
    """The ids of the rules that differ."""
    return [id for id in {**one.rules, **other.rules} if _said(one, id) != _said(other, id)]


def _history_of_rule(id: str, records: Sequence[EditionRecord]) -> dict[str, Any]:
    history = _versions(_said(record, id) for record in records)
    first, *later = history["versions"]
    if first is None and len(later) == 1 and history["in"] == sorted(history["in"]):
        del later[0][1:]  # one that has only ever been added is only ever named
    if top_of_page(id):
        history["title"] = next(each.rules[id].title for each in reversed(records) if id in each.rules)
    return history


def _history(page: Page, released: Sequence[EditionRecord], today: EditionRecord) -> dict[str, Any]:
    """Every rule and figure that has ever changed, edition by edition."""
    book = page.book
    is_released = bool(released) and numbers_of(released[-1].edition) == numbers_of(book.edition)
    records, today = list(released), today._replace(edition=UNRELEASED) if is_released else today
    reworded = [*(edition.reworded for edition in book.editions.released), book.editions.reworded]
    ids = dict.fromkeys(id for record in (today, *records) for id in record.rules)
    if not is_released or book.editions.today.figures or changed_between(records[-1], today):
        records.append(today)
    rules = {id: _history_of_rule(id, records) for id in ids}
    figures = {name: _versions(record.figures.get(name) for record in records) for name in book.options}
    return {
        "editions": [record.edition for record in records],
        "has_draft": records[-1] is today,
        "reworded": reworded,
        "rules": {id: history for id, history in rules.items() if history["versions"][1:]},
        "figures": {
            name: history | {"lab": _in_the_lab(page, name, history["versions"])}
            for name, history in figures.items()
            if history["versions"][1:]
        },
    }


def _in_the_lab(page: Page, name: str, settings: list[Any]) -> dict[str, str]:
    """For each two settings of a house rule, a link that compares them."""
    pairs = ((old, new) for old in settings for new in settings if old != new and None not in (old, new))
    return {f"{old} {new}": lab_address(page, name, old, new) for old, new in pairs}


def draw_errata(page: Page, released: Sequence[EditionRecord], today: EditionRecord, id: str = "") -> str:
    return draw_widget(page, "errata", id, **{IN_SETUP: _history(page, released, today)})


def errata(page: Page, id: str = "") -> str:
    book, records = page.book, records_as_played(page.book, page.docs_dir)
    language = spoken() if records else ENGLISH  # which is sooner, where no text will be shown
    return draw_errata(page, records, record_of(page, book.edition, language, *records[-1:]), id)


MACROS: dict[str, Callable[..., Any]] = {"errata": errata}
