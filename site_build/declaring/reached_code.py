"""The part of an author's Python that one function depends on, so that the errata name only its rule."""

import ast
from collections.abc import Sequence


def _names_in(node: ast.AST) -> set[str]:
    found = (
        getattr(each, part, None) for each in ast.walk(node) for part in ("id", "attr", "name", "asname")
    )
    return {each for each in found if isinstance(each, str)}


def _is_needed(statement: ast.stmt, names: set[str]) -> bool:
    """One that may do more than define a name is always needed."""
    match statement:
        case ast.FunctionDef(name=name, decorator_list=[]) | ast.ClassDef(name=name):
            return name in names
        case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
            return bool(_names_in(target) & names)
        case ast.Import() | ast.ImportFrom():
            return bool(_names_in(statement) & names)
    return not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))


def reached_from(function: str, statements: Sequence[ast.stmt]) -> list[ast.stmt]:
    """A name is followed into every file that has it."""
    names, known = {function}, set[str]()
    while names != known:
        known, needed = names, [each for each in statements if _is_needed(each, names)]
        names = names.union(*map(_names_in, needed))
    return needed
