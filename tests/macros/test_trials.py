"""Each rule's copy, as a reader opens it on the workbench, and then changes it."""

import re

import pytest

from macros.features.workbench.programs import copy_of, functions_of, source_of
from tests.player import BOOK
from tests.workbench import outputs_of, printed_by

# For each rule, an edit to each of its functions, in their order.
EDITS = {
    "faerie-cards": [
        ("    return rank", "    return min(rank, 10)"),
        ("shuffled(PACK)", "shuffled([card for card in PACK if card.rank > 6])"),
    ],
    "faerie-task": [
        ("return skill", "return skill + 1"),
        ("key=draw.total", "key=draw.count"),
        ("total >= difficulty", "total > difficulty"),
    ],
    "faerie-helping": [("level + rules[HELP_ADDS]", "level"), ("level - rules[NEAREST_TAKES]", "level")],
    "faerie-panache": [
        ("panache > 0", "panache > 1"),
        ("return None", "return cap"),
        ("spared and damage == 0", "spared"),
        ("panache + 1", "panache"),
    ],
    "faerie-iron": [("not iron_flaw", "True"), ("not carries_iron", "True")],
    "faerie-healing": [('"dawn"', '"ever"'), ("rules[SPELL_HEALS]", "1")],
    "faerie-again": [("tries * rules[AGAIN_ADDS]", "0")],
    "faerie-resisting": [
        ('else "person"', 'else "hand"'),
        ("+ best_skill", "+ 1"),
        ("panache > 0", "panache > 1"),
    ],
    "faerie-favour": [("max(0, faerie.missions)", "1"), ("- on_boons", "")],
    "faerie-night": [('("scene", "hour")', '("scene",)'), (">=", ">")],
    "faerie-fray": [
        ("(*conditions, Condition.PRONE)", "conditions"),
        ("return ()", "return (Condition.DISARMED, Condition.HAMPERED)"),
        ("blades > foes", "False"),
    ],
    "faerie-meddling": [
        ("value + level", "value"),
        ("total >= difficulty", "total > difficulty + 3"),
        ("rules[HINDER_CARDS]", "0"),
    ],
    "faerie-fray-end": [
        ("party * rules[NERVE_A_BLADE]", "-4"),
        ("nerve - damage", "nerve - 4 * damage"),
        ("nerve == 0", "nerve < 10"),
        ("leaders > 0 and leaders_out == leaders", "True"),
    ],
    "faerie-contest": [
        ("max(1, skill)", "skill + 1"),
        ("max(draw.cards", "min(draw.cards"),
        ("return None", "return 1"),
    ],
    "faerie-wounds": [
        ("return rules[FULL_HIT_POINTS]", "return 12"),
        ("hit_points - damage", "hit_points - 1 - damage"),
        ("hit_points < full", "hit_points < full / 2"),
        ("min(count, cap)", "min(count, cap + 3)"),
        ("ceil(damage *", "ceil(2 * damage *"),
        ("min(wakes_with, full)", "full // 2"),
        ("awake + restores", "awake + 2 * restores"),
    ],
    "faerie-duel": [
        ("return fencing +", "return 2 * fencing +"),
        ("return None", "return 1"),
        ("abs(first - second)", "5"),
        ("card.suit == previous.suit", "card.rank < previous.rank"),
        ("score > against", "score >= against"),
        ("max(0, margin)", "min(max(0, margin), 1)"),
        ("return score - against", "return 4"),
    ],
    "faerie-duel-end": [
        ("remaining > 0", "remaining > 10"),
        (">= rules[STALEMATE_AFTER]", ">= 3"),
        ("Ending.STALEMATE)", "Ending.STALEMATE, Ending.PASSED_OUT)"),
    ],
    "faerie-mooks": [
        ("return standing", "return standing // 2"),
        ("max(0, score - against)", "1 if score > against else 0"),
        ("return None", "return 2 * standing"),
        ("not side.is_band", "True"),
    ],
    "faerie-manoeuvres": [
        ("paid < manoeuvre.target", "paid + 5 < manoeuvre.target"),
        ("defender, manoeuvre.inflicts)", "defender, manoeuvre.inflicts)\n        duel = hurt(duel, 1)"),
        ("return 0", "return value"),
        ("value // 2", "value"),
        ("cards - rules[HAMPERED_DRAWS_FEWER]", "cards"),
        ("lose(duel, defender, Condition.HIGH_GROUND)", "gain(duel, defender, Condition.PRONE)"),
        ("duel = go_to(duel, DuelStep.DISCARD)", "pass"),
        ("return max(hand", "return min(hand"),
    ],
    "faerie-magic": [
        ("SPADES,\n        Verb.CONTROL: Suit.HEARTS", "HEARTS,\n        Verb.CONTROL: Suit.SPADES")
    ],
    "faerie-spell": [
        ("magic_level + skill", "2 * magic_level + skill"),
        ("draw.suited(verb.suit)", "draw.cards"),
        ("total >= difficulty", "total > difficulty"),
    ],
    "faerie-fitting": [("return 0", "return cards // 2")],
    "faerie-spell-difficulty": [("size + lasts + reach + will", "size + max(lasts, reach, will)")],
    "faerie-mishap": [
        ("draw.count(suit), draw.total(suit)", "draw.total(suit), draw.count(suit)"),
        ("cards > 0", "cards > 5"),
    ],
    "faerie-identity": [("not in COURTS:", "not in (*COURTS, 'wild'):")],
    "faerie-merits": [
        ("merits != flaws", "merits > flaws + 1"),
        ("return len(entries)", "return min(len(entries), 2)"),
    ],
    "faerie-skills": [
        ("points + max", "points + 2 * max"),
        ("points += skill.level", "points += max(skill.level, 2 * skill.level - 4)"),
        ("spent > points", "spent > points + 1"),
    ],
    "hogwarts-name": [("not pupil.name.strip()", "len(pupil.name.split()) < 2")],
    "hogwarts-birth": [("if pupil.raised_as:", "if False:"), ("over - pupil.later_points(rules)", "over")],
    "hogwarts-stats": [("score < SCORE.low", "score < 2"), ("+= adds", "+= 2 * adds")],
    "hogwarts-points": [
        ("rules[COSTS[score]]", "score - 1"),
        ("points += cost_of(stats.agility, rules)", "pass"),
        ("> BOUGHT_SIZE.high", "> 5"),
    ],
    "hogwarts-rolls": [
        ("second = roll(D6, dice)", "second = max(roll(D6, dice), roll(D6, dice))"),
        ("if total in", "if max(total, 4) in"),
        ("sorted(stats) == sorted(scores_for(totals))", "stats == scores_for(totals)"),
        ("[:5]", "[:4]"),
    ],
    "hogwarts-lucky": [
        ("worth(scores, rules) > rules[LUCKY_ABOVE]", "max(scores) == 5"),
        ("and altering:", "and len(altering) > 1:"),
    ],
    "hogwarts-reroll": [("worth(scores, rules) < rules[REROLL_BELOW]", "max(scores) < 4")],
    "hogwarts-house": [
        ("== highest", ">= highest - 1"),
        ("pupil.has(MIS_SORTED)", "pupil.has(MIS_SORTED) or pupil.scores.ambition == 5"),
    ],
    "hogwarts-advantages": [
        ("advantages != flaws", "advantages > flaws + 1"),
        ("if hindered:", "if hindered and not helped:"),
    ],
    "hogwarts-skills": [
        ("at_first + later_points", "at_first + 2 * later_points"),
        ("points += skill.level", "points += skill.level + 1"),
        ("spent > points", "spent >= points"),
    ],
    "hogwarts-year": [
        ("max(0, at_first", "max(3, at_first"),
        ("size + years_on(year)", "size + years_on(year) // 2"),
        ("if year == 1", "if year <= 2"),
    ],
    "hogwarts-check": [
        ("statistic + skill +", "statistic + 2 * skill +"),
        ("d20 + bonus", "d20 + 2 * bonus"),
        ("total >= difficulty", "total > difficulty"),
        ("return None", "return 0"),
    ],
    "hogwarts-youth": [
        ("YOUTH_SPENT.high - spent", "3 - spent"),
        ("sum(youth_dice)", "3 * len(youth_dice)"),
        ("side is not None and", "side == 0 and"),
    ],
    "hogwarts-knocks": [
        ("knocks + 1", "knocks + 2"),
        ("size + 1", "size"),
        ("knocks >= knocks_to_go_out(size)", "knocks > knocks_to_go_out(size)"),
    ],
    "hogwarts-spells": [
        ("if not taught:", "if False:"),
        ("taught_in <= year", "taught_in < year"),
        ("first += 1", "first += 2"),
    ],
    "hogwarts-npc": [
        ("in row.non_player", "in row.player"),
        ("Stats(*scores)", "Stats(*sorted(scores, reverse=True))"),
        ("chance.pick(houses_for(scores))", "houses_for(scores)[0]"),
        ("list(BIRTHS)", "list(BIRTHS)[1:]"),
    ],
    "hogwarts-helping": [("+ rules[FRIEND_ADDS]", "+ friends * rules[FRIEND_ADDS]")],
    "hogwarts-group": [("successes > failures", "successes >= failures")],
    "hogwarts-clocks": [("filled >= segments", "filled > segments")],
    "hogwarts-scramble": [("failures, to_lose):", "failures, 1):")],
    "hogwarts-misfire": [("- rules[MISFIRE_FROM]", "- 1"), ("total <=", "total <")],
    "hogwarts-landing": [("total > rivals_total and ", ""), ("bonus - taught_in", "bonus + taught_in")],
    "hogwarts-lessons": [("(year, rules)", "(year + 1, rules)"), ("-rules[LESSON_POINTS]", "0")],
    "hogwarts-learning": [
        ("years_ahead * rules", "rules"),
        ("successes * intellect", "successes"),
        ("return intellect", "return 3"),
    ],
    "hogwarts-potions": [("failures == 1", "failures >= 1"), ("max(1, skill)", "3")],
    "hogwarts-flying": [("successes * pace.segments", "successes"), ("failures * pace.knocks", "failures")],
    "hogwarts-force": [("sum(sizes)", "max(sizes)"), ("steps[short]", "steps[short - 1]")],
    "hogwarts-exams": [
        ("+ rules[EXAM_ADDS]", ""),
        ("GRADES[successes]", "GRADES[max(1, successes)]"),
        ("successes * rules", "rules"),
    ],
    "hogwarts-house-points": [
        ("earned - black_marks", "earned + black_marks"),
        ("black_marks >=", "black_marks >"),
        ("else UNPLAYED_HOUSE", "else 0"),
        ("points // POINTS_FOR_ONE", "points"),
        ("max(totals", "min(totals"),
    ],
}
WITH_CODE = [id for id, rule in BOOK.rules.items() if not rule.advice]


