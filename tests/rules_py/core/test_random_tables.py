import json
from collections import Counter
from fractions import Fraction

import pytest

from rules_py.core import RuleError
from rules_py.core.random_tables import (
    Call,
    Cell,
    CellLink,
    Column,
    DiceInRow,
    Generator,
    RandomTable,
    Row,
    Tables,
)


def table(id, die, *rows):
    """Each row is its lowest and highest totals, and then its parts."""
    made = (Row("", ((low, high),), (Cell("", tuple(parts)),)) for low, high, *parts in rows)
    return RandomTable(id, id.title(), (Column("", die, tuple(made)),))


def tables(*each):
    return Tables(json.loads(json.dumps({one.id: one.to_data() for one in each})))


MOOD = table("mood", "2d6", (None, 6, "Sour"), (7, 9, "Wary"), (11, None, "Warm"))
GEMS = table("gems", "", (0, 0, "jet"), (0, 0, "opal"), (0, 0, CellLink("a relic", "loot/#relics", True)))
PURSE = table("purse", "d4", (1, 4, DiceInRow("2d6", "2d6"), " coins and ", Call("Gems", "gems", "2")))


def test_a_table_and_a_generator_come_back_from_plain_data():
    assert list(tables(MOOD, GEMS, PURSE).values()) == [MOOD, GEMS, PURSE]
    generator = Generator("#thief", "Thief", (Call("Mood", "mood", label="Today"),))
    assert Generator.from_data(json.loads(json.dumps(generator.to_data()))) == generator


def test_each_row_has_its_exact_chance_and_a_gap_has_the_rest():
    assert MOOD.columns[0].chances() == (Fraction(15, 36), Fraction(15, 36), Fraction(3, 36))
    assert MOOD.columns[0].chances(modifier=9) == (0, 0, 1)
    assert GEMS.columns[0].chances() == (Fraction(1, 3),) * 3


def test_of_two_rows_for_one_total_the_first_has_it():
    assert table("t", "d4", (1, 3, "a"), (3, 4, "b")).columns[0].chances() == (Fraction(3, 4), Fraction(1, 4))


def test_the_row_is_the_one_for_the_dice_and_the_modifier():
    book, seen = tables(MOOD), Counter()
    for seed in range(300):
        (pick,) = book.roll("mood", seed, modifier=1).picks
        total = sum(pick.thrown.throws[0].faces) + 1
        key, text = ("0-0", "Sour") if total < 7 else ("0-1", "Wary") if total < 10 else ("0-2", "Warm")
        assert (pick.total, pick.key, pick.text) == ((10, "", "") if total == 10 else (total, key, text))
        seen[pick.text] += 1
    assert len(seen) == 4


def test_dice_and_calls_in_a_row_are_rolled_and_links_are_reported():
    book = tables(GEMS, PURSE)
    for seed in range(30):
        rolled = book.roll("purse", seed)
        coins, _, gems = rolled.picks[0].cells[0].parts
        first, second = (each.text for each in gems.rolls)
        assert rolled.text == f"2d6 [{sum(coins.thrown.throws[0].faces)}] coins and {first}, {second}"
        assert [link.address for link in rolled.links] == ["loot/#relics"] * ("a relic" in (first, second))


def test_a_seed_gives_what_it_always_gave():
    assert tables(GEMS, PURSE).roll("purse", 7).text == "2d6 [2] coins and jet, opal"


def test_dice_that_may_not_add_up_are_given_one_by_one():
    rolled = tables(table("t", "d4", (1, 4, DiceInRow("d8+d8", "d8+d8", has_total=False)))).roll("t", 1)
    first, second = (throw.faces[0] for throw in rolled.picks[0].cells[0].parts[0].thrown.throws)
    assert rolled.text == f"d8+d8 [{first}, {second}]"


def test_tables_that_call_one_another_have_limits():
    endless = table("echo", "d4", (1, 4, Call("Echo", "echo")))
    with pytest.raises(RuleError, match="10 deep at most, and “Echo” went deeper"):
        tables(endless).roll("echo", 1)
    assert len(tables(GEMS).call(Call("", "gems", "200"), 1).rolls) == 200
    with pytest.raises(RuleError, match="200 times at most"):
        tables(GEMS).call(Call("", "gems", "1000000"), 1)


def test_a_digest_follows_every_table_that_can_be_reached_and_no_other():
    generator = Generator("#thief", "Thief", (Call("Purse", "purse"),))

    def digests(*each):
        return {tables(*each).digest(of) for of in ("purse", generator)}

    were = digests(GEMS, PURSE)
    assert digests(GEMS, PURSE, MOOD) == were
    assert digests(table("gems", "", (0, 0, "jet"), (0, 0, "opal"), (0, 0, "a rock")), PURSE).isdisjoint(were)
    assert digests(GEMS, PURSE._replace(columns=(PURSE.columns[0]._replace(die="d3"),))).isdisjoint(were)
    assert len(tables(table("echo", "d4", (1, 4, Call("Echo", "echo")))).digest("echo")) == 8
