"""The game master's table: the party, their tracks, a draw or a roll for any of them, and a log."""

from macros.features.table.entries import Member
from macros.features.table.game_table import Attempt, Buttons, GameTable, Replay
from macros.features.table.reports import Report, Reporting

__all__ = ["Attempt", "Buttons", "GameTable", "Member", "Replay", "Report", "Reporting"]
