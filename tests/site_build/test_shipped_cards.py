"""Each shipped language names every card in its own way, and reads it back."""

import pytest

from rules_py.core import PACK, TAROT, Dice, card_name, cards_in_english, parse_cards, printed_cards, speaking
from site_build.languages.catalogues import language_of


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_every_card_can_be_typed_as_it_is_shown(code, tmp_path):
    with speaking(language_of(code, tmp_path)):
        for card in PACK:
            assert parse_cards(cards_in_english(card_name(card))) == (card,)
            assert parse_cards(cards_in_english(printed_cards(str(card)))) == (card,)
        for card in TAROT.cards:
            assert Dice(typed=cards_in_english(card_name(card))).draw(TAROT) == (card,)
