"""What the parts of `game.yml` about people share as they are read."""

from collections.abc import Iterable, Mapping
from functools import cached_property, reduce
from operator import getitem
from typing import Any

from rules_py.core import RuleError, name_key, quoted
from rules_py.declared import NUMBER, DeclaredFigures, Expression, Kind, did_you_mean, parse
from rules_py.declared.sheet_names import blanks_in, reader_for
from rules_py.declared.stat_lines import StatReader
from site_build.declaring.checked_yaml import CheckedYaml, Keys
from site_build.declaring.declaration import Declaration
from site_build.declaring.references import References


class PeopleFile:
    """`data` is the declaration's `character`, and `names_read` has each name that an expression has read."""

    def __init__(self, file: CheckedYaml, book: References, declaration: Declaration) -> None:
        self.file, self.book, self.declaration = file, book, declaration
        self.data: dict[str, Any] = declaration.data["character"]
        self.dialect, self.figures = declaration.data.get("dialect"), DeclaredFigures(declaration.data).kinds
        self.names_read: set[str] = set()

    @cached_property
    def reader(self) -> StatReader:
        """It can be had once every field and track has its label."""
        return reader_for(self.declaration.data)

    def _given(self, keys: Keys) -> Any:
        return reduce(getitem, keys, self.file.data)

    def expression(
        self, keys: Keys, kinds: Mapping[str, Kind], want: Kind = NUMBER, *, dice: bool = False
    ) -> Expression:
        """The one that the file has there. It may also read the game's figures."""
        with self.file.errors_at(*keys):
            return self.parsed(self._given(keys), kinds, want, dice=dice)

    def parsed(
        self, text: Any, kinds: Mapping[str, Kind], want: Kind = NUMBER, *, dice: bool = False
    ) -> Expression:
        found = parse(text, {**self.figures, **kinds}, want, dice=dice, dialect=self.dialect)
        self.names_read |= found.names
        return found

    def sentence(self, keys: Keys, kinds: Mapping[str, Kind], but_for: str = "") -> str:
        """The author's own, in which braces hold an expression."""
        with self.file.errors_at(*keys):
            for blank in blanks_in(text := str(self._given(keys))):
                if blank != but_for:
                    self.parsed(blank, kinds)
        return text

    def is_read(self, part: str) -> bool:
        """Whether some name that ends with a dot and that part has been read."""
        return any(name.endswith(f".{part}") for name in self.names_read)

    def one_of(self, typed: str, names: Iterable[str], what: str) -> str:
        known = {name_key(name): name for name in names}
        if name_key(typed) not in known:
            raise RuleError(
                f"There is no {what} called {quoted(typed)}.{did_you_mean(typed, known.values())}"
            )
        return known[name_key(typed)]
