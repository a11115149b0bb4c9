"""How full each page of some PDFs is: `python -m tools.page_fill site/pdf/*.pdf`.

It exits 1 if any page is mostly empty.
"""

import sys
from pathlib import Path
from statistics import mean

import pypdfium2

LEAST = 0.5

_POINTS_A_MM = 72 / 25.4
_TOP, _SIDE, _BOTTOM = 20, 18, 18  # the margins, in millimetres
_BANDS = 20
_PALEST_INK = 240


def fill_of(page: pypdfium2.PdfPage) -> float:
    """The share of the space for text that is used. Each column is cut into bands, which have ink or none."""
    margins = [side * _POINTS_A_MM for side in (_SIDE, _BOTTOM, _SIDE, _TOP)]
    picture = page.render(scale=1, crop=margins, grayscale=True).to_pil()
    width, depth = picture.width / 2, picture.height / _BANDS
    cells = [
        picture.crop((column * width, band * depth, (column + 1) * width, (band + 1) * depth))
        for column in range(2)
        for band in range(_BANDS)
    ]
    return sum(1 for cell in cells if cell.getextrema()[0] < _PALEST_INK) / len(cells)


def fills_of(path: Path) -> dict[int, float]:
    """By the number of the page."""
    return {number: fill_of(page) for number, page in enumerate(pypdfium2.PdfDocument(path), 1)}


def main(paths: list[str]) -> int:
    if not paths:
        sys.exit(__doc__)
    short = 0
    for path in paths:
        fills = fills_of(Path(path))
        print(f"{path}: {len(fills)} pages, {mean(fills.values()):.0%} full on average")
        for number, fill in fills.items():
            short += fill < LEAST
            print(f"{number:4} {'#' * round(20 * fill):20} {fill:4.0%}{'  mostly empty' * (fill < LEAST)}")
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
