"""The widgets. Each is one module here, and one template of the same name in `templates/widgets`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from macros._widgets.base import Widget

NAMES = (
    "task",
    "contest",
    "spell",
    "odds",
    "duel",
    "faerie-builder",
    "pupil-builder",
    "check",
    "npc",
    "house-rules",
    "lab",
    "notes",
    "margin",
    "mission",
    "table",
)

# The page and the id at which the rest of the book finds a widget.
HOMES = {
    "task": ("faerie/tasks/", "task"),
    "contest": ("faerie/fencing/", "contest"),
    "spell": ("faerie/magic/", "timas"),
    "duel": ("faerie/duel/", "duel"),
    "faerie-builder": ("faerie/builder/", "faerie"),
    "pupil-builder": ("hogwarts/builder/", "pupil"),
    "table": ("table/", "table"),
    "lab": ("playtest/lab/", "lab"),
    "check": ("hogwarts/checks/", "check"),
}


def widget_class(name: str) -> "type[Widget]":
    """`faerie-builder` is the class `FaerieBuilder` in `faerie_builder.py`, loaded when first wanted."""
    if name not in NAMES:
        raise ValueError(f"There is no widget called {name!r}.")
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    found: type[Widget] = getattr(module, name.title().replace("-", ""))
    return found
