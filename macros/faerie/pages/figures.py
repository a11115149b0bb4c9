"""The figures that prose may quote, so that none is typed twice."""

from typing import Any

from macros.faerie.word_lists import characters as ideas
from macros.faerie.word_lists import missions
from macros.faerie.word_lists.opponents import OPPONENTS
from macros.faerie.wording import effect, strength
from rules_py import faerie
from rules_py.core import ACE, DEFAULT_RULES, JACK, KING, PACK, QUEEN, Suit
from rules_py.faerie import character, wounds
from rules_py.faerie.draw import SKILL, count_of
from rules_py.faerie.duel import MANOEUVRES, SMALLEST_HAND, STALEMATE_AFTER
from rules_py.faerie.magic import MAGIC_LEVEL, TABLE, Verb
from rules_py.faerie.task import DIFFICULTIES

_COURT = {"ace": ACE, "jack": JACK, "queen": QUEEN, "king": KING}

FIGURES: dict[str, Any] = {
    "faerie": faerie,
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
        "merits": ideas.MERITS,
        "flaws": ideas.FLAWS,
        "skills": ideas.SKILLS,
        "domains": ideas.DOMAINS,
    },
}
