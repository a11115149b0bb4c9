"""Sharing a table's width among its columns, and saying whether it needs the page or may be split."""

from itertools import zip_longest
from math import ceil, sqrt
from statistics import mean
from unicodedata import east_asian_width

from bs4 import Tag

from site_build.pdf.elements import words_in

_MOST_ROWS_KEPT_WHOLE = 14
# In letters.
_WIDTH, _PADDING, _PAGE_NUMBER, _LONGEST_UNBROKEN = 60, 2, 7, 14


def _length(cell: Tag) -> int:
    letters = sum(1 + (east_asian_width(each) in "WF") for each in " ".join(cell.get_text().split()))
    return letters + _PAGE_NUMBER * len(cell.select("a[href]"))


def _add_style(cell: Tag, style: str) -> None:
    cell["style"] = f"{style};{cell.get('style', '')}"


def _share_width(table: Tag) -> None:
    """Left alone, a column with one long cell squeezes the rest to a word a line."""
    rows = [row.select("th, td") for row in table.select("tbody > tr")]
    if len({len(row) for row in rows}) != 1:
        return
    columns = [(cells, [_length(cell) for cell in cells]) for cells in zip(*rows, strict=True)]
    if sum(max(lengths) + _PADDING for _, lengths in columns) < _WIDTH - _PAGE_NUMBER:
        return
    short = [(cells, max(lengths)) for cells, lengths in columns if max(lengths) <= _LONGEST_UNBROKEN]
    spare = 1 - sum(longest + _PADDING for _, longest in short) / _WIDTH
    if spare < 0.4:
        return
    for cells, _ in short:
        for cell in cells:
            _add_style(cell, "white-space:nowrap")
    # The table is least tall when each column's width goes as the root of its text's length.
    prose = [(sqrt(mean(lengths)), cells) for cells, lengths in columns if max(lengths) > _LONGEST_UNBROKEN]
    for weight, cells in sorted(prose, key=lambda column: column[0])[:-1]:
        _add_style(cells[0], f"width:{spare * weight / sum(each for each, _ in prose):.0%}")


def _least_width(table: Tag) -> int:
    """With one word on each line."""
    rows = [row.select("th, td") for row in table.select("tr")]
    columns = ([cell.get_text(" ") for cell in cells if cell] for cells in zip_longest(*rows))
    return sum(max(map(len, words_in(" ".join(column))), default=0) + _PADDING for column in columns)


def _fold(table: Tag) -> None:
    """A long column of short entries is set as two or three, read downwards."""
    rows, cells = table.select("tbody > tr"), table.select("tbody > tr > td")
    if len(cells) != len(rows) or len(table.select("th")) > 1 or len(rows) <= _MOST_ROWS_KEPT_WHOLE:
        return
    across = min(3, _WIDTH // (sorted(map(_length, cells))[-len(cells) // 10] + _PADDING))
    if across < 2 or table.select("table, [id]"):
        return
    down = ceil(len(cells) / across)
    for place, row in enumerate(rows[:down]):
        row.extend(cells[place + down :: down])
    for row in rows[down:]:
        row.extract()
    for heading in table.select("th"):
        heading["colspan"] = str(across)
    _add_style(table, "table-layout:fixed")


def fit_tables(leaf: Tag) -> None:
    for table in leaf.select("table"):
        _fold(table)
        if (least := _least_width(table)) > _WIDTH:
            table["data-wide"] = ""
            # One in a box cannot leave its column, and some are too wide even for the page.
            room = 2 * _WIDTH if table.parent is leaf else _WIDTH
            if least > room:
                _add_style(table, "table-layout:fixed;font-size:0.75em;overflow-wrap:break-word")
        else:
            _share_width(table)
        if len(table.select("tr")) > _MOST_ROWS_KEPT_WHOLE:
            table["data-long"] = ""
