"""The duel: its sides, its rounds, its manoeuvres, and a computer player.

Whatever the functions under a rule use is exported, so that a copy on the workbench imports nothing private.
"""

from rules_py.faerie.duel._changes import end_duel, gain, go_to, hurt, lose, take_card
from rules_py.faerie.duel._computer import LEVELS, choose, fought_out, stream_for, would_spend_panache
from rules_py.faerie.duel._conditions import Conditions, disarmed_score, hampered_hand, initiative_score
from rules_py.faerie.duel._duel import Duel, IllegalMoveError, Move
from rules_py.faerie.duel._endings import STALEMATE_AFTER, duel_winner, ending_after_harm, is_stalemate
from rules_py.faerie.duel._giving_up import GIVES_UP, half_hit_points, has_had_enough, will_not_fight_alone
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
from rules_py.faerie.duel._mooks import band_cap, band_fencing, mooks_felled
from rules_py.faerie.duel._performing import after_hit, after_initiative, highest_card, perform
from rules_py.faerie.duel._planner import planned
from rules_py.faerie.duel._record import played_out, replay, side_from
from rules_py.faerie.duel._round import play, start_duel, starting_table
from rules_py.faerie.duel._sides import (
    MOOKS,
    OWN_HIT_POINTS,
    Band,
    Fencer,
    Side,
    cap_from_wounds,
    may_manoeuvre,
    remaining_in_words,
)
from rules_py.faerie.duel._simulation import Trial, idle_in, measure_duel
from rules_py.faerie.duel._steps import (
    BASE_HAND,
    CARRY,
    DAMAGE_DEALT,
    REVEAL,
    SMALLEST_HAND,
    attack_hits,
    damage_dealt,
    full_hand,
    initiative_margin,
    initiative_winner,
    new_margin,
    suit_bonus,
)
from rules_py.faerie.duel._table import DuelStep, Table, View, hand_size, paid_for, priced

__all__ = [
    "BASE_HAND",
    "CARRY",
    "DAMAGES",
    "DAMAGE_DEALT",
    "GIVES_UP",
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
    "Conditions",
    "Duel",
    "DuelStep",
    "Ending",
    "Fencer",
    "IllegalMoveError",
    "Manoeuvre",
    "Move",
    "Side",
    "Table",
    "Trial",
    "View",
    "after_hit",
    "after_initiative",
    "attack_hits",
    "band_cap",
    "band_fencing",
    "cap_from_wounds",
    "choose",
    "damage_dealt",
    "disarmed_score",
    "duel_winner",
    "end_duel",
    "ending_after_harm",
    "fought_out",
    "full_hand",
    "gain",
    "go_to",
    "half_hit_points",
    "hampered_hand",
    "hand_size",
    "has_had_enough",
    "highest_card",
    "hurt",
    "idle_in",
    "initiative_margin",
    "initiative_score",
    "initiative_winner",
    "is_stalemate",
    "lose",
    "may_manoeuvre",
    "measure_duel",
    "mooks_felled",
    "new_margin",
    "paid_for",
    "perform",
    "planned",
    "play",
    "played_out",
    "priced",
    "remaining_in_words",
    "replay",
    "side_from",
    "start_duel",
    "starting_table",
    "stream_for",
    "suit_bonus",
    "take_card",
    "will_not_fight_alone",
    "would_spend_panache",
]
