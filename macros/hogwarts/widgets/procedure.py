"""Play a lesson, an exam, a flight or another short procedure through. The page says which."""

from macros.features.procedures import ProcedureWidget
from macros.hogwarts.procedures.declared import PROCEDURES


class SchoolProcedures(ProcedureWidget):
    procedures = PROCEDURES
