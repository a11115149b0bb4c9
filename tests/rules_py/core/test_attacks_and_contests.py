import pytest

from rules_py.core import (
    DEFAULT_RULES,
    Actor,
    Consequence,
    Limit,
    Standing,
    Strike,
    Track,
    Weapon,
    attack_steps,
    contest_verdict,
    harm_from,
)

TRACKS = {"guard": Track("Guard", Limit("Guard", 0, 6)), "harm": Track("Harm", Limit("Harm", 0, 4), True)}


@pytest.mark.parametrize(
    ("damage", "armour", "taken", "guard", "harm"),
    [
        (2, 0, 2, 1, 1),
        (4, 1, 3, 0, 1),
        (5, 0, 5, 0, 3),
        (99, 0, 99, 0, 4),
        (2, 3, 0, 3, 1),
        (-2, 0, 0, 3, 1),
        (1, -1, 2, 1, 1),
        (0, -1, 0, 3, 1),
    ],
)
def test_damage_goes_through_armour_and_then_from_track_to_track(damage, armour, taken, guard, harm):
    done = harm_from(damage, armour, TRACKS, {"guard": 3, "harm": 1})
    assert (done.taken, done.figures) == (taken, {"guard": guard, "harm": harm})
    assert done.lost == {"guard": 3 - guard, "harm": harm - 1}


@pytest.mark.parametrize(
    ("wins", "first", "second", "winner", "by"),
    [
        ("higher", (9, True), (7, True), 0, "higher"),
        ("higher", (19, False), (7, True), 1, "success"),
        ("higher", (7, True), (7, True), None, "higher"),
        ("higher", (7, True), (7, False), 0, "success"),
        ("lower", (9, True), (7, True), 1, "lower"),
        ("lower", (9, True), (7, False), 0, "success"),
        ("band", (2, True, 0), (9, True, 1), 0, "band"),
        (("good", "bad"), (2, True, 1), (9, True, 1), None, "band"),
        ("", (19, False), (7, True), 1, "success"),
        ("", (9, True), (7, True), None, "nothing"),
        ("", (19, False), (17, False), None, "nothing"),
    ],
)
def test_who_wins_a_contest_whichever_side_is_first(wins, first, second, winner, by):
    first, second = Standing(*first), Standing(*second)
    assert contest_verdict(wins, first, second) == (winner, by)
    assert contest_verdict(wins, second, first) == (None if winner is None else 1 - winner, by)


class Guard:
    def tracks(self, rules):
        return TRACKS

    def after_change(self, before, changed):
        return changed

    def is_out(self, figures, rules):
        return figures["harm"] == 4


@pytest.mark.parametrize(
    ("band", "always_hits", "is_saved", "kinds", "harm"),
    [
        (None, False, False, "", None),
        (None, True, True, "damage armour track figures", 0),
        ("fine", False, True, "damage armour track track figures", 2),
        ("fine", False, False, "damage armour track track follows out figures", 4),
    ],
)
def test_an_attack_hits_harms_and_then_has_its_consequences(band, always_hits, is_saved, kinds, harm):
    guard = Actor(Guard(), {"guard": 3, "harm": 0}, True, DEFAULT_RULES)
    steps = list(
        attack_steps(
            Strike(guard, Weapon("Club", "3", always_hits=always_hits), guard, {}),
            hit=lambda strike: band,
            damage=lambda strike: 6 if strike.band == "fine" else 3,
            armour=lambda strike: 1,
            tracks=("guard", "lacking", "harm"),
            then=lambda strike, _: (
                [Consequence("", {"harm": 9}, "save")] * (not strike.target.tracks["guard"])
            ),
            is_saved=lambda consequence: is_saved,
        )
    )
    assert [step.kind for step in steps] == kinds.split()
    assert (steps[-1].facts["figures"]["harm"] if steps else None) == harm
