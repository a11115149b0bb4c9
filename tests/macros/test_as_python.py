"""Each program that "Open as Python" writes gives the very result that its widget shows."""

import ast
import json

import pytest

from macros.faerie.contests import contest_result
from macros.faerie.draws import spell_result, task_result
from macros.hogwarts.checks import check_result
from macros.kit._snapshots import restore
from macros.kit._visit import Visit
from tests.player import BOOK, Player, read_link


def last_value(program):
    *body, last = ast.parse(program).body
    names = {}
    exec(compile(ast.Module(body, []), "", "exec"), names)
    return eval(compile(ast.Expression(last.value), "", "eval"), names)


def program_of(player):
    go_to = player.press("as-python").answer["go_to"]
    assert go_to["home"] == "playtest/workbench/"
    return read_link(go_to["fragment"]).inputs["code"]


def shown_by(player, name):
    widget = BOOK.widgets[name](Visit(BOOK, name, name, ""), player.identity["setup"])
    slot = json.loads(player.state)["slot"]
    if kept := player.storage.get(f"widget/here/#{name}{slot and '@'}{slot}"):
        restore(widget, json.loads(kept)["snapshot"])
    widget.review()
    values, rules = widget.form.values, widget.rules
    return {
        "task": lambda: task_result(values, rules),
        "spell": lambda: spell_result(values, rules),
        "contest": lambda: contest_result(values, rules),
        "duel": lambda: widget.playing.history[widget.stepping.place],
        "fray": lambda: widget.playing.history[widget.stepping.place],
        "check": lambda: widget.history()[-1] if widget.opposed else check_result(values, rules),
    }[name]()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("name", "inputs", "presses"),
    [
        ("task", {}, []),
        ("task", {"skill": 0}, []),
        ("task", {"cap": 4, "card_values": "ace-high", "cards": "AS 10h"}, []),
        ("spell", {"size": "hand", "verb": "destroy", "cap": 7}, []),
        ("spell", {"unfitting": "on"}, []),
        ("contest", {"skill": 0, "rival_cap": 3, "full_hit_points": 12}, []),
        ("duel", {"players": "open"}, []),
        ("duel", {"name": 'Tim "the\\ Bold"', "players": "watch", "cap": 9, "damage": "full"}, ["go=end"]),
        ("duel", {"rival_kind": "band", "players": "watch"}, ["go=end", "go=back", "go=back"]),
        ("task", {"cap": 4, "spared": "on", "helped": "on", "nearest": "on"}, []),
        ("spell", {"size": "hand", "will": "unwilling", "resists": 4, "tries": 1}, []),
        ("duel", {"preset": "panache", "players": "watch"}, ["go=end"]),
        ("fray", {"preset": "witch", "players": "watch"}, ["go=end", "go=back"]),
        ("fray", {"real": "on"}, ["point", "hold", "hold", "hold", "suit", "play-real"]),
        ("check", {"difficulty": 40}, ["spend", "spend"]),
        ("check", {"mode": "spell", "year": 3}, []),
        (
            "check",
            {"mode": "wands", "rival_bonus": 30, "size": 5},
            ["spend", "spend", "exchange", "settle", "exchange"],
        ),
    ],
)
def test_the_program_gives_that_very_result(name, inputs, presses, seed):
    player = Player(name, seed=seed).type(**inputs)
    for press in presses:
        player.press(*press.split("="))
    program = program_of(player)
    assert last_value(program) == shown_by(player, name)
    assert "._" not in program


def test_a_wand_duel_whose_bonus_changed_on_the_way():
    player = Player("check", seed=1).type(mode="wands", rival_bonus=30, size=5).press("settle")
    player.type(bonus=7).press("exchange")
    assert last_value(program_of(player)) == shown_by(player, "check")


def test_a_plain_competition_has_no_knocks():
    player = Player("check", seed=1).type(mode="compete", rival_bonus=30).press("spend").press("settle")
    result = last_value(program_of(player))
    assert (result.rolls, result.knocks) == (shown_by(player, "check").rolls, (0, 0))


def test_a_title_cannot_become_code():
    program = program_of(Player("task", title="Hello\nraise SystemExit"))
    assert program.startswith("# Hello raise SystemExit\n")


def test_a_slip_in_a_field_is_named_first():
    player = Player("task").type(skill="x").press("as-python")
    assert "go_to" not in player.answer
    assert "Mend the marked field" in player.text("[data-notice=error]")
