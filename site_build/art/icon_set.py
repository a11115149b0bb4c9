"""The pictures that an emblem may be, from game-icons.net."""

import json
from difflib import get_close_matches
from functools import cache

from site_build import node
from site_build.errors import BuildError

VIEW_BOX = "0 0 512 512"


@cache
def _shapes() -> dict[str, str]:
    icons = json.loads((node.packages() / node.ICONS / "icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}


def shapes_of(icon: str, file: str) -> str:
    """The inside of an `<svg>`, in the colour of the text. `file` is what asked for it."""
    if icon not in _shapes():
        near = get_close_matches(icon, _shapes())
        advice = f"The nearest are: {', '.join(near)}." if near else "Take a name from game-icons.net."
        raise BuildError(f"{file}: there is no emblem called {icon!r}. {advice}")
    return _shapes()[icon]
