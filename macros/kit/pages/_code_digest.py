"""A digest of the code that a module can run, which its comments, its wording and its figures leave alone."""

import ast
import sys
from functools import cache

from macros.kit.cache import digest
from macros.kit.imports import Import, Modules, imports_in, module_name

_MODULES = Modules()  # an edit has this module loaded afresh


class _OnlyTheLogic(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Of a figure, the name and the range. Whoever runs the code notes the figures that it reads."""
        if isinstance(node.func, ast.Name) and node.func.id == "figure":
            between = (each.value for each in node.keywords if each.arg == "between")
            return ast.Tuple([*node.args[:1], *between], ast.Load())
        return self.generic_visit(node)


def _home_of(asked: Import) -> list[str]:
    """A package that only passes a name on does not count, or everything would depend on all of it."""
    if asked.module.partition(".")[0] in sys.stdlib_module_names:
        return []
    module = _MODULES.named_by(asked)
    if asked.name and module == asked.module and (file := _MODULES.file(module)):
        passed_on = imports_in(*file) if file[0].endswith("__init__.py") else []
        return next((_home_of(each) for each in passed_on if each.alias == asked.name), [module])
    return [module]


@cache
def _logic(source: bytes) -> ast.AST:
    tree: ast.AST = _OnlyTheLogic().visit(ast.parse(source))
    return tree


@cache
def modules_reached(module: str) -> dict[str, ast.AST]:
    found = _MODULES.walk([Import(module)], _home_of)
    return {module_name(path): _logic(found[path]) for path in sorted(found)}


def _shape(part: object) -> object:
    """As `ast.dump`, but the same on every Python, so that their builds share the figures."""
    if isinstance(part, ast.AST):
        fields = ast.iter_fields(part)
        return type(part).__name__, [(name, _shape(each)) for name, each in fields if each not in (None, [])]
    return [*map(_shape, part)] if isinstance(part, list) else part


@cache
def code_digest(module: str) -> str:
    return digest(*(f"{name} {_shape(tree)!a}" for name, tree in modules_reached(module).items()))
