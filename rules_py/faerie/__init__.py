"""Titania's Blades: swashbuckling with a pack of cards."""

from rules_py.faerie.character import Faerie
from rules_py.faerie.contest import ContestResult, resolve_contest
from rules_py.faerie.draw import shuffled_pack
from rules_py.faerie.duel import (
    Band,
    Condition,
    Duel,
    Ending,
    Fencer,
    IllegalMoveError,
    Move,
    View,
    play,
    replay,
    start_duel,
)
from rules_py.faerie.foe import Foe
from rules_py.faerie.helping import skill_in_play
from rules_py.faerie.house_rules import OPTIONS
from rules_py.faerie.magic import Mishap, SpellResult, Verb, resolve_spell, spell_difficulty
from rules_py.faerie.odds import ContestOdds, contest_odds, spell_odds, task_odds
from rules_py.faerie.seeded import fight_duel, strong_move, try_contest, try_spell, try_task
from rules_py.faerie.task import TaskResult, attempt_task, resolve_task

__all__ = [
    "OPTIONS",
    "Band",
    "Condition",
    "ContestOdds",
    "ContestResult",
    "Duel",
    "Ending",
    "Faerie",
    "Fencer",
    "Foe",
    "IllegalMoveError",
    "Mishap",
    "Move",
    "SpellResult",
    "TaskResult",
    "Verb",
    "View",
    "attempt_task",
    "contest_odds",
    "fight_duel",
    "play",
    "replay",
    "resolve_contest",
    "resolve_spell",
    "resolve_task",
    "shuffled_pack",
    "skill_in_play",
    "spell_difficulty",
    "spell_odds",
    "start_duel",
    "strong_move",
    "task_odds",
    "try_contest",
    "try_spell",
    "try_task",
]
