"""The language of game.yml, apart from any roll."""

import random
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest

from rules_py.core import Dice, RuleError, odds_of, total_odds
from rules_py.declared import THROW, TRUTH, checked_name, choice, number, parse
from rules_py.declared.extremes import check_extremes

NAMES = {
    "a": number(-3, 9),
    "hit_points": number(0, 20),
    "Stärke": number(1, 6),
    "target.ac": number(0, 30),
    "helped": TRUTH,
    "edge": choice(["None", "Advantage", "Off-balance", "Fair and square"]),
    "size": choice({"Small": 1, "Large": 3}),
    "step": choice({"Light": "d4", "Heavy": "2d6"}),
    "weapon": THROW,
}
VALUES = {"a": 7, "hit_points": 4, "Stärke": 2, "target.ac": 12, "helped": True, "edge": "Off-balance"}
VALUES |= {"size": "Large", "step": "Heavy", "weapon": "{d6,d8}kh1"}


def odds(text, **dialect):
    expression = parse(text, NAMES, dice=True, dialect=dialect)
    return odds_of(lambda dice: expression.value(VALUES, dice))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3", 7),
        ("10 - 3 - 2", 5),
        ("10 − 2 × 3", 4),
        ("a x 2 + 3x2", 20),
        ("-a + 1", -6),
        ("2 * -a", -14),
        ("floor(a / 2)", 3),
        ("floor(-a / 2)", -4),
        ("ceil(a ÷ 2)", 4),
        ("round(5 / 2) + round(a / 2)", 7),
        ("floor(a / 2 + a / 2)", 7),
        ("a mod 4 + a % 2", 4),
        ("abs(1 - a)", 6),
        ("MAX(a, 9) + min(a, 9, 3)", 12),
        ("highest(2 of 1, a, 4)", 11),
        ("A + Hit Points + STÄRKE + Sta\u0308rke + Target.AC", 27),
        ("a + helped", 8),
        ("a + (2 if helped else 0)", 9),
        ("1 if a < 3 else 2 if a < 8 else 3", 2),
        ("size + 1", 4),
        (3, 3),
    ],
)
def test_a_figure_is_worked_out(text, value):
    assert parse(text, NAMES).value(VALUES) == value


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        *((f"a {sign} 7", True) for sign in ("=", "==", "is", ">=", "≥", "=>", "<=", "≤")),
        *((f"a {sign} 7", False) for sign in ("!=", "≠", "<>", "is not", "<", ">")),
        ("3 <= a / 2", True),
        ("4 <= a / 2", False),
        ("5 < a < 7", False),
        ("7 <= a <= 9", True),
        ("helped or a = 1 and a = 2", True),
        ("not a = 7 or helped", True),
        ("NOT helped AND a = 7", False),
        ("helped = no", False),
        ("edge = off-balance", True),
        ("edge = “Off-balance”", True),
        ("Advantage != edge", True),
        ("edge = Fair and square or edge = none", False),
        ("size = large and size > Small and size = 3", True),
    ],
)
def test_a_test_is_worked_out(text, holds):
    assert parse(text, NAMES, TRUTH).value(VALUES) is holds


@pytest.mark.parametrize(
    "text",
    [
        *("2D6 + 1", "d%", "4dF", "d66", "4d6kh3", "4d6dl1", "4d6d1", "3d6k", "2d20kl1", "2d4!", "2d4!!kh1"),
        *("{d6,d8}kh1", "{2d4, d8 + 1}kl1", "floor(d6/2)", "ceil((d6+1)/2)", "2d6x10", "d6 − d6", "(d4+1)×2"),
        *(
            "2 d6",
            "4d6 kh3",
            "0d6",
            "{d6,d6}kh1",
            "d20 + d20",
            "d20 + 3 + d12 - (d10 - d8) + d6 + 2d4kh1",
            "30d10 - 30d10",
        ),
    ],
)
def test_the_notation_means_what_it_does_in_the_text(text):
    assert odds(text) == total_odds(text)


