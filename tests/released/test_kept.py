import json
import re
from html import unescape

import pytest

from rules_py import load_character
from tests.player import Player
from tests.released import kept_by

EDITIONS = {edition: kept_by(edition) for edition in ("0.1.0", "0.2.0", "0.3.0")}
LINKS = [kept for each in EDITIONS.values() for kept in each["links"]]
NAMES = {"faerie": ["Zoë Thistle", "桜 Moth"], "hogwarts": ["Ada O’Dell", "Rex <b>Tor</b>"]}
STATES, TABS = kept_by("0.1.0", "states"), kept_by("0.2.0", "states")


@pytest.fixture(params=["0.1.0", "0.2.0"])
def kept(request):
    return EDITIONS[request.param]


def returning(kept, widget, page="here/"):
    return Player(widget, page=page, storage=dict(kept["storage"]))


def given(kept, widget, file):
    return Player(widget).give(file=json.dumps(kept["files"][file]))


def exported(player, action="export"):
    return json.loads(player.press(action).answer["download"]["text"])


@pytest.mark.parametrize("kept", LINKS, ids=lambda kept: kept["id"])
def test_a_link_shows_what_it_did(kept, site):
    page = kept["link"].partition("#")[0]
    html = (site / page / "index.html").read_text(encoding="utf-8")
    setup = re.search(f'id="try-{kept["id"]}" data-widget="{kept["widget"]}".*? data-setup="(.*?)"', html)[1]
    reader = Player(kept["widget"], kept["id"], page, json.loads(unescape(setup))).open(kept["link"])
    assert reader.all("data-notice") == ["info"]
    assert {name: reader.all(name) for name in kept["shows"]} == kept["shows"]


@pytest.mark.parametrize(
    ("builder", "last"), [("faerie-builder", "桜 Moth"), ("pupil-builder", "Rex <b>Tor</b>")]
)
def test_the_shelf_opens_from_storage_and_from_its_file(kept, builder, last):
    assert returning(kept, builder).value("name") == last
    for player in (returning(kept, builder), given(kept, builder, "shelf")):
        assert exported(player, "export-all") == kept["files"]["shelf"]
    for character in kept["files"]["shelf"]["characters"]:
        assert json.loads(load_character(json.dumps(character)).to_json()) == character


@pytest.mark.parametrize(("game", "track"), [("faerie", "hit_points"), ("hogwarts", "knocks")])
def test_the_table_opens_from_storage_and_from_its_file(kept, game, track):
    entries = kept["files"]["table"]["table"]
    for table in (returning(kept, "table"), given(kept, "table", "table")):
        table.type(game=game)
        assert table.all("data-member")[:2] == NAMES[game]
        assert table.value(next(name for name in table.all("name") if name.startswith(track))) == "2"
        said = [entry["said"] for entry in entries.values() if entry["game"] == game]
        assert [tag.p.contents[0].strip() for tag in table.page.select("[data-entry]")] == said[::-1]
        last = next(words for words in reversed(said) if "against" in words)
        assert table.all("data-outcome") == [last.split()[-1].strip(".").lower()]
        assert exported(table)["table"] == entries


def test_the_notes_open_from_storage_and_from_their_file(kept):
    in_the_latest_format = kept["files"]["notes"] | {"format": 2}
    assert exported(returning(kept, "notes")) == in_the_latest_format
    gathered = given(kept, "notes", "notes").press("save", "json")
    assert json.loads(gathered.answer["download"]["text"]) == in_the_latest_format


def test_the_house_rules_still_hold(kept):
    assert exported(returning(kept, "house-rules")) == json.loads(kept["storage"]["house-rules"])
    assert "Aces count 14. Wound cap: No wound cap." in returning(kept, "task").text("[data-house-rules]")


@pytest.mark.parametrize("name", STATES)
def test_a_tab_left_open_carries_on_after_an_update(name):
    """Each state is as the released book left it, with what it must show, and then after one more press."""
    kept = STATES[name]
    player = Player(kept["widget"], setup=kept["setup"], storage=dict(kept["storage"]))
    player.state = kept["state"]
    assert kept["shows"] in player.send("show").text()
    assert kept["then shows"] not in player.text()
    assert kept["then shows"] in player.send(**kept["then"]).text()


@pytest.mark.parametrize(
    ("edition", "seen"),
    [(edition, seen) for edition, kept in EDITIONS.items() for seen in kept.get("seen", ())],
)
def test_the_rest_opens_from_storage_and_from_a_backup(edition, seen):
    kept = EDITIONS[edition]
    for storage in (dict(kept["storage"]), given(kept, "backup", "backup").storage):
        assert seen["text"] in Player(seen["widget"], page=seen["page"], storage=storage).html


def updated(name, *, in_its_tab=True):
    tab = TABS[name]
    player = Player(tab["widget"], page=tab["page"], setup=tab["setup"], storage={})
    player.storage.update(tab["storage"])
    player.state = tab["state"] if in_its_tab else None
    return player.reload()


@pytest.mark.parametrize("name", ["duel", "fray", "second duel", "mission"])
def test_a_fight_or_a_mission_in_an_open_tab_carries_on_and_then_outlasts_it(name):
    for player in (updated(name), updated(name).close_browser()):
        assert (player.all("data-card"), player.all("data-remaining")) == (
            TABS[name]["cards"],
            TABS[name]["remaining"],
        )
        assert player.notice is None


@pytest.mark.parametrize("name", ["fray", "mission"])
def test_what_was_kept_as_a_link_opens_in_a_new_tab(name):
    assert updated(name, in_its_tab=False).all("data-card") == TABS[name]["cards"]


def test_the_table_still_leads_back_to_its_fray_and_hears_of_it():
    assert "Back to the fray" in returning(TABS["fray"], "table").text()
    fray = updated("fray").press("leave-it")
    assert "Back to the fray" in Player("table", storage=fray.storage).text()
    assert "A fray with The Watch" in Player("table", storage=fray.press("report").storage).text(
        "[data-entry]"
    )


def test_what_an_open_tab_could_undo_still_can_be():
    assert updated("second duel").press("close-link").all("data-card") == TABS["second duel"]["put aside"]
    assert len(updated("deleted").close_browser().press("undelete").all("data-kept")) == 1
