"""Words that several parts of the table need."""

from typing import Any

from macros.kit import Choice, Input, Switch, say
from rules_py.core import in_figures


def as_sentence(words: str) -> str:
    """A game's own words, such as those of a rest, with a full stop unless they have one."""
    return str(words) if str(words).endswith(tuple(".!?。")) else say("{words}.", words=words)


def setting_in_words(input: Input[Any], value: Any) -> str:
    if isinstance(input, Switch):
        return say("yes") if value else say("no")
    if isinstance(input, Choice):
        return str(input.options[value])
    return in_figures(value) if isinstance(value, int) else input.write(value)


def standing_at(name: str, track: str, figure: int) -> str:
    return say("{name}: {track} {figure}.", name=name, track=track, figure=in_figures(figure))
