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
def modules_reached(module: str) -> list[str]:
    reached = [module]
    for each in reached:
        homes = (_home_of(source, name) for source, name, _ in _imports(each))
        reached += [home for home in dict.fromkeys(homes) if home not in reached]
    return sorted(filter(_tree, reached))


@cache
def code_digest(module: str) -> str:
    return digest(
        *(f"{each} {ast.dump(found[0])}" for each in modules_reached(module) if (found := _tree(each)))
    )


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.FunctionDef | ast.Lambda):
            # Rules that are an argument's default are not read until it is called.
            worked_out = (
                each
                for each in (*part.args.defaults, *part.args.kw_defaults)
                if each and not isinstance(each, ast.Name)
            )
            yield from (inner for each in worked_out for inner in ast.walk(each))
        else:
            yield part
            yield from _run_on_import(part)


@cache
def reads_figures_unseen(module: str) -> bool:
    """Whether its code names the book's own figures as it is imported, or takes one's `usual` at any time."""
    for each in modules_reached(module):
        if (found := _tree(each)) and not each.startswith("rules_py.core"):
            early = {
                getattr(node, "id", None) or getattr(node, "attr", None) for node in _run_on_import(found[0])
            }
            if early & {"DEFAULT_RULES", "default"} or any(
                getattr(node, "attr", "") == "usual" for node in ast.walk(found[0])
            ):
                return True
    return False
