"""A book's rows and stat lines mean the same, however they were typed or pasted."""

import pytest

from rules_py.core import choose, odds_of, total_odds
from rules_py.declared import parse
from rules_py.declared.stat_lines import StatReader
from site_build.declaring.book_words import words_of_book
from tests.declared_book import read_folder

GAME = """
character:
  fields:
    trade: {from: Trades}
    hp: {between: [0, 9]}
    armour: {is: gear.armour}
    gear: {slots: 5, from: Shop, starts: "{trade}#Gear"}
  tracks: [hp]
foes: {from: Beasts}
attack: {armour: armour, tracks: [hp]}
"""
PAGE = """# Book
## Trades
| Trade | Gear |
|-|-|
| Smith | Hammer (d6)<br>Apron (1 Armor), Tongs |
| Cook | Pan |

## Shop
| Thing | Damage | Notes |
|-|-|-|
| *Arms* | | |
| Axe | d8 | 1 Armor |
| SUNDRIES | | |
| Rope | | |

## Beasts
### Crab
3 HP\u200b, 2 Ar\xadmor, claw (d6 – 1)
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return read_folder(tmp_path_factory.mktemp("book"), GAME, {"book.md": PAGE}).book.games["game"]


def test_a_thing_with_no_figures_is_offered_and_a_title_among_the_rows_is_not(game):
    assert list(game.character.fields()["gear"].ideas) == ["Axe (d8, 1 Armor)", "Rope"]


def test_each_line_of_a_cell_is_an_entry(game):
    assert choose(game.character(), "trade", "Smith", 1).gear == ("Hammer (d6)", "Apron (1 Armor)", "Tongs")


def test_a_foe_is_read_through_unseen_characters_another_spelling_and_a_dash(game):
    (crab,) = game.table.foes.values()
    assert (crab.hp, crab.armour, [arm.damage for arm in crab.weapons()]) == (3, 2, ["d6-1"])


@pytest.mark.parametrize(
    ("cell", "amount"),
    [
        ("d4 – 1", "d4-1"),
        ("d8 – 2 hands", "d8"),
        ("–1", -1),
        ("3d6 x 10 coins", "3d6*10"),
        ("3d6×1,000", "3d6*1000"),
    ],
)
def test_a_rows_figure_is_read_whole(cell, amount):
    assert StatReader({}, words_of_book()).amount_in(cell) == amount


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("d6+1d6+2", "2d6kh1+2"),
        ("d6+d8", "{d6,d8}kh1"),
        ("2d6+2d6", "{2d6,2d6}kh1"),
        ("d20+d4", "d20+d4"),
        ("1d8+1d6", "1d8+1d6"),
        ("d6-d6", "d6-d6"),
    ],
)
def test_joined_dice_mean_the_same_in_a_weapon_and_an_expression(written, meant):
    dialect = {"plus": "highest"}
    assert StatReader({}, words_of_book(), dialect).standard(written) == meant
    expression = parse(written, {}, dice=True, dialect=dialect)
    assert odds_of(lambda dice: expression.value({}, dice)) == total_odds(meant)
