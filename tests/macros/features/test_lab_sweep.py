import csv
import json
from fractions import Fraction

import pytest

from macros.features.lab.simulation import comparisons_in
from macros.features.lab.sweep import MOST_SETTINGS, settings_between, sweepables_of
from rules_py import HouseRules, faerie
from tests.commands import ROOT, rulebook
from tests.macros.features.test_lab import exported, finished
from tests.player import BOOK, HOSTILE, Player, read_link, wander


def sweep(**inputs):
    return Player("lab").type(vary="sweep", **inputs)


def rows(lab):
    return list(csv.DictReader(exported(lab).removeprefix("\ufeff").splitlines()))


def settings(lab):
    return list(map(int, lab.all("data-setting")))


def test_hit_points_from_10_to_20_take_one_choice_and_one_press():
    lab = sweep().press("run")
    assert settings(lab) == list(range(10, 21))
    assert lab.all("data-chart") == ["winner 0", "rounds"]
    assert 0 < int(lab.all("data-done")[0]) < 1000
    assert "again" in lab.answer


def test_each_setting_has_the_figures_that_it_would_have_as_b():
    swept = rows(finished(sweep(duels=20, seed=4, skill=5, sweep_from=11, sweep_to=13).press("run")))
    pair = rows(finished(Player("lab").type(duels=20, seed=4, skill=5, full_hit_points=12).press("run")))
    assert [
        [row[key] for key in ("measure", "value", "low", "high")]
        for row in swept
        if row["full_hit_points"] == "12"
    ] == [[row[key] for key in ("measure", "b", "b_low", "b_high")] for row in pair]


def test_it_stops_goes_on_outlasts_a_reload_and_matches_the_terminal():
    lab = sweep(duels=24, seed=9, wound_cap="off").press("run")
    done = lab.all("data-done")
    assert ("again" in lab.reload().answer, lab.all("data-done")) == (True, done)
    assert "again" not in lab.press("stop").reload().answer
    assert lab.send("tick").all("data-done") == done
    assert finished(lab.press("run")).all("data-done") == ["24"]
    assert "again" not in lab.send("run").answer
    flags = "--sweep full_hit_points=10..20 --duels 24 --seed 9 --rule wound_cap=off --csv --jobs 2"
    assert rulebook("simulate", *flags.split()).stdout.splitlines() == exported(lab).splitlines()


def test_a_link_replays_it_as_far_as_it_went_whatever_the_receivers_rules():
    lab = sweep(rival_skill=5).press("run").press("stop").type(sweep_measure="taken trip")
    assert {"sweep_figure": "full_hit_points", "sweep_from": "10"}.items() <= read_link(
        lab.link()
    ).inputs.items()
    friend = Player("lab", storage=Player("house-rules").type(damage="full").storage).open(lab.link())
    assert friend.all("data-notice") == ["info"]
    assert exported(finished(friend)) == exported(lab)
    assert friend.all("data-chart") == ["taken trip", "rounds"]


def test_a_link_that_is_opened_again_by_a_reload_carries_on():
    link = sweep(duels=30).link()
    friend = Player("lab").open(link).send("tick").send("tick")
    done = friend.all("data-done")
    assert friend.reload().send("open", value=link, again=True).all("data-done") == done != ["0"]
    assert exported(finished(friend)) == exported(finished(Player("lab").open(link)))
    assert friend.open(sweep(duels=30, seed=2).link()).all("data-done") == ["0"]


def test_a_link_to_a_and_b_holds_nothing_of_an_earlier_sweep():
    assert read_link(sweep(sweep_from=3).type(vary="rules").link()).inputs.keys() <= {"link-figures"}


@pytest.mark.parametrize(
    ("field", "slip", "back"),
    [("sweep_to", "1", ""), ("sweep_to", "x", "20"), ("duels", "2", "1000"), ("vary", "rules", "sweep")],
)
def test_undoing_a_slip_brings_the_figures_back(field, slip, back):
    lab = sweep().press("run").press("stop")
    before = exported(lab)
    assert not lab.type(**{field: slip}).all("data-setting")
    assert exported(lab.type(**{field: back})) == before


def test_a_change_of_the_readers_rules_in_another_tab_starts_it_again():
    lab = sweep().press("run")
    Player("house-rules", storage=lab.storage).type(full_hit_points=12)
    assert lab.send("show").all("data-setting")  # the swept figure's own setting does not count
    Player("house-rules", storage=lab.storage).type(wound_cap="off")
    assert (lab.send("show").all("data-done"), "again" in lab.answer) == (["0"], False)


def test_exact_odds_need_no_press_and_are_the_engines():
    lab = sweep(of="contest", rival_cap=9, sweep_from=" 6 ", sweep_to=0, card_values="ace-high")
    rules = HouseRules(card_values="ace-high")
    expected = [faerie.contest_odds(skill, 3, rules, caps=(None, 9)) for skill in range(7)]
    assert list(map(Fraction, lab.all("data-odds"))) == [chance for odds in expected for chance in odds]
    assert lab.friend().open(lab.link()).all("data-odds") == lab.all("data-odds")
    flags = (
        "--of",
        "Contest",
        "--sweep",
        " Skill = 6 to 0",
        "--set",
        "rival_cap=9",
        "--rule",
        "card_values=ace-high",
    )
    assert rulebook("simulate", *flags, "--csv").stdout.splitlines() == exported(lab).splitlines()


def test_a_sweep_by_difficulty_follows_the_difficulty():
    lab = sweep(of="task", sweep_from=1, sweep_to=2).type(difficulty=14)
    assert lab.all("data-odds") == [str(faerie.task_odds(skill, 14)) for skill in (1, 2)]


