"""The optional `game.yml` of a folder: the book's title, its language and its dialect of dice."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from site_build.declaring.checked_yaml import LARGEST, CheckedYaml
from site_build.declaring.schema import whole_schema
from site_build.errors import BuildError
from site_build.languages.codes import code_of
from site_build.rollable.dialect import Dialect, read_dialect

_NAMES = ("game.yml", "game.yaml")


class GameFile(NamedTuple):
    """What the file leaves out is empty. `language` is as Material names it."""

    title: str = ""
    language: str = ""
    dice: Dialect = Dialect()


def is_game_file(name: str) -> bool:
    return name.casefold() in _NAMES


def checked_file(root: Path) -> CheckedYaml:
    """A folder with no such file is taken to have an empty one. A mistake stops the build with one line."""
    paths = sorted(path for path in root.iterdir() if is_game_file(path.name) and path.is_file())
    if not paths:
        return _checked(_NAMES[0], b"")
    if paths[1:]:
        raise BuildError(f"The folder has both {paths[0].name} and {paths[1].name}. Keep one.")
    with paths[0].open("rb") as saved:
        return _checked(paths[0].name, saved.read(LARGEST + 1))


@lru_cache(maxsize=1)  # so that it is the very same until it is edited
def _checked(name: str, saved: bytes) -> CheckedYaml:
    return CheckedYaml(name, saved, whole_schema())


def read_game_file(root: Path) -> GameFile:
    file = checked_file(root)
    with file.errors_at("language"):
        language = code_of(file.data["language"]) if file.data.get("language") else ""
    dice = file.data.get("dice")
    if isinstance(dice, dict):
        dice = {name: each for name, each in dice.items() if name != "faces"}
    for name in dice if isinstance(dice, dict) else ():  # each alone, to find the line of a mistake
        with file.errors_at("dice", name):
            read_dialect({name: dice[name]})
    return GameFile(file.data.get("title", ""), language, read_dialect(dice, language or "en"))
