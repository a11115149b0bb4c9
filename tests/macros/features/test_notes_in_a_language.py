"""Notes and answers mean the same in any language."""

import re

import pytest

from macros.features.invitations.drafts import choices_typed
from rules_py.core import Language, speaking
from tests.macros.features.test_invitations import answer, gather, invited, sent_by, votes
from tests.macros.features.test_notes import file_of, saved
from tests.player import Player


class Shouted(dict):
    """Every message, with its own words in capitals."""

    def get(self, key):
        return [re.sub(r"(\{\w+)|.", lambda found: found[1] or found[0].upper(), key.rpartition("\x04")[2])]


LOUD = Language("zz", Shouted(), point=",", thousands=".")
NOTES = file_of(
    {"id": "1", "text": "One", "tester": "a"},
    {"id": "2", "text": "Two", "tester": "b"},
    {"id": "3", "text": "Three", "tester": "c", "writer": "Bo", "kind": "broken"},
)


@pytest.fixture(scope="module")
def gathered():
    """The storage of a designer who was sent answers in two languages, and gathered them in English."""
    english = sent_by(answer(invited(), "Too long", "2", "Less"))
    with speaking(LOUD):
        loud = sent_by(answer(invited(later=5), "Too long", "5"), name="")
    return gather(Player("notes").give(notes=NOTES), english, loud).storage


def test_what_was_made_in_two_languages_is_counted_together(gathered):
    with speaking(LOUD):
        designer = Player("notes", storage=gathered).give(notes=NOTES)
        assert designer.notice == "GATHERED 0 NOTE. LEFT OUT 3 DUPLICATE."
        assert (votes(designer, 0), votes(designer, 1)) == ([0, 0, 2], [0, 1, 0, 0, 1])
        markdown = saved(designer, "markdown")
    assert "2 ANSWER, WITH AN AVERAGE OF 3,5." in markdown and "1 BROKEN, 2 LOVED." in markdown
    assert "- **BROKEN**, FROM Bo: Three" in markdown and "**LOVED**, FROM UNSIGNED (2): " in markdown


def test_files_and_ids_are_the_same_in_any_language(gathered):
    def made():
        designer = Player("notes", storage=gathered)
        return designer.all("id"), [saved(designer, kind) for kind in ("csv", "answers", "json")]

    english = made()
    with speaking(LOUD):
        assert made() == english


def test_somebody_may_sign_with_the_word_for_no_name():
    designer = Player("notes").give(notes=file_of({"text": "One", "writer": "Unsigned"}))
    assert ", from Unsigned: One" in saved(designer, "markdown")


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("1,5 Stunden, 2 Stunden", ["1,5 Stunden", "2 Stunden"]),
        ("1,000,more", ["1,000", "more"]),
        ("1,2,3", ["1", "2", "3"]),
        ("はい、いいえ", ["はい", "いいえ"]),
    ],
)
def test_choices_on_one_line_are_split_between_figures_and_not_within_them(typed, choices):
    assert choices_typed(typed) == choices
