"""Examples that are no longer true. A build notes each and carries on, so as to report them all at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from macros.kit import BookError
from rules_py.core import RuleError

_listeners: list[Callable[[Exception, bool], None]] = []


def listen_for_untrue(listener: Callable[[Exception, bool], None] | None) -> None:
    """With no listener, the first one is raised."""
    _listeners[:] = [listener] if listener else []


@contextmanager
def unheard() -> Iterator[None]:
    """For a page that is drawn a second time."""
    _listeners.insert(0, lambda error, once: None)
    try:
        yield
    finally:
        del _listeners[0]


def untrue(error: Exception, *, once: bool = False) -> None:
    """`once` is for one thing to mend that many pages meet."""
    if not _listeners:
        raise error
    _listeners[0](error, once)


def carrying_on(macro: Callable[..., Any]) -> Callable[..., Any]:
    """A worked example that cannot be played out at all is left out of its page."""

    @wraps(macro)
    def carry_on(*arguments: Any, **named: Any) -> Any:
        try:
            return macro(*arguments, **named)
        except (BookError, RuleError) as error:
            if "caller" not in named:
                raise
            untrue(error)
            return ""

    return carry_on
