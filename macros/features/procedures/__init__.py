"""A procedure of several rolls, declared once: for a widget in the book, and for the party at the table."""

from macros.features.procedures.procedure import Ending, Procedure
from macros.features.procedures.run import Clock, Line, Participant, Run
from macros.features.procedures.widget import ProcedureWidget

__all__ = ["Clock", "Ending", "Line", "Participant", "Procedure", "ProcedureWidget", "Run"]
