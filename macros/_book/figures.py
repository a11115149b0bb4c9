"""The figures that prose may quote, so that none is typed twice."""

from typing import Any

from macros._art import cards as art
from macros._edition import EDITION
from macros._ideas import faerie as faerie_ideas
from macros._ideas import hogwarts as school_ideas
from macros._ideas import missions
from macros._ideas.opponents import OPPONENTS
from macros._manoeuvres import effect
from macros._render import percent, strength
from rules_py import HouseRules, Suit, faerie, hogwarts
from rules_py._cards import ACE, JACK, KING, PACK, QUEEN, as_cards
from rules_py._house_rules import DEFAULT_RULES
from rules_py._manoeuvres import MANOEUVRES
from rules_py._words import listed
from rules_py.faerie import _character, _wounds
from rules_py.faerie._draw import SKILL, count_of
from rules_py.faerie._magic import MAGIC_LEVEL, TABLE, Verb
from rules_py.faerie._table import SMALLEST_HAND, STALEMATE_AFTER
from rules_py.faerie._task import DIFFICULTIES
from rules_py.hogwarts import _check, _pupil, _spells, _stats, _years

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
        "skill_points": _character.SKILL_POINTS,
        "points_a_mission": _character.POINTS_A_MISSION,
        "advised": _character.ADVISED_MOST,
        "worlds": missions.WORLDS,
        "errands": missions.ERRANDS,
        "opposition": missions.OPPOSITION,
        "twists": missions.TWISTS,
        "opponents": OPPONENTS,
        "corners": [card.corner for card in PACK if card.suit is Suit.SPADES],
        "effect": effect,
        "strength": strength,
        "merits": faerie_ideas.MERITS,
        "flaws": faerie_ideas.FLAWS,
        "skills": faerie_ideas.SKILLS,
        "domains": faerie_ideas.DOMAINS,
    },
    "hogwarts": hogwarts,
    "school": {
        "births": _pupil.BIRTHS,
        "houses": _stats.HOUSES,
        "score": _stats.SCORE,
        "score_table": _stats.TABLE,
        "score_for": _stats.score_for,
        "stat_points": _stats.STAT_POINTS,
        "bought_size": _stats.BOUGHT_SIZE,
        "cost": _stats.cost,
        "worth": _stats.worth,
        "chance_of": _stats.chance_of,
        "luck_odds": _stats.luck_odds,
        "entries": _pupil.ADVANTAGES,
        "advantages": school_ideas.ADVANTAGE_KINDS,
        "flaws": school_ideas.FLAW_KINDS,
        "skills": school_ideas.SKILLS,
        "puns": school_ideas.PUNS,
        "spells": school_ideas.SPELLS,
        "year": _years.YEAR,
        "youth": _years.youth,
        "skill_points": _years.skill_points,
        "points_a_year": _years.POINTS_A_YEAR,
        "advised_above_year": _years.ADVISED_ABOVE_YEAR,
        "grown": _years.grown,
        "difficulty": _check.DIFFICULTIES,
        "bonus": _check.bonus_for,
        "advantage_adds": _check.ADVANTAGE_ADDS,
        "flaw_takes": _check.FLAW_TAKES,
        "spell_difficulty": _spells.spell_difficulty,
        "spell_base": _spells.BASE_DIFFICULTY,
        "spell_each_year": _spells.HARDER_EACH_YEAR,
        "untaught_adds": _spells.UNTAUGHT_ADDS,
    },
}
