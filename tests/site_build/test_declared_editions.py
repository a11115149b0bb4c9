"""A declared game's errata, and its links from earlier editions."""

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from macros.kit._reader import Reader
from macros.kit.testing import Player
from site_build.cli.commands import rulebook
from site_build.errors import BuildError
from site_build.folder import game
from site_build.releasing import release_folder
from tests.commands import edit
from tests.declared_book import FILES, GAME_YML, read_folder


@pytest.fixture
def reading(tmp_path):
    """Of a book that has just been released."""
    release_folder(reading := read_folder(tmp_path, GAME_YML, FILES), "1.0")
    reading.read()
    return reading


def change(reading, old, new, name="game.yml"):
    edit(reading.folder.root / name, old, new)
    reading.read()


def errata(reading):
    added = game.added_pages(reading.book)[0]
    html = game.added_html(reading.book, reading.declared, reading.folder, reading.titles, added)
    entries = BeautifulSoup(html, "lxml").select("[data-erratum]")
    return {
        each["data-erratum"]: (each["data-change"], *(it.text.strip() for it in each.select("del, ins")))
        for each in entries
    }


def link_to_a_ten(reading):
    return Player(reading.book, "move").type(dice="4 5").link()


def opened(reading, link):
    player = Player(reading.book, "move")
    player._reader = Reader(reading.book, reading.declared.digests)
    return player.open(link)


def test_a_comment_or_a_new_look_is_no_erratum(reading):
    change(reading, "#28457a", "#7a2845")
    change(reading, "total: 2d6 + stat", "total:   '2d6 + stat'  # the heart of it")
    change(reading, "def held", "# Breathe.\ndef held", "breath.py")
    assert errata(reading) == {}


def test_python_that_a_roll_never_reaches_is_no_erratum(reading):
    change(reading, "def held", "DEEP = 9\n\n\ndef sunk():\n    return DEEP\n\n\ndef held", "breath.py")
    assert errata(reading) == {}


def test_a_changed_figure_band_or_function_and_a_new_or_lost_roll_are_in_the_errata(reading):
    change(reading, "is: 10, between: [8", "is: 11, between: [8")
    change(reading, "total <= score", "total < score")
    change(reading, "d8", "d10", "breath.py")
    change(reading, "rolls:\n", "rolls:\n  luck: {total: d6}\n")
    change(reading, "packs:\n  omens: {label: Omens, cards: [Gull, Gull, Fog, Bell]}\n", "")
    found = errata(reading)
    assert found.pop("move") == ("changed", "10", "11")
    assert found.pop("save") == ("changed", "≤", "<")
    kinds = {id: kind for id, (kind, *_) in found.items()}
    assert kinds == {"dive": "changed", "luck": "added", "omens": "removed"}


def test_an_old_link_keeps_its_editions_figures_and_its_inputs(reading):
    link = link_to_a_ten(reading)
    change(reading, "is: 10, between: [8", "is: 12, between: [8")
    change(reading, "Stat, is: 1", "Stat, is: 0")
    friend = opened(reading, link)
    assert "A strong hit" in friend.text("[data-outcome]")
    assert "keeps the figures of edition 1.0" in friend.notice


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("2d6 + stat", "2d6 - stat", "“Make a move” is not the same"),
        ("is: 1, between: [-1, 3]", "is: 2, between: [2, 3]", "“Make a move” has changed since edition 1.0"),
    ],
)
def test_an_old_link_to_a_roll_that_has_changed_says_so(reading, old, new, said):
    link = link_to_a_ten(reading)
    change(reading, old, new)
    assert said in opened(reading, link).notice


def test_a_figure_must_still_allow_what_was_released(reading):
    with pytest.raises(BuildError, match=r"game\.yml, line 4: Edition 1\.0 had strong=10"):
        change(reading, "is: 10, between: [8", "is: 12, between: [11")


def test_a_note_on_a_roll_is_gathered_under_that_roll(reading, tmp_path, monkeypatch):
    offered = Player(reading.book, "move").press("note").answer["forward_event"]
    margin = Player(reading.book, "margin")
    margin.send(offered["action"], value=offered["value"]).type(text="Too easy.").press("keep")
    sent = Player(reading.book, "notes", storage=margin.storage).press("export").answer["download"]["text"]
    (tmp_path / "notes.json").write_text(sent, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    said = CliRunner().invoke(rulebook, ["notes", "notes.json"]).output
    assert "Make a move" in said.partition("Too easy.")[0] and "Too easy." in said
