"""What a game is written with. It knows no game. The manual's reference for the kit describes each name."""

from macros.kit._book import Book
from macros.kit._card_art import SUIT_SIGNS, card_face, cards_in_text, suit_in_text
from macros.kit._charts import spread
from macros.kit._counted_odds import CountedOdds
from macros.kit._dice_art import die_face
from macros.kit._exports import markdown_text, spreadsheet
from macros.kit._form import LiveField
from macros.kit._game import (
    BookError,
    Cover,
    Font,
    Game,
    Look,
    Rule,
    WidgetEntry,
    load,
    load_class,
    load_value,
)
from macros.kit._gathering import GameError, gather_book
from macros.kit._inputs import (
    LINE,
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
    merged_inputs,
    shortened,
)
from macros.kit._links import LONGEST_LINK, Link, digest, is_in_this_book, links_in
from macros.kit._part import Part
from macros.kit._reader import start_reading
from macros.kit._remembered import Remembered
from macros.kit._rules_in_force import described, option_field
from macros.kit._saved_rules import (
    RULES_KEY,
    RuleSet,
    amend_rules,
    read_rule_set,
    replace_rules,
    replaced_rules,
    saved_rules,
)
from macros.kit._sharing import OnScreen, address_of, result_address, share, try_address, values_in
from macros.kit._storage import Storage
from macros.kit._templates import COMPILED_TEMPLATES, root_from
from macros.kit._visit import Again, Download, File, Visit
from macros.kit._widget import Notice, Widget
from macros.kit._wording import counted, percent

__all__ = [
    "COMPILED_TEMPLATES",
    "LINE",
    "LONGEST_LINK",
    "RULES_KEY",
    "SUIT_SIGNS",
    "Again",
    "Book",
    "BookError",
    "CardList",
    "Choice",
    "CountedOdds",
    "Cover",
    "Download",
    "Figures",
    "File",
    "Font",
    "Game",
    "GameError",
    "Input",
    "Link",
    "LiveField",
    "Look",
    "Notice",
    "Number",
    "NumberOrBlank",
    "OnScreen",
    "Part",
    "Remembered",
    "Rule",
    "RuleSet",
    "Storage",
    "Switch",
    "Text",
    "Visit",
    "Widget",
    "WidgetEntry",
    "address_of",
    "amend_rules",
    "card_face",
    "cards_from_letters",
    "cards_in_text",
    "counted",
    "described",
    "die_face",
    "digest",
    "gather_book",
    "is_in_this_book",
    "letters_of",
    "links_in",
    "load",
    "load_class",
    "load_value",
    "markdown_text",
    "merged_inputs",
    "option_field",
    "percent",
    "read_rule_set",
    "replace_rules",
    "replaced_rules",
    "result_address",
    "root_from",
    "saved_rules",
    "share",
    "shortened",
    "spread",
    "spreadsheet",
    "start_reading",
    "suit_in_text",
    "try_address",
    "values_in",
]
