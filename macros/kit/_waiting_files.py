"""What was read from a file that waits for the reader's choice. It may be far too large for a state."""

from typing import Any

from macros.kit._visit import Visit

_MOST = 2
_waiting: dict[str, Any] = {}


def wait_with(visit: Visit, contents: object) -> str:
    """It gives a name for them, to be kept in a `Fleeting`."""
    for name in list(_waiting)[: 1 - _MOST]:
        del _waiting[name]
    _waiting[name := visit.new_key("")] = contents
    return name


def waiting(name: str) -> Any:
    """None, if Python has been started again since."""
    return _waiting.get(name)
