"""A digest of the code that a module can run, which its comments, its wording and its figures leave alone."""

import ast
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec, resolve_name
from pathlib import Path

from macros.kit.cache import digest


class _OnlyTheLogic(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Of a figure, the name and the range. Whoever runs the code notes the figures that it reads."""
        if isinstance(node.func, ast.Name) and node.func.id == "figure":
            return ast.Tuple(
                [*node.args[:1], *(each.value for each in node.keywords if each.arg == "between")]
            )
        return self.generic_visit(node)


@cache
def _tree(module: str) -> tuple[ast.Module, str] | None:
    """Its source and its package, unless it is Python's own or has none."""
    spec = None if module.partition(".")[0] in sys.stdlib_module_names else find_spec(module)
    if not (spec and spec.origin and spec.origin.endswith(".py")):
        return None
    return _OnlyTheLogic().visit(ast.parse(Path(spec.origin).read_bytes())), spec.parent or ""


def _imports(module: str) -> Iterator[tuple[str, str, str]]:
    """Each as a module, a name in it or nothing, and what it is called here."""
    tree, package = _tree(module) or (ast.Module([], []), "")
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "", "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((source, alias.name, alias.asname or alias.name) for alias in node.names)


def _home_of(module: str, name: str) -> str:
    """A package that only passes a name on does not count, or everything would depend on all of it."""
    if not name or not (found := _tree(module)) or found[1] != module:
        return module
    if find_spec(f"{module}.{name}"):
        return f"{module}.{name}"
    return next((_home_of(source, was) for source, was, now in _imports(module) if now == name), module)


@cache
def code_digest(module: str) -> str:
    reached = [module]
    for each in reached:
        homes = (_home_of(source, name) for source, name, _ in _imports(each))
        reached += [home for home in dict.fromkeys(homes) if home not in reached]
    return digest(*(f"{each} {ast.dump(found[0])}" for each in sorted(reached) if (found := _tree(each))))
