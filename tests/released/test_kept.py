import json

import pytest

from rules_py import load_character
from tests.player import Player
from tests.released import HERE, KEPT

FILES = {name: json.dumps(contents) for name, contents in KEPT["files"].items()}
NAMES = {"faerie": ["Zoë Thistle", "桜 Moth"], "hogwarts": ["Ada O’Dell", "Rex <b>Tor</b>"]}
STATES = json.loads((HERE / "states-0.1.0.json").read_text(encoding="utf-8"))


def returning(widget):
    return Player(widget, storage=dict(KEPT["storage"]))


def exported(player, action="export"):
    return json.loads(player.press(action).answer["download"]["text"])


@pytest.mark.parametrize("kept", KEPT["links"], ids=lambda kept: kept["id"])
def test_a_link_shows_what_it_did(kept):
    reader = Player(kept["widget"], kept["id"], kept["link"].partition("#")[0]).open(kept["link"])
    assert reader.all("data-notice") == ["info"]
    assert {name: reader.all(name) for name in kept["shows"]} == kept["shows"]


def test_every_link_has_its_widget_on_its_page(site):
    for kept in KEPT["links"]:
        page = (site / kept["link"].partition("#")[0] / "index.html").read_text(encoding="utf-8")
        assert f'id="try-{kept["id"]}" data-widget="{kept["widget"]}"' in page


@pytest.mark.parametrize(
    ("builder", "last"), [("faerie-builder", "桜 Moth"), ("pupil-builder", "Rex <b>Tor</b>")]
)
def test_the_shelf_opens_from_storage_and_from_its_file(builder, last):
    assert returning(builder).value("name") == last
    for player in (returning(builder), Player(builder).give(shelf=FILES["shelf"])):
        assert exported(player, "export-all") == KEPT["files"]["shelf"]
    for character in KEPT["files"]["shelf"]["characters"]:
        assert json.loads(load_character(json.dumps(character)).to_json()) == character


@pytest.mark.parametrize(("game", "track"), [("faerie", "hit_points"), ("hogwarts", "knocks")])
def test_the_table_opens_from_storage_and_from_its_file(game, track):
    entries = KEPT["files"]["table"]["table"]
    for table in (returning("table"), Player("table").give(table=FILES["table"])):
        table.type(game=game)
        assert table.all("data-member") == NAMES[game]
        assert table.value(next(name for name in table.all("name") if name.startswith(track))) == "2"
        said = [entry["said"] for entry in entries.values() if entry["game"] == game]
        assert [tag.p.contents[0].strip() for tag in table.page.select("[data-entry]")] == said[::-1]
        assert table.all("data-outcome") == ["success"]
        assert exported(table)["table"] == entries


def test_the_notes_open_from_storage_and_from_their_file():
    in_the_latest_format = KEPT["files"]["notes"] | {"format": 2}
    assert exported(returning("notes")) == in_the_latest_format
    gathered = Player("notes").give(notes=FILES["notes"]).press("save", "json")
    assert json.loads(gathered.answer["download"]["text"]) == in_the_latest_format


def test_the_house_rules_still_hold():
    assert exported(returning("house-rules")) == json.loads(KEPT["storage"]["house-rules"])
    assert "Aces count 14. Wound cap: No wound cap." in returning("task").text("[data-house-rules]")


@pytest.mark.parametrize("name", STATES)
def test_a_tab_left_open_carries_on_after_an_update(name):
    """Each state is as the released book left it, with what it must show, and then after one more press."""
    kept = STATES[name]
    player = Player(kept["widget"], setup=kept["setup"], storage=dict(kept["storage"]))
    player.state = kept["state"]
    assert kept["shows"] in player.send("show").text()
    assert kept["then shows"] not in player.text()
    assert kept["then shows"] in player.send(**kept["then"]).text()
