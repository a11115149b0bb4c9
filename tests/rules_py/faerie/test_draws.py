import pytest

from rules_py import HouseRules, RuleError, faerie, parse_cards
from rules_py.faerie.magic import size_within
from rules_py.faerie.wounds import cap_for, full_hit_points, iron_damage

WORSE_OF_TWO = HouseRules(unskilled="worse-of-two")


def steps(result):
    return [(reason.rule, reason.kind) for reason in result.reasons]


def test_a_task_explains_itself():
    result = faerie.resolve_task("AH 9H KS", 19, cap=10, rules=HouseRules(card_values="ace-high"))
    assert (result.counted, result.total, result.success) == (parse_cards("AH 9H"), 19, True)
    assert steps(result) == [
        ("faerie-cards", "recounted"),
        ("faerie-wounds", "capped"),
        ("faerie-task", "best-suit"),
        ("faerie-task", "compared"),
    ]
    assert result.reasons[1].facts["cards"] == parse_cards("AH KS")


def test_results_compare_by_value():
    assert len({faerie.resolve_spell(cards, "Change", 7) for cards in ("7H 6D", ["7h", "6♦"], "7H")}) == 2


def test_equal_suits_are_named_in_suit_order():
    assert faerie.resolve_task("9C 9D 4H 5H", 9).counted == parse_cards("4H 5H")


def test_an_unskilled_draw_takes_the_lower_card_even_of_one_suit():
    assert faerie.resolve_task("KH 4H", 5, rules=WORSE_OF_TWO, unskilled=True).total == 4
    assert faerie.resolve_task("KH 4H", 5, rules=WORSE_OF_TWO).total == 17
    with pytest.raises(RuleError, match="has 0 cards, not 2"):
        faerie.resolve_task("KH 4H", 5, unskilled=True)


def test_a_spell_that_is_not_faerie_like_has_no_cards_and_no_mishap():
    result = faerie.resolve_spell("KD QD", "change", 2, fitting=False)
    assert (result.success, result.mishap, result.draw.cards) == (False, None, ())
    assert steps(result) == [("faerie-fitting", "unfitting")]
    assert faerie.spell_odds(9, 7, 2, fitting=False) == 0


@pytest.mark.parametrize(
    ("cards", "verb", "decided_by"),
    [("2C 3C KH", "destroy", "count"), ("2H 3C", "destroy", "sum"), ("3C 3H", "control", "order")],
)
def test_a_mishap_says_what_chose_its_suit(cards, verb, decided_by):
    result = faerie.resolve_spell(cards, "create", 5)
    assert (result.mishap.verb, result.reasons[-1].facts["decided_by"]) == (verb, decided_by)


def test_the_difficulty_table_adds_up_and_reads_back():
    assert faerie.spell_difficulty("person", "scene") == 7
    assert faerie.spell_difficulty("Horizon", "ever", "anywhere", "unwilling") == 45
    assert [size_within(strength, HouseRules()).adds.usual for strength in (2, 14, 16, 91)] == [2, 10, 16, 24]
    assert size_within(1, HouseRules()) is None


def test_a_contest_goes_to_the_single_highest_value():
    assert faerie.resolve_contest("9H 8H", "10C").winner == 1
    assert faerie.resolve_contest("KH", "KS").winner is None
    assert faerie.resolve_contest("KH", "9S", caps=(8, None)).winner == 1


def test_wounded_means_below_your_own_full_figure():
    frail = full_hit_points(0, HouseRules(hit_points="ten-plus-toughness"))
    assert (frail, full_hit_points(9, HouseRules())) == (10, 15)
    assert (cap_for(10, frail), cap_for(9, frail), cap_for(None, frail)) == (None, 9, None)
    with pytest.raises(RuleError, match="10 hit points when unhurt"):
        cap_for(11, frail)


def test_iron_rounds_up():
    assert [iron_damage(5, flaw, HouseRules()) for flaw in (None, "half", "whole")] == [5, 8, 10]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: faerie.spell_odds(3, 9, 7), "magic level runs from 0 to 7, not 9"),
        (lambda: faerie.task_odds(21, 7), "from 0 to 20, not 21"),
        (lambda: faerie.task_odds(True, 7), "whole number from 0 to 20"),
        (lambda: faerie.task_odds(3, 10**5000), "from 1 to 200"),
        (lambda: faerie.resolve_task("7H", 0), "from 1 to 200, not 0"),
        (lambda: faerie.resolve_task("7H", 5, cap=0, rules=HouseRules(wound_cap="off")), "from 1 to 30"),
        (lambda: faerie.resolve_spell("7H", "melt", 5), "create, control, change or destroy"),
        (lambda: faerie.resolve_contest("7H", "7H"), "appears twice"),
        (lambda: faerie.resolve_contest("7H", ""), "at least one"),
        (lambda: faerie.contest_odds(1, 1, caps=9), "two caps"),
        (lambda: faerie.spell_difficulty("huge"), "hand, person"),
    ],
)
def test_bad_input_is_refused_with_what_is_allowed(call, message):
    with pytest.raises(RuleError, match=message):
        call()


def test_a_mishap_is_at_most_one_size_above_its_spell():
    sizes = [size_within(30, HouseRules(), meant).adds.usual for meant in ("hand", "person", "horizon")]
    assert sizes == [5, 10, 24]
    assert size_within(6, HouseRules(), "village").adds.usual == 5
