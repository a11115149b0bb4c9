"""What the kit's own features and the build use, beyond what a game does. It may change in any release."""

from macros.kit._addresses import FOR_TABLE, LINK_FROM, slot_address
from macros.kit._card_art import cards_in_text, suit_in_text
from macros.kit._changes import (
    ChangedFigure,
    books_figures,
    changed_figures,
    options_in,
    options_of_widget,
    rewritten_rules,
)
from macros.kit._dealt_cards import PACKS, CardsOut
from macros.kit._editions import UNRELEASED, Edition, Stamp, numbers_of
from macros.kit._estimates import EstimatedChance, margin_of
from macros.kit._exports import markdown_text, spreadsheet
from macros.kit._game import GameError, escaped, load, load_class, load_value
from macros.kit._headings import WITHIN, Heading, top_of_page, with_headings
from macros.kit._history import STEPS
from macros.kit._inputs import LINE, checked_length, merged_inputs, shortened
from macros.kit._kept import STATES, Slot
from macros.kit._links import (
    LONGEST_IN_A_CHAT,
    LONGEST_LINK,
    NewerLinkError,
    checksum,
    fingerprint,
    is_in_this_book,
    links_in,
)
from macros.kit._litter import is_litter
from macros.kit._noting import OnScreen
from macros.kit._older_states import LEFT_LINKS
from macros.kit._part import Surroundings
from macros.kit._reader import start_reading
from macros.kit._recipes import Recipe, printed, value_of_recipe
from macros.kit._records import KindOfRecord
from macros.kit._remembered import PerTab
from macros.kit._rules_in_force import RulesInput, described, in_sentences, option_field
from macros.kit._saved_rules import (
    EARLIER_RULES,
    IN_FORCE,
    RULES_KEY,
    RuleSet,
    amend_rules,
    read_rule_set,
    replace_rules,
    replaced_rules,
    saved_rules,
    unread_rules,
)
from macros.kit._storage import Storage, folder_of
from macros.kit._templates import COMPILED_TEMPLATES, root_from, templates_folder
from macros.kit._visit import Download, File, GoTo, Share
from macros.kit._waiting_files import wait_with, waiting
from macros.kit._wording import WORDING, Tag, say_in_html
