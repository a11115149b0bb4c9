"""What a build says of a roll that is wrong, and rolls that go beyond the manual's."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from macros.kit.testing import Player
from rules_py.core import DEFAULT_RULES, Dice, odds_or_estimate
from site_build.errors import BuildError
from tests.declared_book import read_folder

ROLL = "rolls:\n  go:\n"
DRAWS = "    throws: {hand: 2 from p}\n    total: count(hand = A)\n    choices: {again: {reroll: hand}}"
N = "    inputs:\n      n: {is: 1, between: [0, 3]}\n"


def roll_in(tmp_path, text, pages=None):
    return read_folder(tmp_path, text, pages).book.widgets["go"].roll


def bands(*tests):
    return "    bands:\n" + "".join(
        f"      - name: B{place}\n" + f"        when: {test}\n" * bool(test)
        for place, test in enumerate(tests)
    )


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        (ROLL + N + "    total: 2d6 + nn", 5, "Did you mean `n`?"),
        (ROLL + "    total: 2d6\n" + bands("2d6 >= 7", ""), 6, "thrown afresh"),
        (ROLL + "    total: 2d6\n" + bands("7-9", ""), 6, "Write 7 <= total <= 9."),
        (ROLL + "    total: 2d6\n" + bands("10+", ""), 6, "Write total >= 10."),
        (ROLL + "    total: 2d6\n" + bands(">= 7", ""), 6, "“when: total >= 7”"),
        (ROLL + "    total: 2d6\n" + bands("total > 6 and < 9", ""), 6, "on. Say again what"),
        (ROLL + "    total:2d6\n    title: Go", 3, "space after the colon, as in “total: 2d6”"),
        (ROLL + "    title: Go\n    total = 2d6\n    unit: hit", 4, "“total: 2d6”"),
        (ROLL + "    title: Go\n      total: 2d6", 4, "further in than line 3"),
        (ROLL + N + "      total: 2d6", 5, "Line `total` up with `inputs`."),
        (ROLL + "    title: Go\n  total: 2d6", 4, "`total` should start further in"),
        (ROLL + "    total: d6\n    results: []", 4, "Did you mean `bands`?"),
        (ROLL + "    total: d6\n    bands: [A miss]", 4, "like {name: A hit, when: total >= 7}."),
        (ROLL + "    inputs:\n      - n: {is: no}\n    total: d6", 3, "Take the `-` off"),
        (ROLL + "    inputs:\n      n: {between: -1-3}\n    total: d6", 4, "as in [-1, 3]."),
        (ROLL + "    inputs:\n      n {is: no}\n    total: d6", 4, "“n: {is: no}”"),
        (ROLL + "    inputs:\n      n {label: N, is: no}\n    total: d6", 4, "needs a colon after it"),
        (ROLL + N + "    total: {n}d6", 5, "as in (n)d6."),
        (ROLL + "    total: d6\n    rule: [[A game#Lost|here]]", 4, "no heading “Lost”."),
        (ROLL + "    total: d20 >= 10", 3, "is a test, where a number is wanted"),
        (ROLL + "    throws: {a: total + 1, b: d6}\n    total: b", 4, "`b` is worked out later"),
        (ROLL + "    total: 2d6\n" + bands("total > 7", "total < 7"), 7, "When total is 7"),
        (ROLL + "    throws:\n      die: d20\n    total: d20 + 1", 5, "not the one called `die`"),
        (ROLL + "    throws:\n      a: b + 1\n      b: d6\n    total: a", 4, "`b` is worked out later"),
        (ROLL + N + "    throws:\n      pool: (n - 1)d6\n    total: pool", 6, "When n is 0"),
        (ROLL + N + "    total: floor(d6 / n)", 5, "would divide by zero"),
        (ROLL + "    throws: {p: 3d6}\n    total: highest(p)\n" + bands("p = 6", ""), 7, "count(p = 6)"),
        (ROLL + "    throws: {p: 3d6, q: d6}\n    total: highest(p, q)", 4, "highest(p) for one"),
        (ROLL + "    throws: {ones: count(5d6 = 1)}\n    total: count(5d6 = 6) - ones", 4, "thrown twice"),
        (ROLL + N + "    total: n", 5, "throws no dice"),
        (ROLL + N, 2, "needs a `total`"),
        (
            ROLL + "    inputs:\n      n: {is: 9, between: [0, 3]}\n    total: d6",
            4,
            "runs from 0 to 3, not 9",
        ),
        (ROLL + "    inputs:\n      n: {between: [3, 0]}\n    total: d6", 4, "[0, 3]"),
        (ROLL + "    inputs:\n      n: {is: 2}\n    total: d6", 4, "`between: [0, 10]`"),
        (ROLL + "    inputs:\n      n: {is: Hrad, among: [Easy, Hard]}\n    total: d6", 4, "mean `Hard`?"),
        (ROLL + "    inputs:\n      n: {among: [-1, 1]}\n    total: d6", 4, "Use `between`"),
        (ROLL + "    inputs:\n      dice: {is: no}\n    total: d6", 4, "`dice` is taken"),
        (ROLL + "    inputs:\n      Total: {is: no}\n    total: d6", 4, "`Total` is taken"),
        (ROLL + "    inputs:\n      hit-points: {is: no}\n    total: d6", 4, "Write `hit_points`."),
        ("figures:\n  n: {is: no}\n" + ROLL + N + "    total: d6", 6, "under `figures`, in line 2"),
        (ROLL + "    total: d6\n    choices:\n      push: {reroll: total}", 5, "names dice under `throws`"),
        (ROLL + "    total: d6\n    contest: [B0, B2]\n" + bands("total > 3", ""), 4, "no band called “B2”"),
        (ROLL + "    total: d6\n    contest: [B0]\n" + bands("total > 3", ""), 4, "lacks “B1”"),
        (ROLL + "    total: d6\n    ladder: rungs", 4, "not an input whose words"),
        (ROLL + "    total: d6\n    rule: Nowhere", 4, "Nowhere"),
        ("rolls:\n  2nd: {total: d6}", 2, "Start it with a letter"),
        ("packs:\n  deck: {cards: playing}\n" + ROLL + "    total: 60 from deck", 5, "from 0 to 52, not 60"),
        ("packs:\n  deck: {cards: playing}\n" + ROLL + "    total: 1 from dekc", 5, "Did you mean `deck`?"),
        ("packs:\n  p: {cards: [A, B, C]}\n" + ROLL + DRAWS, 5, "may draw 4 cards from `p`, which has 3"),
        ("figures:\n  dice: {is: no}", 2, "`dice` is taken"),
        ("packs:\n  deck: {jokers: 2}", 2, "needs either `cards`"),
        ("dice:\n  faces:\n    omen: [Sun, Moon]\n" + ROLL + "    total: 2d(omen)", 6, "shows words"),
        (
            "dice:\n  faces:\n    omen: [Sun, Moon]\n" + ROLL + "    total: count(2d(omen) = Mon)",
            6,
            "`Moon`?",
        ),
    ],
)
def test_a_mistake_has_its_line_and_what_was_meant(tmp_path, text, line, advice):
    with pytest.raises(BuildError) as raised:
        read_folder(tmp_path, text)
    assert str(raised.value).startswith(f"game.yml, line {line}: ")
    assert advice in str(raised.value)


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("def go(dice, rules): pass", "game.yml, line 5: rules.go should take `dice`, `rules` and `n`"),
        ("def go(dice, rules, n): return RollResult('', 6 // n)", "rules.py, line 2: When n is 0"),
        (
            "def go(dice, rules, n): return RollResult('Odd', rules.lost)",
            "rules.py, line 2: .* or pack called `lost`",
        ),
        (
            "def go(dice, rules, n): return dice.total('d6')",
            "game.yml, line 5: .* should return a RollResult",
        ),
    ],
)
def test_a_function_is_tried_at_its_inputs_ends(tmp_path, body, advice):
    python = {"rules.py": f"from rules_py.core import RollResult\n{body}\n"}
    with pytest.raises(BuildError, match=advice):
        read_folder(tmp_path, ROLL + N + "    python: rules.go", python)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("    total: 2d6\n" + bands("total >= 7", "total >= 10", ""), [7]),
        ("    total: 2d6\n" + bands("total > 12", ""), [5]),
        (N + "    total: 2d6", [4]),
        (N + "    total: 2d6 + n\n" + bands("total >= 12 + n", "total < 12 + n"), []),
        ("    throws: {p: 3d6}\n" + bands("count(p = 6) >= 1", "count(p=6) = 0"), []),
        ("    throws: {p: 3d6}\n    total: max(p, 9) + highest(p)\n" + bands("sum(p) = 6", ""), []),
        ("    throws: {p: 3d6!}\n" + bands("count(p = 6) > 3", "count(p = 1) = 3", ""), []),
    ],
)
def test_what_is_likely_a_mistake_is_told_and_still_builds(tmp_path, text, lines):
    assert [problem.line for problem in read_folder(tmp_path, ROLL + text).problems()] == lines


def shares(results):
    ways = Counter(results)
    return {result: Fraction(count, ways.total()) for result, count in ways.items()}


def totals(roll, dice=None, taking=""):
    odds = odds_or_estimate(lambda dice: roll.result(dice, {}, DEFAULT_RULES).total, dice, taking)
    assert not odds.samples
    return odds.chances


def test_dice_may_be_counted_against_another_throw(tmp_path):
    roll = roll_in(
        tmp_path, ROLL + "    throws: {own: d6, two: 2d10}\n    total: count(own + 2 > two) * matches(two)"
    )
    falls = product(range(1, 7), range(1, 11), range(1, 11))
    assert totals(roll) == shares(((a + 2 > b) + (a + 2 > c)) * (1 + (b == c)) for a, b, c in falls)


def test_a_throw_may_use_the_total_and_its_reasons_are_in_words(tmp_path):
    text = """    throws:
      die: d6
      foes: 2d8
      beaten: count(foes < total or (spend and foes < 7))
    total: die + (n > 0) + (n > 2)
    unit: edge
    choices: {spend: {}}
