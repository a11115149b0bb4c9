"""A table of odds. It is a widget so that it can follow the reader's house rules."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from macros.kit import Book, Choice, Game, Input, Phrase, Widget
from macros.kit.for_features import load_value
from rules_py.core import NumberOption, Rules


class OddsTable(NamedTuple):
    """A table of chances, with a row for each figure of one kind and a column for each of another.

    `rows` and `columns` map their words to the figures that `odds` takes, before the house rules. A figure
    that is a house rule follows the reader's, and is printed after its words. A page draws it with
    `odds(of="its-id")`. It follows the house rules of the rules in `follows`.
    """

    title: str
    down: str
    rows: Mapping[str, Any]
    across: str
    columns: Mapping[str, Any]
    odds: Callable[[Any, Any, Rules], Fraction]
    follows: tuple[str, ...] = ()


def _headings_and_figures(figures: Mapping[str, Any], rules: Rules) -> list[tuple[str, Any]]:
    return [
        (f"{words} {rules[figure]}".strip(), rules[figure])
        if isinstance(figure, NumberOption)
        else (words, figure)
        for words, figure in figures.items()
    ]


class OddsWidget(Widget):
    heading = Phrase("Odds")
    template = "odds/odds.html"
    in_pdf = True

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        tables = {id: id for id in book.names("table of odds")}
        return {"of": Choice(Phrase("A table of odds"), tables), **super().inputs_in(book, game)}

    @property
    def table(self) -> OddsTable:
        id = self.form.values["of"]
        game = self.visit.book.owner("table of odds", id)
        assert game
        return load_value(game.odds[id], OddsTable)

    def rules_to_read(self) -> Iterable[str]:
        return self.table.follows

    def view(self) -> dict[str, Any]:
        table, rules = self.table, self.rules
        rows, columns = _headings_and_figures(table.rows, rules), _headings_and_figures(table.columns, rules)
        return {
            "table": table,
            "columns": [words for words, _ in columns],
            "rows": {words: [table.odds(row, column, rules) for _, column in columns] for words, row in rows},
        }

    def outcome(self) -> str:
        return str(self.form.values["of"])
