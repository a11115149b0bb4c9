"""Reading each `other_words.yml`, in which an author says what players call things."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from site_build import mistakes
from site_build.errors import BuildError

FILE = "other_words.yml"
COMMA = re.compile("[,\u3001\uff0c\u060c]")
"""Ours, and those of Japanese, Chinese and Arabic."""
_PARTS = ("places", "terms")


class OtherWords(NamedTuple):
    """One line of a file, under `places` or under `terms`."""

    file: str
    line: int
    part: str
    key: str
    words: list[str]

    @property
    def folder(self) -> str:
        return self.file.removesuffix(FILE)

    def complaint(self, cause: str) -> str:
        return mistakes.one_line(self.file, self.line, cause)


def read_all(docs_dir: Path) -> list[OtherWords]:
    paths = sorted(docs_dir.rglob(FILE))
    return [each for path in paths for each in read(path.relative_to(docs_dir).as_posix(), path.read_bytes())]


def read(file: str, contents: bytes) -> Iterator[OtherWords]:
    # Nodes know their lines, keep a repeated key, and leave `no` and `20` as the words that they are.
    try:
        root = yaml.compose(contents, yaml.SafeLoader)
    except yaml.reader.ReaderError as error:
        raise BuildError(f"{file}: the file is not plain text in UTF-8. Save it as that.") from error
    except yaml.YAMLError as error:
        raise mistakes.yaml_error(file, error, "the file") from error
    for part, name, entries in _pairs(file, root, "The file should hold `places:`, `terms:` or both."):
        if part not in _PARTS:
            raise _mistake(file, name, f"{part!r} should be indented under `places:` or `terms:`.")
        for key, name, words in _pairs(file, entries, f"Under `{part}:` put lines of `name: word, word`."):
            yield OtherWords(file, name.start_mark.line + 1, part, key, _words(file, key, words))


def _mistake(file: str, node: yaml.Node, cause: str) -> BuildError:
    return BuildError(mistakes.one_line(file, node.start_mark.line + 1, cause))


def _pairs(file: str, node: yaml.Node | None, shape: str) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
    if node is None or node.value == "":
        return
    if not isinstance(node, yaml.MappingNode):
        raise _mistake(file, node, shape)
    for name, value in node.value:
        if not isinstance(name, yaml.ScalarNode):
            raise _mistake(file, name, shape)
        yield name.value, name, value


def _words(file: str, key: str, node: yaml.Node) -> list[str]:
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    if all(isinstance(item, yaml.ScalarNode) for item in items):
        words = (" ".join(word.split()) for item in items for word in COMMA.split(item.value))
        if found := [word for word in words if word]:
            return found
    raise _mistake(file, node, f"{key!r} needs some words, with commas between them.")
