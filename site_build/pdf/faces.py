"""The book's own faces, each joined into one file. WeasyPrint mixes up the letters of a face's subsets."""

from collections.abc import Iterable
from io import BytesIO
from itertools import groupby
from pathlib import Path

from fontTools.merge import Merger  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from macros.kit.cache import cached
from site_build import fonts, node


def _join(subsets: Iterable[fonts.Subset], target: Path) -> None:
    """A letter that several have is taken from the first."""
    files, taken, installed = [], set[int](), node.packages()
    for subset in subsets:
        font = TTFont(installed / subset.file)
        for table in font["cmap"].tables:
            table.cmap = {code: glyph for code, glyph in table.cmap.items() if code not in taken}
        taken |= font.getBestCmap().keys()
        font.flavor = None
        font.save(file := BytesIO())
        files.append(file)
    Merger().merge(files).save(target)


def joined() -> dict[tuple[str, int, str], Path]:
    """Each face's file, by its family, weight and style."""
    faces = {face: list(same)[::-1] for face, same in groupby(fonts.subsets(), lambda subset: subset[:3])}
    names = {face: f"{Path(subsets[0].file).stem}.ttf" for face, subsets in faces.items()}

    def make(folder: Path) -> None:
        for face, subsets in faces.items():
            _join(subsets, folder / names[face])

    key = f"{node.pinned()}{faces}"
    folder = cached("faces", key, "Joining the alphabets of the PDF's faces", make)
    return {face: folder / name for face, name in names.items()}
