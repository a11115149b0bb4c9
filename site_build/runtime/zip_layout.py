"""Which zips the browser's Python comes in, and what is in each.

| Zip | Holds |
| --- | --- |
| `library`, `rules` | What every start needs: of the library and Jinja, and of the kit |
| `game-ID`, `feature-NAME` | One game with its `packages`, or one feature, each with its templates |
| `shared` | What several games use, or none by name |
| `library-games`, `library-rest` | What only games import of the library, and what is seldom imported |

`in_pyodide/mounted_zips.py` finds a module among them.
"""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from site_build.project import KIT_PACKAGES
from site_build.runtime.bytecode import Files
from site_build.runtime.shipped_code import imports_in, module_name

if TYPE_CHECKING:
    from macros.kit import Book

AT_EVERY_START = ("library", "rules")

Graph = Mapping[str, set[str]]


def _with_parents(module: str) -> set[str]:
    parts = module.split(".")
    return {".".join(parts[:count]) for count in range(1, len(parts) + 1)}


def import_graph(code: Files, *, at_once: bool) -> Graph:
    """What each module imports. `at_once` leaves out what waits for a call, or is only for type checking."""
    graph = {}
    for path, source in code.items():
        name = module_name(path)
        graph[name] = _with_parents(name)
        # The kit's two packages name every game, and import each only when it is asked for.
        for module, names, _ in imports_in(path, source, at_once=at_once or name in KIT_PACKAGES):
            graph[name] |= _with_parents(module) | {f"{module}.{each}" for each in names}
    return graph


def reached(graph: Graph, starts: Iterable[str]) -> set[str]:
    found, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += graph.get(name, ())
    return found


def zips_of_code(book: "Book", code: Files) -> dict[str, str]:
    """The zip for each of the book's own modules, and for those of its games' `packages`."""
    from macros.features.book import modules_of_game

    graph = import_graph(code, at_once=False)
    shared_widgets = (source.partition(":")[0] for source in book.contents.shared_widgets.values())
    kit = reached(graph, ["macros.kit.for_features", *KIT_PACKAGES, *shared_widgets])
    games = {}
    for id, game in book.games.items():
        packages = (name for name in graph if name.partition(".")[0] in game.packages)
        games[id] = reached(graph, [*modules_of_game(book, id), *packages])

    def zip_of(name: str) -> str:
        if name.startswith("macros.features."):
            return f"feature-{name.split('.')[2]}"
        if name in kit:
            return "rules"
        users = [id for id, modules in games.items() if name in modules]
        return f"game-{users[0]}" if len(users) == 1 else "shared"

    return {name: zip_of(name) for name in graph}


def zip_of_template(book: "Book", name: str) -> str:
    owner = name.partition("/")[0]
    return "rules" if owner == "kit" else f"{'game' if owner in book.games else 'feature'}-{owner}"


def zips_needed(code: Files, zip_of: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """For each module that not every start has: its own zip, and then those of all that it imports."""
    graph, needed = import_graph(code, at_once=True), {}
    for name, own in sorted(zip_of.items()):
        if own not in AT_EVERY_START:
            others = {zip_of.get(each, own) for each in reached(graph, [name])} - {own, *AT_EVERY_START}
            needed[name] = (own, *sorted(others))
    return needed


def zips_of_widgets(book: "Book", needed: Mapping[str, tuple[str, ...]]) -> dict[str, list[str]]:
    """The zips that each widget is sure to want, so that they can be fetched while Python starts."""
    parts: dict[str, list[object]] = {name: [part] for name, part in book.contents.shared_widgets.items()}
    for id, game in book.games.items():
        parts |= {name: [book.contents.games[id], entry.widget] for name, entry in game.widgets.items()}
    return {
        name: sorted({each for part in own for each in needed.get(str(part).partition(":")[0], ())})
        for name, own in parts.items()
    }
