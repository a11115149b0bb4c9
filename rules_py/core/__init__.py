"""What any game's rules are made of: cards, dice, chance, limits, house rules and characters."""

from rules_py.core import json_files
from rules_py.core._arguments import as_figures, as_flag, as_pair
from rules_py.core._attacks import Actor, Consequence, Harm, Strike, Weapon, attack_steps, harm_from
from rules_py.core._card_typing import cards_in_english, printed_cards
from rules_py.core._card_words import card_corner, card_name, suit_name
from rules_py.core._cards import (
    ACE,
    JACK,
    KING,
    PACK,
    QUEEN,
    RANKS,
    Card,
    Suit,
    as_cards,
    parse_cards,
    written,
)
from rules_py.core._chance import SEED, Chance
from rules_py.core._character import Character, Problem
from rules_py.core._character_fields import (
    ChoiceField,
    Field,
    NumberField,
    TextField,
    number_schema,
    object_schema,
    sheet_field,
)
from rules_py.core._character_file import character_from, character_schema, load_shelf, shelf_file
from rules_py.core._contests import Standing, Verdict, contest_verdict
from rules_py.core._copies import changed_functions, require_unchanged
from rules_py.core._dice import Dice
from rules_py.core._effects import Effects, added_to, figure_with
from rules_py.core._entries import total_of
from rules_py.core._errors import RuleError, TooManyWaysError, quoted, within
from rules_py.core._estimates import Odds, odds_or_estimate
from rules_py.core._faces import FATE, Die
from rules_py.core._field_rolls import OnTable, in_one_line
from rules_py.core._kinds import Highest, Lowest, SetFace, SetSize, Total, worth_of
from rules_py.core._language import (
    ENGLISH,
    Language,
    Phrase,
    in_figures,
    say,
    speak,
    speaking,
    spoken,
    translated,
)
from rules_py.core._limits import DIFFICULTY, Limit
from rules_py.core._list_fields import ListField, SkillsField
from rules_py.core._notation import DICE, SIDES, Notation, parse_notation, printed_dice
from rules_py.core._notation_odds import total_odds
from rules_py.core._odds import odds_of
from rules_py.core._options import (
    DEFAULT_RULES,
    ChoiceOption,
    NamedRules,
    NumberOption,
    Option,
    Rules,
    WatchedRules,
    as_rules,
    figure,
    rules_class,
    rules_from,
)
from rules_py.core._packs import TAROT, NamedCard, Pack, playing_cards
from rules_py.core._pools import exploding
from rules_py.core._printing import Word, as_typed, bracketed, counted, verdict
from rules_py.core._reasons import Reason, because
from rules_py.core._rolled_fields import choose, roll_all, roll_field, swap_scores, unrolled
from rules_py.core._scores import ScoreGroup, WorkedOut
from rules_py.core._simulation import ROUNDS, Estimate, Played, Tally, shuffle_for, simulate, simulate_each
from rules_py.core._skills import (
    LEVEL,
    Skill,
    Skills,
    level_faults,
    level_of,
    list_faults,
    name_key,
    shared_evenly,
    skill_faults,
    spent_on,
)
from rules_py.core._throws import KEEP, Offer, RollResult, Throw
from rules_py.core._tracks import Rest, Track, restored
from rules_py.core._words import listed, one_of, plain_figures, slug, with_commas

__all__ = [
    "ACE",
    "DEFAULT_RULES",
    "DICE",
    "DIFFICULTY",
    "ENGLISH",
    "FATE",
    "JACK",
    "KEEP",
    "KING",
    "LEVEL",
    "PACK",
    "QUEEN",
    "RANKS",
    "ROUNDS",
    "SEED",
    "SIDES",
    "TAROT",
    "Actor",
    "Card",
    "Chance",
    "Character",
    "ChoiceField",
    "ChoiceOption",
    "Consequence",
    "Dice",
    "Die",
    "Effects",
    "Estimate",
    "Field",
    "Harm",
    "Highest",
    "Language",
    "Limit",
    "ListField",
    "Lowest",
    "NamedCard",
    "NamedRules",
    "Notation",
    "NumberField",
    "NumberOption",
    "Odds",
    "Offer",
    "OnTable",
    "Option",
    "Pack",
    "Phrase",
    "Played",
    "Problem",
    "Reason",
    "Rest",
    "RollResult",
    "RuleError",
    "Rules",
    "ScoreGroup",
    "SetFace",
    "SetSize",
    "Skill",
    "Skills",
    "SkillsField",
    "Standing",
    "Strike",
    "Suit",
    "Tally",
    "TextField",
    "Throw",
    "TooManyWaysError",
    "Total",
    "Track",
    "Verdict",
    "WatchedRules",
    "Weapon",
    "Word",
    "WorkedOut",
    "added_to",
    "as_cards",
    "as_figures",
    "as_flag",
    "as_pair",
    "as_rules",
    "as_typed",
    "attack_steps",
    "because",
    "bracketed",
    "card_corner",
    "card_name",
    "cards_in_english",
    "changed_functions",
    "character_from",
    "character_schema",
    "choose",
    "contest_verdict",
    "counted",
    "exploding",
    "figure",
    "figure_with",
    "harm_from",
    "in_figures",
    "in_one_line",
    "json_files",
    "level_faults",
    "level_of",
    "list_faults",
    "listed",
    "load_shelf",
    "name_key",
    "number_schema",
    "object_schema",
    "odds_of",
    "odds_or_estimate",
    "one_of",
    "parse_cards",
    "parse_notation",
    "plain_figures",
    "playing_cards",
    "printed_cards",
    "printed_dice",
    "quoted",
    "require_unchanged",
    "restored",
    "roll_all",
    "roll_field",
    "rules_class",
    "rules_from",
    "say",
    "shared_evenly",
    "sheet_field",
    "shelf_file",
    "shuffle_for",
    "simulate",
    "simulate_each",
    "skill_faults",
    "slug",
    "speak",
    "speaking",
    "spent_on",
    "spoken",
    "suit_name",
    "swap_scores",
    "total_odds",
    "total_of",
    "translated",
    "unrolled",
    "verdict",
    "with_commas",
    "within",
    "worth_of",
    "written",
]
