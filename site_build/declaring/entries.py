"""Making a list's entries from a book's rows, each with its dice, size and uses in brackets."""

import re
from collections.abc import Collection, Iterator

from rules_py.declared.sheet_names import as_name
from rules_py.declared.stat_lines import StatReader, parts_of
from site_build.declaring.book_words import with_latin_signs
from site_build.declaring.field_rows import FieldRow
from site_build.declaring.listings import names_in

BRACKETS = re.compile(r"\(([^()]*)\)")
MOST_WORDS = 5


class Entries:
    """`words` are the sizes, and those that the attack reads. `figures` are added up from the list."""

    def __init__(
        self, reader: StatReader, words: Collection[str], uses: Collection[str], figures: Collection[str]
    ) -> None:
        self.reader, self._words, self.figures = reader, set(map(as_name, words)), set(figures)
        self._use_words = "|".join(map(re.escape, uses))
        self._uses = re.compile(rf"(?i)[0-9]+ (?:{self._use_words})")

    def is_counted(self, part: str) -> bool:
        """Whether it is a size, a word that the attack reads, or some uses."""
        return as_name(part) in self._words or bool(self._uses.fullmatch(part))

    def uses_in(self, words: str) -> list[str]:
        """The first count of uses in a sentence."""
        return re.findall(rf"(?i)(?<![\w/])[0-9]+ (?:{self._use_words})\b", words)[:1]

    def is_a_mark(self, part: str) -> bool:
        reader = self.reader
        if self.is_counted(part) or reader.weapons_among([f"It ({part})"]):
            return True
        return bool(reader.figures_in(part).keys() & self.figures)

    def marks_in(self, words: str) -> list[str]:
        """Brackets that hold a mark are kept whole, since their other words may matter."""
        words = with_latin_signs(words)
        inside = next(
            (it for it in map(parts_of, BRACKETS.findall(words)) if any(map(self.is_a_mark, it))), []
        )
        outside = filter(self.is_a_mark, parts_of(BRACKETS.sub(",", words)))
        return list(dict.fromkeys((*inside, *outside)))

    def of_row(self, row: FieldRow) -> Iterator[tuple[str, str]]:
        """Each entry, with a line about it. `Axe, Mace, Spear (d8)` is three."""
        marks, about = list[str](), list[str]()
        cells = list(zip((*row.headings, *[""] * len(row.item.cells)), row.item.cells, strict=False))
        for heading, cell in cells[row.item.cells.index(row.name) + 1 :]:
            figure, amount = (
                self.reader.name_of(heading.partition("(")[0]),
                re.match(rf"{self.reader.number}(?![.,]?\w)", cell),
            )
            own = self.marks_in(cell)
            if amount and figure in self.figures:
                own.insert(0, f"{amount[0]} {self.reader.shortest(figure)}")
            has_damage = any(self.reader.weapons_among([f"It ({each})"]) for each in marks)
            marks += (it for it in own if not (has_damage and self.reader.dice.match(it)))
            if not heading and not re.search(r"[^\W\d]", cell):
                continue  # a bare number would mean nothing on a sheet
            about += [f"{heading}: {cell}" if heading else cell] * bool(cell.strip("-–— ") and own != [cell])
        whole = with_latin_signs(row.name) if self.marks_in(row.name) else row.name
        head, bracket, tail = whole.partition("(")
        names = [
            each for each in names_in(head) if not re.fullmatch(self.reader.words["etc"], each.strip("."))
        ]
        is_several = len(names) > 2 and all(len(each.split()) <= 3 for each in names)
        if (
            not is_several
            and len(row.name.split()) > MOST_WORDS
            and (found := re.fullmatch(r"([^:.(]{1,40}): (.*)", row.name))
        ):
            yield with_marks(found[1], marks + self.marks_in(found[2])), " · ".join((found[2], *about))
            return
        for name in (f"{each} {bracket}{tail}".strip() for each in names) if is_several else [whole]:
            yield with_marks(name, marks), " · ".join(about)


def with_marks(name: str, marks: Collection[str]) -> str:
    parts = dict.fromkeys((*(part for each in BRACKETS.findall(name) for part in parts_of(each)), *marks))
    return f"{' '.join(BRACKETS.sub('', name).split())} ({', '.join(parts)})" if marks else name
