"""What the fields of a character share as they are read: their rows, and what depends on them."""

import json
import re
from collections.abc import Mapping
from typing import Any

from rules_py.core import RuleError, name_key, parse_notation, quoted
from rules_py.declared import did_you_mean
from rules_py.declared.sheet_names import as_name
from rules_py.declared.stat_lines import StatReader
from site_build.declaring.checked_yaml import CheckedYaml
from site_build.declaring.entries import Entries
from site_build.declaring.field_kinds import Given, references_in, row_named_in
from site_build.declaring.field_rows import FieldRow, FieldRows, listed_rows
from site_build.declaring.references import References
from site_build.declaring.rows import Sources
from site_build.errors import FileProblem
from site_build.rollable.prose import throws_in

Settings = dict[str, Any]


class Fields:
    """`data` has the kind and label of every field, and is given the settings of each as it is read."""

    def __init__(
        self,
        file: CheckedYaml,
        book: References,
        reader: StatReader,
        data: dict[str, Any],
        problems: list[FileProblem],
    ) -> None:
        self.file, self.book, self.reader, self.data, self._problems = file, book, reader, data, problems
        self.given: Mapping[str, Given] = file.data["character"].get("fields", {})
        self.sources = Sources(book, reader)
        self.rows: dict[str, dict[str, FieldRows]] = {}
        """Those of each field that has been read, by the choice that they depend on, if any."""
        self.entries: dict[str, Entries] = {}
        """How each list that has been read makes its entries."""
        self.dotted = set(re.findall(r"\w+\.\w+", json.dumps(file.data, ensure_ascii=False).casefold()))

    def at(self, name: str, key: str) -> Any:
        return self.file.errors_at("character", "fields", name, key)

    def field_called(self, typed: str) -> str:
        if found := next((name for name in self.rows if name_key(name) == name_key(typed)), ""):
            return found
        if typed in self.given:
            raise RuleError(f"`{typed}` should be a field with `from` or `among`, and come before this one.")
        raise RuleError(
            f"There is no field {quoted(typed)} with rows to choose from.{did_you_mean(typed, self.rows)}"
        )

    def depend(self, name: str, typed: str) -> list[FieldRow]:
        """The rows of the choice on which the field now depends."""
        on, field = self.field_called(typed), self.data[name]
        if self.data[on]["kind"] != "choice":
            raise RuleError(f"Nothing can depend on `{on}`, which may hold a player's own words.")
        if field.setdefault("depends_on", on) != on:
            raise RuleError(
                f"A field can depend on one choice, and this has `{field['depends_on']}` and `{on}`."
            )
        field.setdefault("cases", {})
        return [row for options in self.rows[on].values() for row in options.rows]

    def options(
        self, name: str, key: str, written: Any, *, is_whole: bool = False
    ) -> dict[str, list[FieldRows]]:
        """By each choice that it depends on, or else by nothing. A row that lacks it is named."""
        wanted = self.given[name] if key == "from" else {}
        if not (named := row_named_in(written)):
            return {"": self.sources.named(written, wanted, is_whole=is_whole)}
        found, lacking = {}, []
        for row in self.depend(name, named[0]):
            try:
                found[row.name] = self.sources.of_row(row, named[1], wanted, is_whole=is_whole)
            except RuleError as error:
                lacking.append((row.name, error))
        if not found:
            raise lacking[0][1]
        line = self.file.line_of("character", "fields", name, key)
        self._problems += (
            FileProblem(self.file.name, line, f"{error} So `{name}` has nothing for {quoted(row)}.")
            for row, error in lacking
        )
        return found

    def offered(self, name: str, *, is_whole: bool = False) -> dict[str, list[FieldRows]]:
        given, found = self.given[name], dict[str, list[FieldRows]]()
        if "among" in given:
            return {"": [listed_rows(list(given["among"]))]}
        with self.at(name, "from"):
            for written in references_in(given, "from"):
                for case, each in self.options(name, "from", written, is_whole=is_whole).items():
                    found.setdefault(case, []).extend(each)
        with self.at(name, "without"):
            names = [row.lead for each in found.values() for options in each for row in options.rows]
            for typed in given.get("without", ()):
                if as_name(typed) not in map(as_name, names):
                    raise RuleError(f"There is no row called {quoted(typed)}.{did_you_mean(typed, names)}")
            left_out = set(map(as_name, given.get("without", ())))
            return {case: [options.without(left_out) for options in each] for case, each in found.items()}

    def settings(self, name: str, case: str) -> Settings:
        field = self.data[name]
        settings: Settings = field["cases"].setdefault(case, {}) if case else field["settings"]
        return settings

    def settings_of(self, name: str, case: str) -> Settings:
        """Those that the field has for that choice, or else its own."""
        settings: Settings = self.data[name].get("cases", {}).get(case, self.data[name]["settings"])
        return settings

    def warn(self, name: str, words: str) -> None:
        self._problems.append(
            FileProblem(self.file.name, self.file.line_of("character", "fields", name), words)
        )

    def uses_of(self, name: str) -> list[tuple[str, str]]:
        """The key and the heading of each `{name}#Heading` in the file."""
        named = (
            (key, row_named_in(it))
            for given in self.given.values()
            for key in ("from", "starts")
            for it in references_in(given, key)
        )
        return [(key, each[1]) for key, each in named if each and name_key(each[0]) == name_key(name)]

    def notation(self, written: str) -> str:
        found = throws_in(written, self.book.dialect, is_code=True)
        return str(found[0].notation if found else parse_notation(self.book.dialect.standard(written)))
