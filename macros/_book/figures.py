"""The figures that prose may quote, so that none is typed twice."""

from typing import Any

from macros._art import cards as art
from macros._edition import EDITION
from macros._house_rules import DEFAULT_RULES
from macros._ideas import faerie as faerie_ideas
from macros._ideas import hogwarts as school_ideas
from macros._ideas import missions
from macros._ideas.opponents import OPPONENTS
from macros._manoeuvres import effect
from macros._render import percent, strength
from rules_py import HouseRules, faerie, hogwarts
from rules_py.core import ACE, JACK, KING, PACK, QUEEN, Suit, as_cards, listed
from rules_py.faerie import character, wounds
from rules_py.faerie.draw import SKILL, count_of
from rules_py.faerie.duel import MANOEUVRES, SMALLEST_HAND, STALEMATE_AFTER
from rules_py.faerie.magic import MAGIC_LEVEL, TABLE, Verb
from rules_py.faerie.task import DIFFICULTIES
from rules_py.hogwarts import check, pupil, spells, stats, years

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
        **{name: count_of(rank, DEFAULT_RULES) for name, rank in _COURT.items()},
        "skill": SKILL,
        "difficulty": DIFFICULTIES,
        "hit_points": wounds.HIT_POINTS,
        "hit_points_before_toughness": wounds.HIT_POINTS_BEFORE_TOUGHNESS,
        "wakes_with": wounds.WAKES_WITH,
        "hours_rest": wounds.HOURS_REST,
        "iron": {grade: f"{float(factor):g}" for grade, factor in wounds.IRON.items()},
        "iron_damage": wounds.iron_damage,
        "smallest_hand": SMALLEST_HAND,
        "stalemate_after": STALEMATE_AFTER,
        "manoeuvres": MANOEUVRES,
        "magic_level": MAGIC_LEVEL,
        "spell_table": TABLE,
        "skill_points": character.SKILL_POINTS,
        "points_a_mission": character.POINTS_A_MISSION,
        "advised": character.ADVISED_MOST,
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
        "births": pupil.BIRTHS,
        "houses": stats.HOUSES,
        "score": stats.SCORE,
        "score_table": stats.TABLE,
        "score_for": stats.score_for,
        "stat_points": stats.STAT_POINTS,
        "bought_size": stats.BOUGHT_SIZE,
        "cost": stats.cost,
        "worth": stats.worth,
        "chance_of": stats.chance_of,
        "luck_odds": stats.luck_odds,
        "entries": pupil.ADVANTAGES,
        "advantages": school_ideas.ADVANTAGE_KINDS,
        "flaws": school_ideas.FLAW_KINDS,
        "skills": school_ideas.SKILLS,
        "puns": school_ideas.PUNS,
        "spells": school_ideas.SPELLS,
        "year": years.YEAR,
        "youth": years.youth,
        "skill_points": years.skill_points,
        "points_a_year": years.POINTS_A_YEAR,
        "advised_above_year": years.ADVISED_ABOVE_YEAR,
        "grown": years.grown,
        "difficulty": check.DIFFICULTIES,
        "bonus": check.bonus_for,
        "advantage_adds": check.ADVANTAGE_ADDS,
        "flaw_takes": check.FLAW_TAKES,
        "spell_difficulty": spells.spell_difficulty,
        "spell_base": spells.BASE_DIFFICULTY,
        "spell_each_year": spells.HARDER_EACH_YEAR,
        "untaught_adds": spells.UNTAUGHT_ADDS,
    },
}
