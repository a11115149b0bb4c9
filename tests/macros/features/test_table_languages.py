"""A table that was made in one language means the same in another."""

import json
import re
from dataclasses import replace

import pytest

from macros.features.procedures import Participant, Run
from macros.features.table.reports import Report
from macros.hogwarts import competition_at_table
from macros.kit.testing import Player as AnyPlayer
from rules_py.core import DEFAULT_RULES, ENGLISH, Language, Phrase, Weapon, say, speaking
from tests.fights import Delver, KeepTable
from tests.macros.features.test_builders import BRYONY, TIMAS
from tests.macros.features.test_table_attacks import ADA, BOOK, KAY, MACE, barrow, figures, keep
from tests.macros.features.test_table_totals import exchange
from tests.player import Player


class _InCapitals(dict):
    def get(self, key):
        english = key.rpartition("\x04")[2]
        return [re.sub(r"\{\w+|[a-z]", lambda it: it[0] if it[0][1:] else it[0].upper(), english)]


LOUD = Language("xx", _InCapitals(), point=",", thousands=".")
either_way = pytest.mark.parametrize(
    ("first", "then"), [(ENGLISH, LOUD), (LOUD, ENGLISH)], ids=["to", "from"]
)


def log(table):
    return [each.contents[0].strip() for each in table.page.select("[data-entry] p")]


def facts(table):
    entries = (json.loads(text) for key, text in sorted(table.storage.items()) if key.startswith("table/"))
    return [entry | {"said": "", "link": ""} for entry in entries]


def an_evening():
    table = barrow().give(nameless=Delver().to_json()).press("try", MACE).press("target", "wolf")
    return table.type(new_clock="Dusk", new_clock_size=4).press("add-clock").press("leave", "somebody")


def test_figures_are_typed_and_dice_are_printed_as_the_language_has_them():
    with speaking(LOUD._replace(die="W")):
        table = barrow().type(new_clock="Dusk", new_clock_size="4,0").press("add-clock")
        assert log(table)[0] == "Dusk: 0 OF 4."
        assert table.text("[data-member=Ada] [data-action=try]") == "Axe (W8)"


def test_the_log_is_worded_in_the_books_language_and_holds_the_same_facts():
    english = an_evening()
    with speaking(LOUD):
        loud = an_evening()
    assert facts(loud) == facts(english)
    assert log(loud)[:3] == [
        "SOMEBODY LEAVES THE TABLE.",
        "Dusk: 0 OF 4.",
        "Ada ATTACKS Wolf WITH Mace. THE DAMAGE IS 5. ARMOUR OF 1 LEAVES 4. Wolf GOES FROM 4 TO 0 HP."
        " Wolf has a {scar}.",
    ]


@either_way
def test_a_table_plays_on_and_its_file_adds_only_what_is_new(first, then):
    with speaking(first):
        table = an_evening()
        copy = table.friend().give(table=table.press("export").answer["download"]["text"])
    with speaking(then):
        table.close_browser().press("try", MACE).press("target", "bo")
        copy.close_browser().give(table=table.press("export").answer["download"]["text"]).press(
            "import", "add"
        )
        assert log(copy) == log(table)
        assert (figures(copy, "Bo")[:4], figures(copy, "Wolf")[:4]) == ("HP 1", "HP 0")


@either_way
def test_a_nameless_players_nameless_attack_is_logged_once_and_takes_its_target(first, then, monkeypatch):
    plain = Weapon("", "3", {"bonus": 4}, "slow, loud", always_hits=True, dice="3")
    monkeypatch.setattr(KeepTable, "attack", replace(KeepTable.attack, weapons=lambda actor: [plain]))
    file = replace(KAY, name="").to_json()
    with speaking(first):
        own = AnyPlayer(BOOK, "in-play").give(who=file)
        assert own.text("[data-action=try]").lower() == "attack (3, slow, loud)"
        message = own.press("try", "an-attack=0=somebody").press("link").answer["copy"]
        table = keep().give(who=file)
    with speaking(then):
        table.type(pasted=message).press("paste").press("aim").press("target", "giant")
        assert log(table)[0].lower().startswith("somebody attacks giant. the damage is 3.")
        before = facts(table)
        assert facts(table.type(pasted=message).press("paste")) == before
        assert figures(table, "Giant") == "Wounds 3"


@either_way
def test_the_players_link_is_the_same_and_is_applied_once(first, then):
    with speaking(first):
        table = barrow()
        link = table.press("send-to-players").answer["copy"]
        own = AnyPlayer(BOOK, "in-play").open(link).press("join", "ada")
        own.type(**{own.page.select_one(".own .pair input")["name"]: 1})
    with speaking(then):
        assert table.press("send-to-players").answer["copy"] == link
        assert figures(own.open(link).press("join", "ada"), ADA.name).startswith("HP 1 ")


@either_way
def test_a_report_stays_sent_though_its_words_change(first, then, monkeypatch):
    def worded(said, *rest, **more):
        return Report(say("The totals are level."), *rest, **more)

    monkeypatch.setattr(competition_at_table, "Report", worded)
    with speaking(first):
        table = Player("table").give(bryony=BRYONY)
        wands = Player("check", storage=table.storage, mode="wands", hero="Bryony Trowell")
        exchange(wands).press("report")
    monkeypatch.setattr(
        competition_at_table.Reporting, "_is_in_the_log", lambda *_: False
    )  # a new title, say
    with speaking(then):
        assert "report" not in wands.send("show").all("data-action")


@either_way
def test_an_ending_is_known_by_its_id(first, then):
    with speaking(first):
        table = Player("table").give(timas=TIMAS).press("end", "failed")
    key = max(key for key in table.storage if key.startswith("table/"))
    table.storage[key] = json.dumps(json.loads(table.storage[key]) | {"said": "Gescheitert."})
    with speaking(then):
        assert "nothing is earned" in table.close_browser().text("[data-ended]").lower()


@either_way
def test_an_offer_that_was_taken_stays_taken(first, then):
    def offered(answers):
        who = Participant("somebody", Delver(), DEFAULT_RULES)
        run = Run([who], DEFAULT_RULES, 1, answers=answers)
        return run.offer(Phrase("Push on"), run.line(who.name)), run.turn.offers[0][1].question.key

    with speaking(first):
        is_taken, key = offered({})
    with speaking(then):
        assert (is_taken, offered({key: "yes"})[0]) == (False, True)
