"""Character files of either game."""

from rules_py import core
from rules_py.core import shelf_file as shelf_file
from rules_py.faerie import Faerie
from rules_py.hogwarts import Pupil

AnyCharacter = Faerie | Pupil
GAMES: dict[str, type[AnyCharacter]] = {Faerie.game: Faerie, Pupil.game: Pupil}


def character_from(contents: object) -> AnyCharacter:
    return core.character_from(contents, GAMES)


def load_shelf(file: str | bytes) -> list[AnyCharacter]:
    return core.load_shelf(file, GAMES)
