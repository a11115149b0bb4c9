"""The house rules of the lab's first column, in fields whose names begin `a_`."""

from macros.kit import Book, Input, LiveField, Part
from macros.kit.for_features import option_field
from rules_py.core import DEFAULT_RULES, Rules


class RulesInput(Input[Rules]):
    def __init__(self, book: Book) -> None:
        super().__init__("A set of house rules", DEFAULT_RULES)
        self._book = book

    def read(self, text: str) -> Rules:
        return self._book.house_rules(dict(pair.partition("=")[::2] for pair in text.split()))

    def write(self, value: Rules) -> str:
        return " ".join(f"{name}={choice}" for name, choice in value.changes.items())


class RulesOfA(Part):
    @property
    def rules(self) -> Rules:
        return self.form.values["a_rules"]  # type: ignore[no-any-return]

    def live_field(self, name: str) -> LiveField | None:
        for option in self.widget.house_rules.options:
            if name == f"a_{option.name}":
                return option_field(
                    self.visit.book, option, self.rules, lambda rules: self.form.set("a_rules", rules)
                )
        return None
