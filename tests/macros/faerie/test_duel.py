import json
import random

import pytest

from macros.faerie.duel.moves import MoveList
from macros.faerie.widgets.duel import DuelWidget
from macros.kit import Visit
from macros.kit._snapshots import recall, restore
from rules_py.core import PACK
from rules_py.faerie import Move
from tests.player import BOOK, Player


def inside(player):
    widget = DuelWidget(Visit(BOOK, "duel", "duel", ""), player.identity["setup"])
    if kept := player.storage.get("widget/here/#duel"):
        restore(widget, json.loads(kept)["snapshot"])
    recall(widget, json.loads(player.state)["passing"]["fleeting"], fleeting=True)
    widget.review()
    return widget


def take_a_turn(player):
    actions = player.all("data-action")
    return player.press(
        next(action for action in ("look", "play", "manoeuvre", "discard") if action in actions)
    )


def fight(player):
    while not player.all("data-outcome"):
        yield take_a_turn(player)


@pytest.mark.parametrize("players", ["first", "second", "friend"])
def test_a_hidden_card_is_nowhere_in_the_page(players):
    player = Player("duel", players=players, seed=3)
    player.type(turn_the_tables_target=30)
    for _ in fight(player):
        widget = inside(player)
        duel, seen = widget.playing.history[-1], widget.playing.open_hands()
        hidden = [
            card
            for side in (0, 1)
            if side not in seen
            for card in (*duel.hands[side], *(duel.chosen[side] or ()))
        ]
        assert len(seen) < 2 or duel.ending
        assert not set(map(str, hidden)) & set(player.all("data-card"))
        if not any(
            reason.facts.get("reshuffled") for past in widget.playing.history for reason in past.reasons
        ):
            assert not [card for card in hidden if card.name in player.html]


def test_a_link_holds_the_whole_duel_and_can_be_taken_over():
    sender = Player("duel", level="strong").type(preset="iron", damage="full").press("draw")
    list(fight(sender))
    friend = sender.friend().open(sender.link())
    assert friend.result() == sender.result()
    assert friend.press("go", "start").all("data-remaining") == ["15", "15"]
    assert not friend.press("go", "on").all("data-outcome")
    take_a_turn(friend.press("take-over", "second"))
    assert friend.value("players") == "second"
    assert friend.press("close-link").press("go", "end").result() == sender.result()


def test_a_link_does_not_ask_the_computer_again(monkeypatch):
    sender = Player("duel").type(players="watch").press("go", "end")
    link = sender.link()
    monkeypatch.setattr("macros.faerie.duel.playing.choose", None)
    assert sender.friend().open(link).result() == sender.result()


def test_a_move_that_has_become_illegal_is_pointed_out():
    sender = Player("duel", players="watch").press("go", "end")
    link = BOOK.links.read(sender.link())
    corrected = BOOK.links.write(link._replace(inputs=link.inputs | {"skill": "1"}))
    assert "differs from what the sender saw" in sender.friend().open(corrected).notice


def test_thirty_rounds_of_the_longest_moves_fit_in_a_link():
    chance = random.Random(0)
    counts = [1, 1, 1, 1, 1, 1, 20, 20] * 30

    moves = MoveList().write(
        [Move(chance.randrange(2), tuple(chance.sample(PACK, count))) for count in counts]
    )
    link = BOOK.links.read(Player("duel").type(preset="iron").press("draw").link())
    assert len(BOOK.links.write(link._replace(inputs=link.inputs | {"moves": moves}))) < 1900


def test_the_hint_is_a_card_in_the_hand_and_scores_show_first():
    player = Player("duel", top="KH QH 3H 2S 5C 6C", cap=12).press("hint")
    assert player.text("[data-hint]").startswith("The computer would play")
    assert len(player.page.select("button.hinted")) == 1
    assert player.text("button[value=KH] .unseen").startswith("Play the king of hearts, scoring 12")
    assert "Disarm with" in player.text(".reach")


def test_a_change_of_sides_starts_again_and_can_be_undone():
    player = take_a_turn(Player("duel"))
    fought = player.result()
    assert player.type(name="Puck", level="strong").all("data-card") == fought[0][0]
    assert len(player.type(skill=1).type(skill=10).all("data-card")) == 13
    assert player.press("close-link").all("data-card") == fought[0][0]


def test_a_bad_target_stays_beside_its_field():
    player = Player("duel").type(disarm_target="1")
    assert (player.value("disarm_target"), player.error("disarm_target")) == (
        "1",
        "The target of Disarm runs from 2 to 30, not 1.",
    )
    assert "Disarm: target: 12" in player.type(disarm_target="12").text("[data-house-rules]")


def test_watching_runs_by_itself_to_the_end():
    player = Player("duel", players="watch").press("run")
    while "again" in player.answer:
        player.send(player.answer["again"]["action"])
    assert player.all("data-outcome")


def test_a_duel_outlasts_the_browser_and_a_link():
    player = take_a_turn(take_a_turn(Player("duel")))
    mine = player.result()
    take_a_turn(player.open(take_a_turn(Player("duel", seed=9)).link()))
    assert player.close_browser().result() == mine


def test_no_program_is_offered_while_a_hand_is_hidden():
    player = take_a_turn(take_a_turn(Player("duel", players="friend")))
    assert "as-python" not in player.all("data-action")
    assert "go_to" not in player.send("as-python").answer
    assert "as-python" in player.press("look").press("yield").press("yield", "yes").all("data-action")


def test_undo_shows_no_hand():
    player = take_a_turn(take_a_turn(Player("duel", players="friend"))).press("look")
    assert player.all("data-card") and not player.press("undo").all("data-card")


def test_a_title_that_counts_a_band_goes_when_the_band_changes():
    player = Player("duel", title="Four goblins in the pantry", rival_kind="band", rival_mooks=4)
    assert player.type(rival_mooks=9).text(".widget-title") == "Fight a duel"
