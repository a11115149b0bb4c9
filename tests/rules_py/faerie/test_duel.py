import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py import HouseRules, RuleError, Suit, faerie, parse_cards
from rules_py.core import PACK, Chance, ChoiceOption
from rules_py.faerie import Band, Fencer, IllegalMoveError, Move, play, start_duel
from rules_py.faerie.duel import (
    LEVELS,
    MANOEUVRES,
    Condition,
    Manoeuvre,
    _round,
    choose,
    fought_out,
    stream_for,
)
from tests.rules_py.faerie.opponents import at_random, easy, highest_card, results

SIDES = st.builds(Band, st.just("Band"), st.integers(1, 20), st.booleans()) | st.builds(
    Fencer,
    st.just("Fencer"),
    st.integers(0, 20),
    st.integers(0, 20),
    st.none() | st.integers(1, 10),
    st.sampled_from([None, "half", "whole"]),
    st.booleans(),
)
RULES = st.builds(
    HouseRules,
    **{
        option.name: st.sampled_from(option.samples())
        for option in faerie.OPTIONS
        if isinstance(option, ChoiceOption)
    },
)
DUELS = st.builds(start_duel, SIDES, SIDES, st.integers(0, 2**64 - 1), RULES)
TIMAS, SLOE = Fencer("Timas", 3), Fencer("Sloe", 3)


def random_duel(duel, seed):
    """Each state with the move that is made in it, and lastly the end."""
    chance = Chance(seed)
    while duel.waiting:
        move = at_random(duel.view(chance.pick(duel.waiting)), chance)
        yield duel, move
        duel = play(duel, move)
    yield duel, None


def every_card(duel):
    played = [score.card for scores in duel.table.played for score in scores]
    piles = (*duel.hands, *(laid or () for laid in duel.chosen), played, duel.pack, duel.discards)
    return sorted(card for pile in piles for card in pile)


@given(DUELS, st.integers(0, 99))
def test_every_duel_ends_with_all_its_cards_and_replays_the_same(start, seed):
    again = start
    for duel, move in islice(random_duel(start, seed), 20_000):
        assert every_card(duel) == sorted(PACK)
        assert again == duel
        again = move and play(again, move)
    assert duel.ending
    assert (duel.winner is None) == (duel.ending in ("escaped", "stalemate"))


def test_a_reshuffle_is_pinned():
    """Links hold only the seed and the moves."""
    duel = start_duel(Fencer("A", 20), Fencer("B", 20), 7)
    while duel.table.round == 1:
        for side in (0, 1):
            hand = duel.hands[side]
            duel = play(duel, Move(side, hand if duel.table.step == "discard" else hand[:1]))
    assert duel.reasons[-1].facts["reshuffled"]
    assert duel.hands[1][-3:] == parse_cards("7H AC 10D")


@settings(max_examples=30)
@given(DUELS, st.integers(0, 99))
def test_a_move_is_played_if_it_is_listed_and_otherwise_changes_nothing(start, seed):
    chance = random.Random(seed)
    for duel, _ in islice(random_duel(start, seed), 25):
        before = repr(duel)
        for side in (0, 1):
            assert all(play(duel, move) != duel for move in islice(duel.legal_moves(side), 30))
            pool = [*duel.hands[side][:2], *duel.hands[1 - side][:1]]
            cards = tuple(card for card in pool if chance.random() < 0.4)
            move = Move(side, cards, chance.choice([None, None, *MANOEUVRES]), chance.random() < 0.1)
            if move not in islice(duel.legal_moves(side), 300) and duel.objection(move) is None:
                assert move.yields and move == Move(side, yields=True)
            elif move not in islice(duel.legal_moves(side), 300):
                with pytest.raises(IllegalMoveError):
                    play(duel, move)
        assert repr(duel) == before


@settings(max_examples=30)
@given(DUELS, st.integers(0, 99))
def test_neither_the_view_nor_the_computer_depends_on_hidden_cards(start, seed):
    for duel, move in islice(random_duel(start, seed), 40):
        if not move:
            return
        other, view = 1 - move.side, duel.view(move.side)
        laid = () if view.shown else duel.chosen[other] or ()
        hidden = Chance(seed).shuffled((*duel.hands[other], *laid, *duel.pack, *duel.discards))
        cuts = iter(hidden)
        hand, face_down, pack, discards = (
            tuple(islice(cuts, len(pile))) for pile in (duel.hands[other], laid, duel.pack, duel.discards)
        )
        hands, chosen = list(duel.hands), list(duel.chosen)
        hands[other], chosen[other] = hand, face_down or chosen[other]
        swapped = duel._replace(
            hands=tuple(hands), chosen=tuple(chosen), pack=pack, discards=discards, seed=1
        )

        assert swapped.view(move.side) == view
        assert not [card for card in hidden if repr(card) in repr(view)]
        for level in LEVELS:
            choice = choose(view, level, stream_for(seed, 3))
            assert choice == choose(swapped.view(move.side), level, stream_for(seed, 3))
            assert duel.objection(choice) is None


