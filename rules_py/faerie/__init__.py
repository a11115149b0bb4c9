"""Titania's Blades: swashbuckling with a pack of cards."""

from rules_py.faerie._contest import resolve_contest
from rules_py.faerie._draw import shuffled_pack
from rules_py.faerie._duel import IllegalMoveError, Move
from rules_py.faerie._magic import Verb, resolve_spell, spell_difficulty
from rules_py.faerie._odds import contest_odds, spell_odds, task_odds
from rules_py.faerie._record import replay
from rules_py.faerie._round import play, start_duel
from rules_py.faerie._sides import Band, Fencer
from rules_py.faerie._task import resolve_task

__all__ = [
    "Band",
    "Fencer",
    "IllegalMoveError",
    "Move",
    "Verb",
    "contest_odds",
    "play",
    "replay",
    "resolve_contest",
    "resolve_spell",
    "resolve_task",
    "shuffled_pack",
    "spell_difficulty",
    "spell_odds",
    "start_duel",
    "task_odds",
]
