"""The house rules of the lab's first column, in fields whose names begin `a_`."""

from macros.kit import LiveField, Part
from macros.kit.for_features import option_field
from rules_py.core import Rules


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
