"""What must hold of every widget in the book, whatever is pressed or typed."""

import random

import pytest

from macros import _links as links
from macros._widgets import NAMES, widget_class
from tests.player import HOSTILE, TYPED, Player, wander


@pytest.mark.parametrize("name", NAMES)
def test_it_stays_sound_and_its_links_stay_true(name):
    player = Player(name)
    for _ in wander(player, 120, seed=1):
        ids = player.all("id")
        assert len(ids) == len(set(ids))
        assert not player.page.select("img, script")
        for field in player.page.select("input, select, textarea"):
            assert field.find_parent("label") or field.get("aria-label") or field["id"] in player.all("for")
        if shown := player.page.select_one("input[data-link]"):
            friend = player.friend().open(shown["value"])
            assert friend.all("data-notice") == ["info"]
    html = player.html
    assert player.send("show").html == html


@pytest.mark.parametrize("name", NAMES)
def test_a_forged_link_opens_or_is_refused(name):
    chance, inputs = random.Random(2), sorted(widget_class(name).inputs)
    for _ in range(150):
        forged = {chance.choice(inputs): chance.choice([*TYPED, HOSTILE, "AB", "on"]) for _ in range(2)}
        link = links.Link(name, name, "0.1.0", chance.choice(["", "abcd"]), forged, {})
        reader = Player(name).open(links.write(link))
        assert "data-notice" in reader.html or name == "margin"
        assert "<img" not in reader.html
