"""What one tab knows of a widget: which state it is looking at, and what was said just now. None is work."""

import json
from dataclasses import dataclass, field
from typing import Any

from macros.kit._kept import FORMAT


@dataclass
class Passing:
    """It goes when the reader leaves the page. `in_view` and `asked` are keys of steps."""

    notice: Any = None
    link: str = ""
    beside_link: int = 0
    in_view: str = ""  # the step that has just been named or undone
    asked: str = ""  # the one that could not be undone without asking
    fleeting: dict[str, Any] = field(default_factory=dict)


@dataclass
class Tab:
    """`opened` has, by the digest of each link opened here, its slot, so that Back does not rewind it."""

    id: str
    slot: str | None = None
    opened: dict[str, str] = field(default_factory=dict)
    chosen: dict[str, str] = field(default_factory=dict)  # each `PerTab`
    passing: Passing = field(default_factory=Passing)

    def written(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self), "passing": vars(self.passing)})

    @classmethod
    def read(cls, text: str) -> "Tab | None":
        """None for a tab of an earlier edition, which held the whole state."""
        try:
            given = json.loads(text)
            if given.get("format") == FORMAT:
                return cls(
                    given["id"], given["slot"], given["opened"], given["chosen"], Passing(**given["passing"])
                )
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        return None
