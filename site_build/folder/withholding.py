"""Keeping out of a folder's errata whatever was released, and has since been made a draft or a comment."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from unicodedata import normalize

from macros.features.errata.records import EditionRecord, RuleRecord
from macros.kit.for_features import WITHIN, top_of_page
from site_build.folder.headings import id_of_page
from site_build.plain import Folder
from site_build.plain.names import is_markdown

_RUN = 12  # so many letters in a row are taken to be the same words
_RUNS_SOUGHT_IN_DRAFTS = 4
_READ_OF_A_DRAFT = 2_000_000


def _letters(text: str) -> str:
    """Without spaces and punctuation, in which a page's source differs from its text."""
    return re.sub(r"[\W_]+", "", normalize("NFC", text).casefold())


def _runs(paragraph: str) -> list[str]:
    letters = _letters(paragraph)
    return [letters[start : start + _RUN] for start in range(max(1, len(letters) - _RUN + 1)) if letters]


def _name(rule: RuleRecord) -> str:
    return rule.title.rpartition(WITHIN)[2]


def _letters_of_drafts(folder: Folder) -> str:
    found = []
    for path in (folder.root / each.file for each in folder.left_out if is_markdown(each.file)):
        if not path.is_symlink() and os.access(path, os.R_OK):
            with path.open(encoding="utf-8", errors="replace") as file:
                found.append(_letters(file.read(_READ_OF_A_DRAFT)))
    return " ".join(found)


def without_hidden_words(
    released: Sequence[EditionRecord], today: EditionRecord, folder: Folder
) -> list[EditionRecord]:
    """Of a page that has gone there is left only its title, and of one that is now a draft, nothing.

    On any other, a paragraph goes if words of it that the page no longer shows are in its source or a draft.
    It then goes from every page that had it, since one may have embedded another.
    """
    paths = {id_of_page(path): path for path in folder.pages}
    drafts = {id_of_page(each.file) for each in folder.left_out}
    shown: dict[str, list[str]] = {page: [] for page in paths}
    for id, rule in today.rules.items():
        shown.setdefault(top_of_page(id), []).extend((_name(rule), *rule.text))
    in_drafts = cache(lambda: _letters_of_drafts(folder))
    letters_of = cache(lambda page: (_letters(folder.text(paths[page])), _letters(" ".join(shown[page]))))

    @cache
    def is_hidden_on(page: str, paragraph: str) -> bool:
        if page not in paths:
            return bool(page)
        source, published = letters_of(page)
        runs = [run for run in _runs(paragraph) if run not in published]
        sought = runs[:: len(runs) // _RUNS_SOUGHT_IN_DRAFTS + 1]
        return any(run in source for run in runs) or 2 * sum(run in in_drafts() for run in sought) > len(
            sought
        )

    # By a paragraph, or by a heading's words and its text's digest.
    pages_with = defaultdict[tuple[str, str], set[str]](set)
    for record in released:
        for id, rule in record.rules.items():
            for key in ((_name(rule), rule.digest), *((each, "") for each in rule.text)):
                pages_with[key].add(top_of_page(id))

    def is_hidden(words: str, digest: str = "") -> bool:
        return any(is_hidden_on(page, words) for page in pages_with[words, digest])

    def kept(id: str, rule: RuleRecord) -> RuleRecord | None:
        page, now = top_of_page(id), today.rules.get(id)
        if not page:  # it is of game.yml, all of which is published
            return rule
        if page not in paths:
            return rule._replace(text=[]) if id == page and page not in drafts else None
        still = set(now.text) if now else ()
        text = [each for each in rule.text if each in still or not is_hidden(each)]
        is_title_hidden = not (now and now.title == rule.title) and is_hidden(_name(rule), rule.digest)
        if not now and (is_title_hidden or len(text) < len(rule.text)):
            return None
        return rule._replace(text=text, title=now.title if now and is_title_hidden else rule.title)

    return [
        record._replace(rules={id: left for id, rule in record.rules.items() if (left := kept(id, rule))})
        for record in released
    ]