@pytest.mark.parametrize(
    ("typed", "field", "says"),
    [
        ({"sweep_to": 5000}, "sweep_to", "from 1 to 30, not 5000"),
        ({"sweep_from": "ten"}, "sweep_from", "a whole number from 1 to 30"),
        ({"sweep_from": 20}, "sweep_from", "both of these are 20"),
        ({"sweep_step": 0}, "sweep_step", "A step runs from 1"),
        (
            {"sweep_figure": "iron_half_percent", "sweep_step": 1},
            "sweep_step",
            "101 settings, and a sweep has at most 41. Take steps of 5",
        ),
    ],
)
def test_a_bad_range_is_named_and_kept_and_nothing_else_is_shown_in_its_place(typed, field, says):
    lab = sweep(**typed).reload()
    assert says in lab.error(field)
    assert lab.value(field) == str(typed[field])
    assert "run" not in lab.all("data-action")
    assert "again" not in lab.send("run").answer
    assert "Mend" in lab.press("export").notice
    assert "Mend" in lab.press("share").notice


def test_a_range_has_both_ends_and_a_long_one_takes_steps():
    assert settings_between(20, 10, 4) == (10, 14, 18, 20)
    assert settings_between(1, 3, 50) == (1, 3)
    assert all(2 <= len(settings_between(0, high)) <= MOST_SETTINGS for high in range(1, 1000))


def test_the_pages_state_the_limit():
    for page in ("playtest/lab.md", "manual/reference.md"):
        assert f"to {MOST_SETTINGS} settings" in (ROOT / "docs" / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("of", ["duel", "contest"])
def test_settings_that_the_rules_refuse_are_left_out_and_named(of):
    lab = sweep(of=of, sweep_figure="full_hit_points", cap=12)
    assert settings(lab.send("run")) == list(range(12, 21))
    assert "10 and 11 are left out. At 10: This character has 10" in lab.text("[data-left-out]")
    assert lab.type(cap=25).text("[data-left-out]").startswith("11 settings are left out")
    assert not settings(lab)
    assert lab.friend().open(lab.link()).all("data-notice") == ["info"]


def test_every_figure_on_offer_can_be_swept_somewhere_that_reads_it():
    offered = [tag["value"] for tag in sweep().page.select("[name=sweep_figure] option")]
    assert len(offered) == len(set(offered)) > 60
    for name in offered:
        lab = sweep(sweep_figure=name)
        if "show-case" in lab.all("data-action"):
            lab.press("show-case")
        assert (lab.value("sweep_figure"), lab.all("data-no-part"), lab.notice) == (name, [], None)
        assert "run" in lab.all("data-action") or len(set(lab.all("data-odds"))) > 1


@pytest.mark.parametrize("of", [id for id in comparisons_in(BOOK) if id not in ("duel", "fray")])
def test_every_figure_can_be_swept_over_the_whole_of_its_range(of):
    for name, figure in sweepables_of(BOOK, comparisons_in(BOOK)[of]).items():
        low, high = figure.limit.low, figure.limit.high
        lab = Player(
            "lab", of=of, vary="sweep", sweep_figure=name, sweep_from=low, sweep_to=high, sweep_step=9
        )
        assert 'data-chart="' in lab.html


def test_a_new_figure_or_measure_drops_the_old_range():
    lab = sweep(sweep_from=12).type(sweep_figure="base_hand")
    assert (lab.value("sweep_from"), settings(lab.press("run"))) == ("", list(range(7)))
    assert lab.type(sweep_to=5, of="competition").value("sweep_figure") == "bonus"
    assert settings(lab) == list(range(11))


def test_names_stay_text():
    lab = sweep(name=HOSTILE, rival_name="x;=1+1", sweep_to=11).press("run")
    assert "<img" not in lab.html
    assert "Won by x;'=1+1" in exported(lab)


@pytest.mark.parametrize("seed", range(3))
def test_a_restless_reader_gets_links_that_open(seed):
    for lab in wander(Player("lab", of="contest", vary="sweep", duels=2), 60, seed):
        assert json.loads(lab.state)
        if shown := lab.page.select_one("input[data-link]"):
            assert lab.friend().open(shown["value"]).all("data-notice") == ["info"]


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--sweep full_hit_points=10..2000", "from 1 to 30, not 2000"),
        ("--sweep full_hit_points=10", "Write a range as 10..20"),
        ("--sweep luck=1..3", "There is no figure “luck”"),
        ("--sweep wound_cap", "is a choice"),
        ("--sweep most_advantages", "Nothing in the lab reads"),
        ("--sweep hours_rest --of duel", "Try --of rest"),
        ("--sweep base_hand --b-rule wound_cap=off", "Use --rule in place of --b-rule"),
        ("--sweep full_hit_points=3..4 --side hit_points=9", "3 and 4 are left out"),
        ("--of contest --side skill=2", "Give its inputs with --set"),
        ("--of contest --set luck=2", "It has skill, rival_skill"),
        ("--of chess", "must be duel, task"),
    ],
)
def test_the_command_names_what_is_wrong(flags, says):
    done = rulebook("simulate", *flags.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr


def test_the_command_prints_tables_and_goes_where_a_figure_shows():
    assert "An evening’s Youth, exactly." in rulebook("simulate", "--sweep", "first_year_youth").stdout
    done = rulebook("simulate", "--sweep", "iron_half_percent=100..200:100", "--duels", 3)
    assert "does not use iron_half_percent" in done.stderr
    assert [line.split()[0] for line in done.stdout.splitlines()[2:]] == [
        "iron_half_percent",
        "100",
        "200",
        "End",
    ]
