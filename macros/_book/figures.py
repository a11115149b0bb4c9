"""The figures that prose may quote, so that none is typed twice."""

from typing import Any

from macros._art import cards as art
from macros._edition import EDITION
from macros._render import percent
from rules_py import HouseRules, Suit, faerie
from rules_py._cards import ACE, JACK, KING, PACK, QUEEN, as_cards
from rules_py._house_rules import DEFAULT_RULES
from rules_py._manoeuvres import MANOEUVRES
from rules_py._words import listed
from rules_py.faerie import _wounds
from rules_py.faerie._draw import SKILL, count_of
from rules_py.faerie._magic import MAGIC_LEVEL, TABLE, Verb
from rules_py.faerie._table import SMALLEST_HAND, STALEMATE_AFTER
from rules_py.faerie._task import DIFFICULTIES

_COURT = {"ace": ACE, "jack": JACK, "queen": QUEEN, "king": KING}


VARIABLES: dict[str, Any] = {
    "edition": EDITION,
    "faerie": faerie,
    "HouseRules": HouseRules,
    "percent": percent,
    "listed": listed,
    "cards": lambda cards: str(art.inline(as_cards(cards))),
    "suit": lambda name: str(art.sign(Suit(name))),
    "blades": {
        "pack": len(PACK),
        "suits": list(Suit),
        "verbs": list(Verb),
        **{name: count_of(rank, DEFAULT_RULES.card_values) for name, rank in _COURT.items()},
        "skill": SKILL,
        "difficulty": DIFFICULTIES,
        "hit_points": _wounds.HIT_POINTS,
        "hit_points_before_toughness": _wounds.HIT_POINTS_BEFORE_TOUGHNESS,
        "wakes_with": _wounds.WAKES_WITH,
        "hours_rest": _wounds.HOURS_REST,
        "iron": {grade: f"{float(factor):g}" for grade, factor in _wounds.IRON.items()},
        "iron_damage": _wounds.iron_damage,
        "smallest_hand": SMALLEST_HAND,
        "stalemate_after": STALEMATE_AFTER,
        "manoeuvres": MANOEUVRES,
        "magic_level": MAGIC_LEVEL,
        "spell_table": TABLE,
    },
}