@pytest.mark.parametrize(
    ("text", "dialect", "same"),
    [
        ("(Stärke)d6", {}, "2d6"),
        ("Stärke d6", {}, "2d6"),
        ("(Stärke + 1)d(a - 3)kh(Stärke)", {}, "3d4kh2"),
        ("(Stärke)d6kh3", {}, "2d6"),
        ("d(a - 3)!", {}, "d4!"),
        ("d6 + (d6 if helped else 0)", {}, "2d6"),
        ("weapon + 1", {}, "{d6,d8}kh1 + 1"),
        ("highest(step)", {}, "2d6kh1"),
        ("lowest(2 of 4d6)", {}, "4d6kl2"),
        ("highest(3d4!)", {}, "3d4!kh1"),
        ("2W6 + (Stärke)w4 + W(a)", {"letters": "dw"}, "2d6 + 2d4 + d7"),
        ("(Stärke)d + 1d", {"sides": 6}, "3d6"),
        ("d8 + d8 + d8 + 1", {"plus": "highest"}, "3d8kh1 + 1"),
        ("d20 + d4", {"plus": "highest"}, "d20 + d4"),
    ],
)
def test_dice_may_be_worked_out_or_in_the_books_dialect(text, dialect, same):
    assert odds(text, **dialect) == total_odds(same)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("count(4d6 >= 5)", lambda dice: sum(die >= 5 for die in dice)),
        ("count(4d6 = 1 or 4d6 > Stärke + 2)", lambda dice: sum(die == 1 or die > 4 for die in dice)),
        ("count(2 <= 4d6 <= 3)", lambda dice: sum(2 <= die <= 3 for die in dice)),
        ("count(4d6kh2 mod 2 = 0)", lambda dice: sum(die % 2 == 0 for die in sorted(dice)[2:])),
        ("matches(4d6)", lambda dice: max(Counter(dice).values())),
    ],
)
def test_dice_are_counted_as_enumeration_counts_them(text, rule):
    ways = Counter(map(rule, product(range(1, 7), repeat=4)))
    assert odds(text) == {total: Fraction(count, 6**4) for total, count in ways.items()}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("hit_pionts", "Did you mean `hit_points`?"),
        ("ad6", "Did you mean `(a)d6`?"),
        ("1 if edge = Advantag else 0", "Did you mean `Advantage`?"),
        ("1 if advantage else 0", "Write edge = advantage."),
        ("edge + 1", "is a word, where a number is wanted"),
        ("5d6 >= 5", "count(5d6 >= 5)"),
        ("1 if a else 0", "is not a test"),
        ("1 if a = 1 or 2 else 0", "is not a test"),
        ("a / 2", "Say which way to round"),
        ("a * 1.5", "Numbers are whole"),
        ("2d6 + 1 if helped else 0", "Use brackets"),
        ("2d20kh1 if helped else d20 + a", "Use brackets"),
        ("1 if helped", "Say what it is otherwise"),
        ("d20 if d20 > 1 else 0", "a name under `throws`"),
        ("count(5d6 = 6) - count(5d6 = 1)", "would be thrown twice"),
        ("highest(3d6) + 3d6", "would be thrown twice"),
        ("floor(d100 / 10) + d100 mod 10", "would be thrown twice"),
        ("weapon + weapon", "would be thrown twice"),
        ("highest(2d6 + 1)", "not dice to pick among"),
        ("count(a > 1)", "no dice to count"),
        ("2d6kh3", "more dice than it has"),
        ("higest(2d6)", "Did you mean `highest`?"),
        ("(1 + 2", "not closed"),
        ("3d6 drop lowest", "Dice are written like"),
        ("otherwise", "leave `when` out"),
        ("2 a", "Put a sign"),
        ("", "unfinished"),
        ("__import__('os')", "no function"),
        ("(" * 11 + "1" + ")" * 11, "10 deep"),
        ("1" + "+1" * 100, "40 steps"),
        ("not " * 70 + "a", "40 steps"),
        ("9" * 200, "runs from 0 to 1000000"),
        ("1" * 301, "300 characters"),
    ],
)
def test_a_mistake_is_named(text, advice):
    with pytest.raises(RuleError, match=re.escape(advice)):
        parse(text, NAMES, dice=True)


@pytest.mark.parametrize("text", ["d6 > 3", "weapon > 3"])
def test_dice_are_refused_where_none_are_thrown(text):
    with pytest.raises(RuleError, match="thrown afresh"):
        parse(text, NAMES, TRUTH)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("(a)d6", "When a is -3: The number of dice in one throw runs from 0 to 100, not -3."),
        ("(hit_points * 6)d6", "When hit_points is 17"),
        ("d(Stärke)", "When Stärke is 1"),
        ("floor(10 / (a - size))", "would divide by zero"),
        ("floor(10 / (2d6 - 7))", "would divide by zero"),
        ("1000000 * 1000000", "too large"),
        ("4dF!", "cannot explode"),
        ("(a - 1)d6 if a > 1 else d6", None),
        ("floor(10 / a) if a != 0 else 0", None),
        ("(max(a, 0))d6 + (a - a)d6", None),
    ],
)
def test_the_extremes_are_tried(text, fault):
    expression = parse(text, NAMES, dice=True)
    if fault:
        with pytest.raises(RuleError, match=re.escape(fault)):
            check_extremes(expression)
    else:
        low, high = check_extremes(expression)
        assert all(low <= expression.value({"a": a}, Dice(a + 3)) <= high for a in range(-3, 10))


@pytest.mark.parametrize("name", ["hit-points", "2nd", "d6", "dF", "D", "if", "No", "a.b", "n" * 31])
def test_a_name_that_could_not_be_written_is_refused(name):
    with pytest.raises(RuleError):
        checked_name(name)


@pytest.mark.parametrize(
    "name", ["dex", "df_bonus", "d6_pool", "Stärke", "сила", "notice", "x", "mod", "order"]
)
def test_a_name_that_is_allowed_can_be_used(name):
    assert parse(f"2 * {checked_name(name)} + 1", {name: number(0, 9)}).value({name: 4}) == 9


def written(chance, depth):
    if not depth or chance.random() < 0.2:
        return chance.choice(
            [*NAMES, "0", "1", "2", "6", "3d6", "d4!", "4dF", "d66", "d100", "yes", "Small", '"x"']
        )
    forms = ["({} + {})", "({} - {})", "{} * {}", "floor({} / {})", "{} mod {}", "({})d({})", "({})d6kh({})"]
    forms += ["({} if {} < {} else {})", "({} if {} else {})", "count({} >= {})", "count({})", "{} = {}"]
    forms += ["highest({})", "lowest({} of {})", "max({}, {})", "matches({})", "abs({})", "-{}", "{} and {}"]
    return chance.choice(forms).format(*(written(chance, depth - 1) for _ in range(4)))


def test_whatever_is_accepted_can_be_worked_out_within_its_bounds():
    chance, accepted = random.Random(1), []
    for _ in range(3000):
        with suppress(RuleError):
            expression = parse(written(chance, 3), NAMES, dice=True)
            accepted.append((expression, check_extremes(expression)))
    assert len(accepted) > 500
    for (expression, (low, high)), seed in product(accepted, range(5)):
        values = {
            name: chance.choice(
                list(kind.words) or [kind.low, kind.high, chance.randint(kind.low, kind.high)]
            )
            for name, kind in NAMES.items()
        }
        assert low <= expression.value(values | {"weapon": "d6"}, Dice(seed)) <= high, expression.text