"""
    roll = roll_in(tmp_path, ROLL + N + text + bands("beaten = 2", ""))
    falls = list(product(range(1, 7), range(1, 9), range(1, 9)))
    both = Fraction(sum(max(foes) < die + 2 for die, *foes in falls), len(falls))
    assert roll.odds({"n": 3}, DEFAULT_RULES)["b0"] == both
    for taken, spend in (([], "No"), ([("spend", 1)], "Yes")):
        words = f"Beaten: how many [Foes < Total (3) or [Spend: {spend} and Foes < 7]] = {1 + len(taken)}"
        result = roll.rolled({}, DEFAULT_RULES, typed="2 1 6", taken=taken).result
        assert words in " ".join(map(roll.words_for, result.reasons))
    assert roll.in_words(result) == "B0, with 3 edge"


@pytest.mark.parametrize(
    ("throws", "labels"),
    [("a: d6", [""]), ("a: {label: Luck, is: d6}", ["Luck"]), ("a: d6, b: d8", ["A", "B"])],
)
def test_dice_bear_their_name_only_beside_others(tmp_path, throws, labels):
    roll = roll_in(tmp_path, ROLL + f"    throws: {{{throws}}}\n    total: a")
    assert [throw.label for throw in roll.rolled({}, DEFAULT_RULES).throws] == labels


def test_each_throw_of_an_exploding_die_is_counted(tmp_path):
    hits = icepool.Die([0, 0, 1, 1])
    for _ in range(9):
        hits = icepool.Die([0, 0, 1, 1 + hits])
    expected = {total: (2 @ hits).probability(total) for total in (2 @ hits).outcomes()}
    for total in ("count(p >= 3)", "count(p >= 3) + 0 * highest(p)"):
        assert totals(roll_in(tmp_path, ROLL + f"    throws: {{p: 2d4!}}\n    total: {total}")) == expected


def test_throws_that_decide_nothing_are_shown_and_leave_the_odds_exact(tmp_path):
    roll = roll_in(tmp_path, ROLL + "    throws: {harm: 9d20, place: d100, luck: d100}\n    total: d6")
    assert totals(roll) == shares(range(1, 7))
    assert [throw.label for throw in roll.rolled({}, DEFAULT_RULES).throws] == ["Harm", "Place", "Luck", ""]


def test_a_large_pool_is_counted_exactly_however_it_is_read(tmp_path):
    roll = roll_in(tmp_path, ROLL + "    throws: {p: 20d10}\n    total: highest(2 of p) * 100 + count(p = 1)")
    assert totals(roll)[1918] == Fraction(20 * 19, 10**20)


@pytest.mark.parametrize(
    ("total", "rule"),
    [
        ("p", sum),
        ("count(p >= 5) - count(p = 1)", lambda dice: sum(die >= 5 for die in dice) - dice.count(1)),
        ("highest(2 of p) * matches(p)", lambda dice: sum(sorted(dice)[-2:]) * max(Counter(dice).values())),
    ],
)
@pytest.mark.parametrize(("reroll", "kept"), [("p", ()), ("1 < p < 5", (1, 5)), ("p = lowest(p)", (2, 4, 5))])
def test_a_reroll_has_the_odds_of_the_dice_that_are_picked_up(tmp_path, total, rule, reroll, kept):
    text = f"    throws: {{p: 4d6}}\n    total: {total}\n    choices:\n      again:\n        reroll: {reroll}"
    expected = shares(rule((*kept, *new)) for new in product(range(1, 7), repeat=4 - len(kept)))
    assert totals(roll_in(tmp_path, ROLL + text), Dice(0, "1 2 4 5"), "again") == expected


def test_a_face_that_bears_a_word_twice_is_rerolled_once(tmp_path):
    text = "dice:\n  faces:\n    coin: [Sun + Sun, Moon]\n" + ROLL + "    throws: {p: d(coin)}\n"
    roll = roll_in(tmp_path, text + "    total: count(p = Moon)\n    choices: {again: {reroll: p = Sun}}")
    assert totals(roll, Dice(0, ["Sun + Sun"]), "again") == shares([0, 1])


def test_a_choice_throws_only_the_dice_that_it_adds(tmp_path):
    roll = roll_in(tmp_path, ROLL + "    total: d20 + (d4 if luck else 0)\n    choices: {luck: {}}")
    assert totals(roll, Dice(0, "11"), "luck") == shares(range(12, 16))


def test_a_pack_is_read_from_the_book_and_a_roll_needs_no_total(tmp_path):
    text = "packs:\n  wind: {from: Weather#Winds}\n" + ROLL + "    throws: {card: 1 from wind}\n"
    pages = {"weather.md": "# Weather\n\n## Winds\n\n- Calm\n- North gale\n- Calm\n"}
    roll = roll_in(tmp_path, text + bands("card = north gale", ""), pages)
    assert roll.odds({}, DEFAULT_RULES) == {"b0": Fraction(1, 3), "b1": Fraction(2, 3)}


def test_names_with_accents_and_switches_that_start_on_reach_a_link(tmp_path):
    text = (
        "figures:\n  Stärke: {among: {Klein: 1, Groß: 4}, is: Groß}\n  pass: {is: yes}\ndice: {letter: W}\n"
    )
    text += ROLL + "    inputs: {Glück: {is: yes}}\n    total: 2W6 + stärke + pass + 10 × glück"
    player = Player(read_folder(tmp_path, text).book, "go").type(dice="1 1")
    assert "= 17" in player.text(".steps")
    player.type(Glück="", starke="klein")
    assert "= 4 " in player.friend().open(player.link()).text(".steps")


def test_an_authors_words_are_never_a_format(tmp_path):
    text = ROLL + '    inputs: {n: {label: "{0} <b>", is: no}}\n    total: d6 + n'
    assert "{0} <b> (0)" in Player(read_folder(tmp_path, text).book, "go").text(".steps")
