"""Reading a `widget` fence: which widgets it draws, and how it sets each up."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from macros.kit import Book, Choice, Input
from rules_py.core import RuleError, quoted, slug
from rules_py.declared import did_you_mean, id_of
from site_build.declaring.checked_yaml import CheckedYaml
from site_build.plain import Fence

_TEXT = {"type": "string"}
_INPUTS = {"type": "object", "additionalProperties": {"type": ["string", "array"], "items": _TEXT}}
_SCHEMA = {"type": ["object", "string", "array"], "additionalProperties": _INPUTS}
_KITS_OWN = ("seed", "called")
_EXAMPLE = "A `widget` block holds a name, as in `move`, or a name and its settings, as in `move: {stat: 2}`."


@lru_cache(maxsize=1000)
def checked(fence: Fence) -> CheckedYaml:
    return CheckedYaml(fence.file, fence.text.encode(), _SCHEMA, first_line=fence.line + 1)


def widgets_in(fence: Fence, titles: Mapping[str, str]) -> dict[str, str]:
    """The name of each, by what the author typed, which is that name or else its title."""
    known = {id_of(title): name for name, title in titles.items()} | {name: name for name in titles}
    file = checked(fence)
    typed = [file.data] if isinstance(file.data, str) else list(file.data)
    if not typed or isinstance(file.data, list):
        raise file.error_at(cause=_EXAMPLE)
    for name in typed:
        if id_of(name) not in known:
            advice = f" {_EXAMPLE}" if {*":{="} & {*name} else did_you_mean(name, titles)
            raise file.error_at(name, cause=f"The game has no widget called {quoted(name)}.{advice}")
    return {name: known[id_of(name)] for name in typed}


def inputs_in(fence: Fence, typed_name: str, name: str, book: Book) -> dict[str, Any]:
    """What it sets in one of its widgets. An input, or a choice, is named by its id or by its words."""
    file = checked(fence)
    inputs = book.inputs[name] if name in book.widgets else {}
    names = {slug(each.label): id for id, each in inputs.items()} | {slug(id): id for id in inputs}
    found = {}
    for key, value in () if isinstance(file.data, str) else file.data[typed_name].items():
        with file.errors_at(typed_name, key):
            if slug(key) not in names:
                offered = (id for id in inputs if "-" not in id and id not in _KITS_OWN)
                raise RuleError(f"`{name}` has no input {quoted(key)}.{did_you_mean(key, offered)}")
            id = names[slug(key)]
            found[id] = _read(inputs[id], ", ".join(value) if isinstance(value, list) else value or "")
    return found


def _read(input: Input[Any], text: str) -> Any:
    if isinstance(input, Choice):
        text = next((id for id, words in input.options.items() if slug(words) == slug(text)), text)
    return input.read(text)
