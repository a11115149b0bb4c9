"""The rules of a game that is declared in `game.yml`: its expressions, figures, dice, packs and rolls."""

from rules_py.declared._expression import Expression, checked_name, parse
from rules_py.declared._names import MARKS, did_you_mean, id_of
from rules_py.declared._pieces import Pieces, die_called, pack_called, pieces_in
from rules_py.declared._rolls import Made, WrittenRoll
from rules_py.declared._settings import (
    DeclaredFigures,
    RulesByName,
    Setting,
    kind_of,
    option_name,
    stands_for,
    values_of,
    words_of,
)
from rules_py.declared._tree import NUMBER, THROW, TRUTH, Kind, Node, choice, number
from rules_py.declared._working import LOOKS, Working, subject_of

__all__ = [
    "LOOKS",
    "MARKS",
    "NUMBER",
    "THROW",
    "TRUTH",
    "DeclaredFigures",
    "Expression",
    "Kind",
    "Made",
    "Node",
    "Pieces",
    "RulesByName",
    "Setting",
    "Working",
    "WrittenRoll",
    "checked_name",
    "choice",
    "did_you_mean",
    "die_called",
    "id_of",
    "kind_of",
    "number",
    "option_name",
    "pack_called",
    "parse",
    "pieces_in",
    "stands_for",
    "subject_of",
    "values_of",
    "words_of",
]
