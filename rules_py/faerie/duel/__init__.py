"""The duel: its sides, its rounds, its manoeuvres, and a computer player."""

from rules_py.faerie.duel._computer import LEVELS, choose, fought_out, stream_for
from rules_py.faerie.duel._duel import Duel, IllegalMoveError, Move
from rules_py.faerie.duel._manoeuvres import (
    DAMAGES,
    HAMPERED_DRAWS_FEWER,
    HIGH_GROUND_ADDS,
    MANOEUVRE_CARDS,
    MANOEUVRES,
    TARGETS,
    Condition,
    Ending,
    Manoeuvre,
)
from rules_py.faerie.duel._planner import planned
from rules_py.faerie.duel._record import played_out, replay, side_from
from rules_py.faerie.duel._round import play, start_duel
from rules_py.faerie.duel._sides import MOOKS, OWN_HIT_POINTS, Band, Fencer, Side
from rules_py.faerie.duel._simulation import Trial, idle_in, measure_duel
from rules_py.faerie.duel._table import (
    BASE_HAND,
    CARRY,
    DAMAGE_DEALT,
    REVEAL,
    SMALLEST_HAND,
    STALEMATE_AFTER,
    Step,
    View,
    priced,
)

__all__ = [
    "BASE_HAND",
    "CARRY",
    "DAMAGES",
    "DAMAGE_DEALT",
    "HAMPERED_DRAWS_FEWER",
    "HIGH_GROUND_ADDS",
    "LEVELS",
    "MANOEUVRES",
    "MANOEUVRE_CARDS",
    "MOOKS",
    "OWN_HIT_POINTS",
    "REVEAL",
    "SMALLEST_HAND",
    "STALEMATE_AFTER",
    "TARGETS",
    "Band",
    "Condition",
    "Duel",
    "Ending",
    "Fencer",
    "IllegalMoveError",
    "Manoeuvre",
    "Move",
    "Side",
    "Step",
    "Trial",
    "View",
    "choose",
    "fought_out",
    "idle_in",
    "measure_duel",
    "planned",
    "play",
    "played_out",
    "priced",
    "replay",
    "side_from",
    "start_duel",
    "stream_for",
]
