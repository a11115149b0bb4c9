"""Reading a game's `emblems.yml`, which says what has which emblem."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import yaml

from site_build import mistakes
from site_build.art.icon_set import shapes_of
from site_build.errors import BuildError

FILE = "emblems.yml"


class Emblems(NamedTuple):
    """The icon of each page, by its address, and of each name, as `normalised` gives it."""

    chapters: Mapping[str, str] = {}
    names: Mapping[str, str] = {}


def normalised(name: str) -> str:
    """The name with straight apostrophes and single spaces, since Markdown curls what an author types."""
    return " ".join(name.replace("’", "'").split())


def read(docs_dir: Path, folder: str) -> Emblems:
    """A page or a name that the book does not have is no mistake, but an icon that the set lacks is."""
    file = folder + FILE
    if not (docs_dir / file).is_file():
        return Emblems()
    try:
        parts = yaml.load((docs_dir / file).read_bytes(), yaml.BaseLoader) or {}  # every value stays text
    except yaml.YAMLError as error:
        raise mistakes.yaml_error(file, error, "the file") from error
    if not isinstance(parts, dict) or not parts.keys() <= set(Emblems._fields):
        raise BuildError(f"{file}: the file should hold `chapters:`, `names:` or both.")
    chapters, names = (_icons(file, part, parts.get(part) or {}) for part in Emblems._fields)
    return Emblems(
        {folder + _address_of(page): icon for page, icon in chapters.items()},
        {normalised(name): icon for name, icon in names.items()},
    )


def _address_of(page: str) -> str:
    return page.removesuffix("index") if page.rpartition("/")[2] == "index" else f"{page}/"


def _icons(file: str, part: str, lines: object) -> dict[str, str]:
    if not (isinstance(lines, dict) and all(isinstance(icon, str) for icon in lines.values())):
        raise BuildError(f"{file}: under `{part}:` put lines of `name: icon`.")
    for icon in lines.values():
        shapes_of(icon, file)
    return lines
