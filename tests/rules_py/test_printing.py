"""How results read at a prompt."""

from fractions import Fraction
from functools import reduce
from textwrap import dedent

import pytest

from rules_py import Card, HouseRules, faerie, hogwarts, parse_cards
from rules_py.core import Skill
from rules_py.faerie import Band, Fencer, Move

START = faerie.start_duel(Fencer("Timas", 1), Band("Goblins", 1), 3, top="KC 9C 8D 2D JH 7D 5S 6H")
OFFERED = reduce(faerie.play, (Move(0, "KC"), Move(1, "JH"), Move(0, "9C"), Move(1, "7D")), START)
COMPETITION = hogwarts.Competition((4, 7), youth=(1, 0)).exchange((11, 9))

SENTENCES = [
    (
        faerie.resolve_task("KS 4D", 7, cap=6),
        "Task: with KS (worth 6) 4D, the total is 6 against 7, a failure",
    ),
    (faerie.resolve_task("", 4), "Task: with no cards, the total is 0 against 4, a failure"),
    (faerie.resolve_spell("7D", "change", 7), "Spell: with 7D, Change makes 7 against 7, a success"),
    (
        faerie.resolve_spell("5S 9S 6D", "change", 7),
        "Spell: with 5S 9S 6D, Change makes 6 against 7, a failure. Mishap: Create 14",
    ),
    (faerie.resolve_spell("", "change", 7, fitting=False), "Spell: it is not faerie-like, and simply fails"),
    (faerie.resolve_contest("9C 8C", "JD"), "Contest: 9 from 9C 8C against 11 from JD, the second side wins"),
    (faerie.resolve_contest("9C", "9D"), "Contest: 9 from 9C against 9 from 9D, a stand-off"),
    (faerie.contest_odds(1, 1), "Win 47.1%, stand-off 5.9%, lose 47.1%"),
    (
        faerie.ContestOdds(Fraction(9999, 10000), Fraction(1, 10000), Fraction()),
        "Win 99.9%, stand-off 0.1%, lose 0.0%",
    ),
    (
        hogwarts.resolve_check(9, -1, 15, [3, 4]),
        "Check: d20 9 - bonus 1 + Youth 3 + Youth 4 makes 15 against 15, a success",
    ),
    (hogwarts.roll_scores(1), "Rolls of 8 7 7 8 6 9 give the scores 3 3 3 3 2 4: worth 12"),
    (faerie.Faerie().problems()[0], "Give the faerie a name. (faerie-identity)"),
]
LINES = [
    (
        faerie.play(START, Move(0, "KC")),
        """
        Duel: round 1, initiative step
        Timas: 15 hit points, holding 9C 8D 2D, with KC laid
        Goblins: 1 mook, holding JH 7D 5S 6H""",
    ),
    (
        OFFERED.view(1),
        """
        Duel: round 1, manoeuvre step, Timas attacking with a margin of 4, and offered trip or cut-the-belt
        Goblins: 1 mook, holding 5S 6H
        Timas: 15 hit points, holding 2 cards""",
    ),
    (
        reduce(faerie.play, (Move(0, manoeuvre="trip"), Move(1, yields=True)), OFFERED),
        """
        Duel: Timas won in round 1 (yielded)
        Timas: 15 hit points
        Goblins: 1 mook, prone""",
    ),
    (
        COMPETITION,
        """
        Competition: the first side is behind, and may spend Youth
        First: d20 11 + bonus 4 makes 15, 1 Youth left
        Second: d20 9 + bonus 7 makes 16, 0 Youth left""",
    ),
    (
        COMPETITION.spend(3),
        """
        Competition: the first side wins
        First: d20 11 + bonus 4 + Youth 3 makes 18, 0 Youth left
        Second: d20 9 + bonus 7 makes 16, 0 Youth left""",
    ),
    (
        hogwarts.Competition((3, 5), sizes=(2, 1), knocks=(0, 1)).exchange((20, 1)),
        """
        Wand duel: the second side is out
        First: d20 20 + bonus 3 makes 23, 0 Youth left, 0 knocks at Size 2
        Second: d20 1 + bonus 5 makes 6, 0 Youth left, 2 knocks at Size 1""",
    ),
]


@pytest.mark.parametrize(("result", "said"), SENTENCES + LINES, ids=lambda each: type(each).__name__)
def test_a_result_reads_as_words(result, said):
    lines = dedent(said).strip().splitlines()
    assert str(result).splitlines() == lines
    assert repr(result) == "<" + "\n ".join(lines) + ">"


@pytest.mark.parametrize(
    "typed",
    [
        "Fencer('A', skill=0)",
        "Fencer('A', skill=4, toughness=1, hit_points=9, iron_flaw='half', iron_weapon=True)",
        "Fencer('A', skill=4, full_hit_points=20, effects=(('base_hand', 1),))",
        "Band('B', mooks=3, iron_weapon=True)",
        "Move(0)",
        "Move(1, '7H 10S')",
        "Move(0, manoeuvre='trip')",
        "Move(0, yields=True)",
        "HouseRules(damage='full', base_hand=4)",
    ],
)
def test_what_is_typed_is_shown_as_it_was_typed(typed):
    assert repr(eval(typed, vars(faerie) | {"HouseRules": HouseRules})) == typed


def test_cards_and_words_are_short():
    assert repr(parse_cards("7♥ ten of spades")) == "(7H, 10S)"
    assert repr(Card(14, "hearts")) == "Card(14, 'hearts')"
    assert repr((faerie.Verb.CREATE, faerie.Ending.ROUTED)) == "('create', 'routed')"
    assert repr(faerie.resolve_spell("7H", "create", 9).mishap) == "<Mishap: Control 7>"


def test_a_character_has_a_line_for_each_field_that_is_filled_in():
    timas = faerie.Faerie("Timas", merits=("Glamour", "Wings"), skills=(Skill("Fencing", 4),))
    assert repr(timas) == "<Faerie\n Name: Timas\n Merits: Glamour, Wings\n Skills: Fencing 4\n Missions: 0>"
    assert "Statistics: Ambition 1, Bravery 1," in str(hogwarts.Pupil())
