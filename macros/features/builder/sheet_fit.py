"""The size of type at which the plain sheet fits one page. The heights are those of its styles, in ems."""

from math import ceil

from macros.features.builder.sheet_layout import Layout, Line, Words

# What is left within the margins of both A4 and Letter, in points.
_WIDTH, _HEIGHT = 505, 690
_SIZES = [halves / 2 for halves in range(28, 15, -1)]  # one that does not fit at 8 points runs on
_LETTER = 0.44
_FRAME = 10  # the padding, the title and a line for notes
_QUARTERS = {"short": 1, "long": 2, "full": 4}


def print_size(layout: Layout) -> float:
    return next((size for size in _SIZES if _height(layout, _WIDTH / size - 3) * size <= _HEIGHT), _SIZES[-1])


def _rows(text: str, width: float, letter: float = _LETTER) -> int:
    return sum(ceil(len(line) * letter / width) or 1 for line in text.split("\n"))


def _height(layout: Layout, width: float) -> float:
    tracks = sum(max(len(each.label) * 0.55, each.boxes * 1.25) + 1.5 for each in layout.boxes)
    return (
        _FRAME
        + _words(layout.words, width)
        + sum(_field(each, width) + (not each.text) * 1.75 for each in layout.paragraphs)
        + ceil(len(layout.figures) / min(6, (width + 0.4) // 5.4)) * 4.7
        + ceil(tracks / (width * 0.75)) * 2.8
        + sum(2.2 + _lines(each.lines, width) for each in layout.lists)
    )


def _field(words: Words, width: float) -> float:
    return (
        0.6 + _rows(words.label, width, 0.52) + 1.3 * _rows(words.text or "    ".join(words.to_ring), width)
    )


def _words(words: list[Words], width: float) -> float:
    """They fill rows of four quarters, in order."""
    rows, room = list[float](), 0
    for each in words:
        if (quarters := _QUARTERS[each.width]) > room:
            rows, room = [*rows, 0], 4
        rows[-1], room = max(rows[-1], _field(each, width * quarters / 4 - 1)), room - quarters
    return sum(rows)


def _lines(lines: list[Line], width: float) -> float:
    """They stand in as many columns as there is room for."""
    columns = (width + 1.2) // 16.7
    texts = (f"{each.text} {each.about}{'   ' * (each.uses.boxes if each.uses else 0)}" for each in lines)
    heights = [0.55 + 1.25 * _rows(text, width / columns - 3) for text in texts]
    return (sum(heights) + max(heights, default=0) * (columns - 1)) / columns
