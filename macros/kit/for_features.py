"""What the kit's own features and the build use, beyond what a game does. It may change in any release."""

from macros.kit._base62 import read_number, write_number
from macros.kit._card_art import cards_in_text, suit_in_text
from macros.kit._changes import (
    ChangedFigure,
    books_figures,
    changed_figures,
    options_in,
    options_of_widget,
    rewritten_rules,
    stamp_of,
)
from macros.kit._editions import Edition, Stamp, numbers_of
from macros.kit._exports import markdown_text, spreadsheet
from macros.kit._following import Recipe, worked_out
from macros.kit._game import load, load_class, load_value
from macros.kit._gathering import GameError, gather_book
from macros.kit._generator import Generator
from macros.kit._inputs import LINE, merged_inputs, shortened
from macros.kit._links import LONGEST_LINK, digest, fingerprint, is_in_this_book, links_in
from macros.kit._reader import start_reading
from macros.kit._rules_in_force import RulesInput, described, option_field
from macros.kit._saved_rules import (
    RULES_KEY,
    RuleSet,
    amend_rules,
    read_rule_set,
    replace_rules,
    replaced_rules,
    saved_rules,
    unread_rules,
)
from macros.kit._sharing import FOR_TABLE, LINK_FROM, OnScreen, address_of, share
from macros.kit._storage import Storage
from macros.kit._templates import COMPILED_TEMPLATES, root_from, templates_folder
from macros.kit._visit import Download, File, GoTo, Share

__all__ = [
    "COMPILED_TEMPLATES",
    "FOR_TABLE",
    "LINE",
    "LINK_FROM",
    "LONGEST_LINK",
    "RULES_KEY",
    "ChangedFigure",
    "Download",
    "Edition",
    "File",
    "GameError",
    "Generator",
    "GoTo",
    "OnScreen",
    "Recipe",
    "RuleSet",
    "RulesInput",
    "Share",
    "Stamp",
    "Storage",
    "address_of",
    "amend_rules",
    "books_figures",
    "cards_in_text",
    "changed_figures",
    "described",
    "digest",
    "fingerprint",
    "gather_book",
    "is_in_this_book",
    "links_in",
    "load",
    "load_class",
    "load_value",
    "markdown_text",
    "merged_inputs",
    "numbers_of",
    "option_field",
    "options_in",
    "options_of_widget",
    "read_number",
    "read_rule_set",
    "replace_rules",
    "replaced_rules",
    "rewritten_rules",
    "root_from",
    "saved_rules",
    "share",
    "shortened",
    "spreadsheet",
    "stamp_of",
    "start_reading",
    "suit_in_text",
    "templates_folder",
    "unread_rules",
    "worked_out",
    "write_number",
]