def game_of(rule):
    return next(game for game in BOOK.games.values() if rule in game.rules)


def shortened(rule, most=200):
    """Its copy, with a quarter of its trials or fewer."""
    text = copy_of(game_of(rule), rule).text
    (times,) = re.findall(r"times=([\d_]+)", text)
    return text.replace(f"times={times}", f"times={min(int(times) // 4, most)}")


@pytest.mark.parametrize("rule", WITH_CODE)
def test_an_unchanged_copy_gives_the_books_results(rule):
    chart, said = outputs_of(shortened(rule))
    assert re.fullmatch(r"All \d+ results are the same\. .*\n", said["text"])
    assert 1 <= len(chart["rows"]) <= 25


@pytest.mark.parametrize(
    ("rule", "place"), [(rule, place) for rule in WITH_CODE for place in range(len(BOOK.rules[rule].code))]
)
def test_an_edit_to_any_function_of_a_copy_changes_its_results(rule, place):
    function, (old, new) = source_of(BOOK.rules[rule].code[place], rule), EDITS[rule][place]
    program = shortened(rule).replace(function.strip(), function.strip().replace(old, new))
    assert printed_by(program).startswith("The result differs in")


@pytest.mark.parametrize("rule", WITH_CODE)
def test_what_a_reader_sees_is_explained_and_fits_a_phone(rule):
    for function in functions_of(game_of(rule), rule):
        source = source_of(function, rule)
        assert function.__doc__, function.__name__
        assert [line for line in source.splitlines() if len(line) > 80] == []
    assert "._" not in copy_of(game_of(rule), rule).text


@pytest.mark.parametrize("margin", ["9 * abs(first - second)", "abs(first - second) / 2"])
def test_the_computer_plays_on_with_scores_that_the_book_never_gives(margin):
    program = (
        shortened("faerie-duel", 20)
        .replace("abs(first - second)", margin)
        .replace("return score - against", "return 3")
    )
    assert printed_by(program).startswith("The result differs in")


@pytest.mark.parametrize(
    "asked",
    [
        "faerie.start_duel(faerie.Band('A', 4), faerie.Band('B', 4), 1).hands",
        "faerie.start_duel(faerie.Band('A', 4), faerie.Band('B', 4), 1).view(0).score('KS')",
    ],
)
def test_a_copy_of_the_cards_reaches_the_duel(asked):
    program = shortened("faerie-cards", 1)
    for old, new in EDITS["faerie-cards"]:
        program = program.replace(old, new)
    program += f"book = {asked}\nwith changed():\n    yours = {asked}\nprint(book != yours, book == {asked})"
    assert printed_by(program).endswith("True True\n")
