"""Finding the things that a row's words give, such as `Take a **Horn** (3 uses)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules_py.core import name_key
from rules_py.declared.stat_lines import StatReader, parts_of
from site_build.declaring.entries import BRACKETS, MOST_WORDS, Entries, with_marks
from site_build.declaring.field_rows import FieldRow, FieldRows
from site_build.declaring.lines import bold_and_plain

_FIRST_BRACKETS = re.compile(r"(?:\s+[^\s().,]+){0,3}?\s*\(([^()]*)\)")
_CAPITALISED = r"(?: [A-ZÀ-ÞŒΑ-ΩЀ-Я][\w'’-]*){1,3}"
_SENTENCE_START = r"(?:^|[.!?:] )"


def giving_sentences(text: str, reader: StatReader) -> list[str]:
    """What follows a word such as `Take`, in each sentence that begins with one."""
    return re.findall(rf"{_SENTENCE_START}{reader.words['take']}( [^.!?]*)", text)


class _Thing(NamedTuple):
    name: str
    marks: list[str]
    is_plainly_one: bool


class RowThings:
    def __init__(self, entries: Entries) -> None:
        self._entries, words = entries, entries.reader.words
        article, joint = f"(?:{words['a']}|{words['the']})", rf"(?:,? {words['and']}|,)"
        self._taken = re.compile(rf"{_SENTENCE_START}{words['take']}(?: \S+){{0,4}} ?$")
        self._joined = re.compile(
            rf"(?:[^.!?]*?{joint} {article}(?: \S+){{0,2}}|\s*(?:\([^()]*\))?{joint}) ?"
        )
        self._of_a_name = re.compile(f" {words['of']}{_CAPITALISED}")
        self._name_before = re.compile(rf"\b{article}({_CAPITALISED}) $")
        self._in_plain_type = re.compile(
            rf"(?:^|{joint}) (?:{article} ?)?((?:[^\W\d][\w'’-]* ){{1,3}})\(([^()]*)\)"
        )

    def given_by(self, table: FieldRows) -> list[list[str]]:
        """For each row, the things that it gives. Where that is not plain, it gives none.

        A thing is taken, or is in bold and has marks. In a table of things, it is the row's name.
        """
        named = [self._thing_named_by(row) for row in table.rows]
        taken = [self._things_in(row) for row in table.rows]
        bare = [each for each, things in zip(named, taken, strict=True) if each and not things]
        has_a_sign = any(each.marks or each.is_plainly_one for each in bare)
        are_things = has_a_sign and 2 * len(bare) > len(table.rows)
        return [
            [with_marks(own.name, own.marks)] if own and are_things and not things else things
            for own, things in zip(named, taken, strict=True)
        ]

    def own(self, row: FieldRow) -> str:
        """The row itself, as an entry."""
        return with_marks(self._capitalised(row.lead), self._own_marks(row))

    def missed_in(self, row: FieldRow, given: list[str]) -> str:
        """The first brackets of the row that have a mark which none of those entries has."""
        held = {name_key(part) for entry in given for it in BRACKETS.findall(entry) for part in parts_of(it)}
        for inside in () if self._is_a_creature(row) else BRACKETS.findall(row.words):
            if any(self._entries.is_a_mark(it) and name_key(it) not in held for it in parts_of(inside)):
                return f"({inside})"
        return ""

    def _capitalised(self, bold: str) -> str:
        name = re.sub(f"^{self._entries.reader.words['a']} ", "", bold.strip(" .,:"))
        return name[:1].upper() + name[1:]

    def _is_a_creature(self, row: FieldRow) -> bool:
        """It has figures that the list does not add up, such as a horse's hit points."""
        parts = (part for cell in row.item.cells for part in parts_of(re.sub(r"[\[\]]", ",", cell)))
        return any(self._entries.reader.figures_in(part).keys() - self._entries.figures for part in parts)

    def _own_marks(self, row: FieldRow) -> list[str]:
        """A figure within a sentence, as in `hardens any cloth (+1 Armour)`, is not its bearer's."""

        def without_figures(found: re.Match[str]) -> str:
            parts = [it for it in parts_of(found[2]) if not self._entries.reader.figures_in(it)]
            return f"{found[1]}({', '.join(parts)})"

        cells = (cell.removeprefix(row.lead) for cell in row.item.cells)
        about = ", ".join(re.sub(r"(\w \w+ )\(([^()]*)\)", without_figures, cell) for cell in cells)
        return list(dict.fromkeys((*self._entries.marks_in(about), *self._entries.uses_in(about))))

    def _thing_named_by(self, row: FieldRow) -> _Thing | None:
        if self._is_a_creature(row):
            return None
        marks = self._own_marks(row)
        if _is_named(row):
            about = ", ".join(row.item.cells).removeprefix(row.name)
            return _Thing(row.name.rstrip(":."), marks, not about.strip(", "))
        (_, before), *runs = bold_and_plain(row.item.elements[0]) if row.item.elements else [("", "")]
        is_counted = any(map(self._entries.is_counted, marks))
        return (
            _Thing(self._capitalised(runs[0][0]), marks, True) if runs and not before and is_counted else None
        )

    def _things_in(self, row: FieldRow) -> list[str]:
        """Uses that a row speaks of are those of its one thing."""
        things = list(self._in_bold(row))
        names = [name_key(name) for name, _ in things]
        for sentence in giving_sentences(row.words, self._entries.reader):
            for name, inside in self._in_plain_type.findall(sentence):
                is_new = not any(each in name_key(name) or name_key(name) in each for each in names)
                if is_new and any(map(self._entries.is_a_mark, parts_of(inside))):
                    things.append((self._capitalised(name), parts_of(inside)))
        if len(things) == 1 and not self._entries.uses_in(", ".join(things[0][1])):
            things[0][1].extend(self._entries.uses_in(row.words))
        return [with_marks(name, marks) for name, marks in things]

    def _in_bold(self, row: FieldRow) -> Iterator[tuple[str, list[str]]]:
        for cell in row.item.elements[_is_named(row) :]:
            (_, before), *runs = bold_and_plain(cell)
            follows_one = False
            for bold, after in runs:
                more, earlier = self._of_a_name.match(after), self._name_before.search(before)
                found = _FIRST_BRACKETS.match(after)
                marks = parts_of(found[1]) if found else []
                has_marks = any(map(self._entries.is_a_mark, marks))
                is_adjacent = after[more.end() if more else 0 :].lstrip().startswith("(")
                is_taken = bool(
                    self._taken.search(before) or (follows_one and self._joined.fullmatch(before))
                )
                follows_one = is_taken or (has_marks and is_adjacent)
                if follows_one and not re.search("[0-9]", bold):
                    name = (
                        f"{earlier[1] if earlier else ''} {self._capitalised(bold)}{more[0] if more else ''}"
                    )
                    yield name.strip(), marks if has_marks or is_adjacent else []
                before = after


def named_after(kind: str, entry: str) -> str:
    """`Yew (d6)`, as a kind of bow, is `Bow: Yew (d6)`."""
    return entry if name_key(kind) in name_key(entry) else f"{kind}: {entry}"


def _is_named(row: FieldRow) -> bool:
    return len(row.name.partition("(")[0].split()) <= MOST_WORDS and not row.name.endswith((".", "!"))