@given(DUELS)
def test_the_strong_player_finishes_any_duel(start):
    assert fought_out(start)[0].ending


@pytest.mark.parametrize(("rival", "share"), [(at_random, 0.97), (easy, 0.9), (highest_card, 0.75)])
def test_the_strong_player_beats_simple_ones(rival, share):
    tally = results(rival, 3, duels=200)
    assert tally["won"] > share * (tally["won"] + tally["lost"])


def test_the_attacker_shows_first_only_under_that_house_rule():
    for reveal, waiting, shown in (
        ("together", (0, 1), None),
        ("attacker-first", (0,), parse_cards("2S")[0]),
    ):
        duel = start_duel(TIMAS, SLOE, 1, HouseRules(reveal=reveal), top="KS 2S 3S 4S 5S 6S 2H")
        duel = play(play(duel, Move(1, parse_cards("2H"))), Move(0, parse_cards("KS")))
        assert duel.waiting == waiting
        assert play(duel, Move(0, parse_cards("2S"))).view(1).shown == shown


def test_giving_up_loses():
    duel = play(start_duel(TIMAS, SLOE, 1), Move(0, yields=True))
    assert (duel.ending, duel.winner, duel.waiting) == ("yielded", 1, ())


def test_what_is_within_reach_is_shown_before_it_is_played():
    view = start_duel(TIMAS, SLOE, 1, top="KH QH 3H 2S 5C 6C").view(0)
    assert {row.id: cards for row, cards in view.within_reach().items()} == {"disarm": parse_cards("QH 3H")}


RECORD = {
    "sides": [{"name": "A", "skill": 0}, {"name": "B", "skill": 0}],
    "deck": "KH QH 2S 2C 3C 4C 5C 6C 7C 8C",
    "rounds": [
        {"initiative": ["KH", "2C"], "attack": ["QH", "3C"], "manoeuvre": "disarm", "discard": ["", ""]}
    ],
}


def test_a_target_is_a_house_rule():
    assert faerie.replay(RECORD | {"rules": {"disarm_target": 25}}).conditions == ((), ("disarmed",))
    with pytest.raises(IllegalMoveError, match="Round 1"):
        faerie.replay(RECORD | {"rules": {"disarm_target": 26}})


def test_a_designers_row_is_played(monkeypatch):
    flourish = Manoeuvre(
        "disarm", "Flourish", Suit.HEARTS, 15, gains=Condition.HIGH_GROUND, damage=2, takes_card=True
    )
    monkeypatch.setitem(MANOEUVRES, "disarm", flourish)
    monkeypatch.setattr(_round, "priced", _round.priced.__wrapped__)
    duel = faerie.replay(RECORD)
    assert (duel.remaining, duel.conditions) == ((15, 13), (("high-ground",), ()))
    assert parse_cards("4C")[0] in duel.hands[0]


@pytest.mark.parametrize(
    ("spoilt", "message"),
    [
        ({"sides": [{"name": "A", "skill": 21}] * 2}, "from 0 to 20"),
        ({"sides": [{"name": "A", "mooks": 0}] * 2}, "from 1 to 20"),
        ({"sides": [{"name": "A", "mooks": 2, "iron_flaw": "half"}] * 2}, "no field “iron_flaw”"),
        ({"sides": [{"name": "A", "skill": 1, "hit_points": 16}] * 2}, "cannot have 16"),
        ({"sides": [{"name": "A", "skill": 1, "hit_points": 0}] * 2}, "from 1 to 30"),
        ({"sides": [{"skill": 1}] * 2}, "needs name"),
        ({"sides": []}, "two entries"),
        ({"deck": "KH QH"}, "runs out"),
        ({"deck": None}, "as text"),
        ({"rules": {"jokers": "on"}}, "no house rule"),
        ({"rounds": "many"}, "is a list"),
        ({"rounds": [{"initiative": "KH"}]}, "two entries"),
        ({"rounds": [{"initiative": ["KH QH", "2C"]}]}, "takes one card"),
        ({"round": []}, "no field “round”"),
    ],
)
def test_a_bad_record_says_what_is_wrong(spoilt, message):
    with pytest.raises(RuleError, match=message):
        faerie.replay(RECORD | spoilt)
