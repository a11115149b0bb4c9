"""What a game is written with. It knows no game. `tools/manual/public.yml` puts each name in the manual."""

from macros.kit._addresses import result_address, try_address, values_in
from macros.kit._as_python import as_call, as_literal
from macros.kit._book import Book
from macros.kit._card_art import SUIT_SIGNS, card_face
from macros.kit._changes import rules_in
from macros.kit._charts import spread
from macros.kit._counted_odds import CountedOdds
from macros.kit._dice_art import die_face
from macros.kit._form import LiveField
from macros.kit._game import BookError, Cover, Font, Game, Look, Rule, WidgetEntry
from macros.kit._inputs import (
    CardList,
    Choice,
    Figures,
    Input,
    Number,
    NumberOrBlank,
    Switch,
    Text,
    cards_from_letters,
    letters_of,
)
from macros.kit._links import Link
from macros.kit._part import Part
from macros.kit._remembered import Fleeting, Remembered
from macros.kit._visit import Again, Notice, Visit
from macros.kit._widget import Widget
from macros.kit._wording import percent
from rules_py.core import Phrase, counted, say

__all__ = [
    "SUIT_SIGNS",
    "Again",
    "Book",
    "BookError",
    "CardList",
    "Choice",
    "CountedOdds",
    "Cover",
    "Figures",
    "Fleeting",
    "Font",
    "Game",
    "Input",
    "Link",
    "LiveField",
    "Look",
    "Notice",
    "Number",
    "NumberOrBlank",
    "Part",
    "Phrase",
    "Remembered",
    "Rule",
    "Switch",
    "Text",
    "Visit",
    "Widget",
    "WidgetEntry",
    "as_call",
    "as_literal",
    "card_face",
    "cards_from_letters",
    "counted",
    "die_face",
    "letters_of",
    "percent",
    "result_address",
    "rules_in",
    "say",
    "spread",
    "try_address",
    "values_in",
]
