"""What the parts of `game.yml` add to as each is read."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from site_build.declaring.references import Place
from site_build.errors import FileProblem


class DeclaredRule(NamedTuple):
    title: str
    place: Place | None
    widget: str


@dataclass
class Declaration:
    """`data` is plain JSON, which the browser is given. `problems` are told, and do not stop the build."""

    data: dict[str, Any]
    problems: list[FileProblem] = field(default_factory=list)
    rules: dict[str, DeclaredRule] = field(default_factory=dict)

    def add_rule(self, id: str, title: str, place: Place | None, widget: str) -> None:
        """`place` is where the book explains it. With none, links to it lead to that widget's home.

        The character's may have no title, and is then given one in the book's language when the game is made.
        """
        self.rules[id] = DeclaredRule(title, place, widget)
