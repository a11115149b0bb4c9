"""The roller and the lab speak the book's language, and their links and files are the same in any."""

import re
from dataclasses import replace

import pytest

from macros.features.roller import Roll, roll_comparison
from macros.kit import testing
from rules_py.core import ENGLISH, Language, RuleError, Rules, say, speaking
from tests.macros.features import odd_rolls
from tests.macros.features.test_lab import exported, finished
from tests.player import Player

GERMAN = Language(
    "de",
    {
        "{band}, with {total}.": ["{band}, mit {total}."],
        "{rung} ({total})": ["{rung} [{total}]"],
        "{figure}%": ["{figure} %"],
        "about {figure}% (±{margin})": ["etwa {figure} % (±{margin})"],
        "{low} to {high}": ["{low} bis {high}"],
        "Deal some cards": ["Karten geben"],
        "Success": ["Erfolg"],
        "Nothing": ["Nichts"],
    },
    point=",",
    thousands=".",
)
BOOK = odd_rolls.book()


def test_a_rollers_link_replays_in_another_language():
    link = testing.Player(BOOK, "fate").type(dice="+ + − 0").link()
    with speaking(GERMAN):
        friend = testing.Player(BOOK, "fate").open(link)
        assert friend.text(".verdict") == "A success, mit Good [+3]."
        assert friend.text(".chance").startswith("38 %")
        assert friend.link() == link


def test_a_dealer_that_was_declared_in_english_has_its_title_in_the_language():
    with speaking(GERMAN):
        assert "Karten geben" in testing.Player(BOOK, "deal").text(".widget-title")


def test_a_refusal_of_the_odds_is_not_kept_from_one_language_to_the_next():
    def refuse(dice, rules):
        raise RuleError(say("Nothing"))

    roll = Roll(title="No", rule="", resolve=refuse, inputs={})
    for language, words in ((ENGLISH, "Nothing"), (GERMAN, "Nichts")):
        with speaking(language), pytest.raises(RuleError, match=words):
            roll.all_odds({}, Rules())


def test_the_labs_names_for_totals_are_the_same_in_any_language():
    comparison = roll_comparison(replace(odd_rolls.ROLLS["fate"], bands={}, successes=(), resolve=_unbanded))
    with speaking(GERMAN):
        assert "Good (+3)" in comparison.odds({}, Rules())
        assert comparison.shown("Good (+3)") == "Good [+3]"


@pytest.mark.parametrize("vary", ["sides", "sweep"])
def test_the_labs_totals_take_the_languages_plural_and_its_links_and_files_do_not(vary):
    sender = finished(testing.Player(BOOK, "lab").type(of="hits", vary=vary))
    text, link = exported(sender), sender.link()
    assert "0 hits" in sender.text()
    with speaking(Language("fr", plurals="00" + "1" * 198)):
        french = finished(sender.friend().open(link))
        assert set(re.findall(r"[012] hits?", french.text())) == {"0 hit", "1 hit", "2 hits"}
        assert (exported(french), french.link()) == (text, link)


def _unbanded(dice, rules):
    return odd_rolls.fate(dice, rules)._replace(band="")


@pytest.mark.parametrize(
    ("lab", "shown"),
    [
        (lambda: testing.Player(BOOK, "lab"), r"etwa \d+ %"),
        (lambda: Player("lab").type(of="task", vary="sweep"), r"Erfolg: \d+ %"),
        (lambda: finished(Player("lab").type(duels=6).press("run")), r"\d,\d % \d+,\d bis \d+,\d"),
    ],
    ids=["estimated", "swept", "simulated"],
)
def test_the_lab_words_its_figures_in_the_language_and_exports_and_links_them_the_same(lab, shown):
    sender = lab()
    text, link = exported(sender), finished(sender.friend().open(sender.link())).link()
    with speaking(GERMAN):
        german = finished(sender.friend().open(link))
        assert re.search(shown, german.text())
        assert (exported(german), german.link()) == (text, link)
