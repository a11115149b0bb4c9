"""Every house rule on one page. What is chosen here holds in every widget."""

from typing import Any

from macros._house_rules import DEFAULT_RULES, HOUSE_RULES
from macros._rules import RULES
from macros._widgets import rule_set
from macros._widgets.base import Widget
from macros._widgets.inputs import Text
from macros._widgets.rule_set import RuleSet
from macros._widgets.visit import File
from rules_py.core import RuleError, json_files, within


class HouseRules(Widget, more={"name": Text("A name for this set")}):
    """It has `own_rules` only while it shows a set that was sent, and that the reader has yet to take up."""

    name = "house-rules"
    heading = "Your house rules"
    house_rules = tuple(HOUSE_RULES)

    def shown_set(self) -> RuleSet:
        return RuleSet(self.values["name"], self.rules)

    def is_under_way(self) -> bool:
        return self.own_rules is not None

    def check(self) -> None:
        if self.own_rules is None and "name" not in self.errors:
            self.set("name", rule_set.saved(self.visit.storage).name)

    def change(self, name: str, text: str) -> None:
        sent = self.own_rules is not None
        super().change(name, text)
        if not sent:
            rule_set.amend(self.visit.storage, self.shown_set())
            self.own_rules = None

    def _take_up(self, chosen: RuleSet) -> None:
        rule_set.save(self.visit.storage, chosen)
        self.on_my_rules("")
        self._forget_typing("name")

    def on_adopt(self, _: str) -> None:
        self._take_up(self.shown_set())
        self.notice = ("info", "These rules now hold everywhere in the book.")

    def on_book_rules(self, _: str) -> None:
        self._take_up(RuleSet())

    def on_undo(self, _: str) -> None:
        self._take_up(rule_set.before(self.visit.storage) or RuleSet())

    def on_export(self, _: str) -> None:
        self.visit.download("house-rules.json", self.shown_set().file())

    def on_files(self, files: list[File]) -> None:
        if len(files) > 1:
            raise RuleError("Only one set of house rules can be in force. Choose one file.")
        with within(files[0].name):
            self._take_up(rule_set.read(files[0].data))

    def outcome(self) -> str:
        return " ".join(sorted(self.rules.changes))

    def view(self) -> dict[str, Any]:
        by_rule = {
            rule: [name for name, wording in HOUSE_RULES.items() if wording.rule == rule] for rule in RULES
        }
        before = rule_set.before(self.visit.storage)
        return {
            "by_rule": {rule: names for rule, names in by_rule.items() if names},
            "defaults": DEFAULT_RULES,
            "before": before if before and before.rules != self.rules else None,
            "largest": json_files.MEGABYTE,
        }
