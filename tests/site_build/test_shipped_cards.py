"""Each shipped language names every card in its own way, and reads it back."""

import pytest

from rules_py.core import (
    PACK,
    TAROT,
    Dice,
    RuleError,
    card_name,
    cards_in_english,
    parse_cards,
    playing_cards,
    printed_cards,
    speaking,
)
from site_build.languages.catalogues import language_of


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_every_card_can_be_typed_as_it_is_shown(code, tmp_path):
    with speaking(language_of(code, tmp_path)):
        for card in PACK:
            assert parse_cards(cards_in_english(card_name(card))) == (card,)
            assert parse_cards(cards_in_english(printed_cards(str(card)))) == (card,)
        for card in TAROT.cards:
            assert Dice(typed=cards_in_english(card_name(card))).draw(TAROT) == (card,)


@pytest.mark.parametrize(
    ("code", "typed", "shown"),
    [
        ("fr", "7Co 8Ca 1P", "7♥ 8♦ A♠"),
        ("fr", "l'as de cœur, le joker et La dame de pique", "A♥, Joker et D♠"),
        ("de", "die Herz Dame und der Pik Bube und das Karo Ass", "D♥ und B♠ und A♦"),
        ("es", "el as de picas, el 7 de picas y el 1 de corazones", "A♠, 7♠ y A♥"),
    ],
)
def test_cards_are_read_as_they_are_spoken_and_shown_again_with_no_english(code, typed, shown, tmp_path):
    with speaking(language_of(code, tmp_path)):
        Dice(typed=(english := cards_in_english(typed))).draw(playing_cards(jokers=1), 3)
        assert printed_cards(english) == shown
        assert cards_in_english(shown) == english


@pytest.mark.parametrize(
    ("typed", "throw", "named"),
    [
        ("zut et dame de pique", lambda dice: dice.draw(playing_cards()), "zut et D♠"),
        ("10 de trèfle", lambda dice: dice.draw(TAROT), "10♣"),
        ("la lune", lambda dice: dice.draw(playing_cards()), "La Lune"),
        ("moins", lambda dice: dice.roll(1), "moins"),
        ("RP", lambda dice: dice.roll(1), "R♠"),
    ],
)
def test_a_refusal_quotes_cards_in_the_readers_language(typed, throw, named, tmp_path):
    with speaking(language_of("fr", tmp_path)), pytest.raises(RuleError, match=rf"«\s{named}\s»"):
        throw(Dice(typed=cards_in_english(typed)))
