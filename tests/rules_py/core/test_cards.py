import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import Card, RuleError, faerie, parse_cards
from rules_py.core import PACK, written


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("", ""),
        (" \r\n", ""),
        ("7♥, 10h, Ts, king of clubs", "7H 10H 10S KC"),
        ("7♥\ufe0f 5♠\ufe0f\r\n9♤;6 d", "7H 5S 9S 6D"),
        ("The Ace of Spades and the two of hearts.", "AS 2H"),
        ("7h5s10dkc", "7H 5S 10D KC"),
        ("ahkhqhjh", "AH KH QH JH"),
        ("\ufeff\uff17\uff28\u00a0q-c", "7H QC"),
        ("knave of diamond, six spades", "JD 6S"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert written(parse_cards(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("7H 11S", "“11S”"),
        ("1H", "“1H”"),
        ("7H, joker, 5S", "“joker”"),
        ("7", "“7”"),
        ("7 horses", "“7 horses”"),
        ("7H 7♥", "seven of hearts appears twice"),
        ("7H " * 1000, "2000 characters"),
        (None, "as text"),
    ],
)
def test_what_is_not_a_card_is_named(typed, message):
    with pytest.raises(RuleError, match=message):
        parse_cards(typed)


@given(st.lists(st.sampled_from(PACK), unique=True))
def test_cards_read_back_by_code_and_by_name(cards):
    assert parse_cards(written(cards)) == parse_cards(", ".join(card.name for card in cards)) == tuple(cards)


@given(st.text() | st.text("akqjt0123456789 shdc♥of,İß"))
def test_any_text_gives_cards_or_a_rule_error(text):
    with contextlib.suppress(RuleError):
        assert set(parse_cards(text)) <= set(PACK)


@pytest.mark.parametrize("cards", [[Card(14, "hearts")], [7], 7, ["7H", "7H"]])
def test_rules_refuse_cards_that_no_pack_holds(cards):
    with pytest.raises(RuleError):
        faerie.resolve_task(cards, 5)
