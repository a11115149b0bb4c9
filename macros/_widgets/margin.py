"""What every page has at its edge: word of any house rules in force, and the slip for writing a note."""

import json
from typing import Any

from macros._edition import EDITION
from macros._house_rules import HOUSE_RULES
from macros._notes import KINDS, LONGEST_TEXT, Note
from macros._rules import RULES
from macros._widgets import notebook, rule_set
from macros._widgets.base import Widget
from macros._widgets.inputs import Choice, Switch, Text
from rules_py.core import RuleError, json_files


class Margin(
    Widget,
    more={"text": Text("What happened, or what would you change?", longest=LONGEST_TEXT, shared=False)},
):
    name = "margin"
    heading = "Leave a note"
    house_rules = tuple(HOUSE_RULES)

    writing = Switch("The slip is open", shared=False)
    rule = Choice("It is about", {id: rule.title for id, rule in RULES.items()}, shared=False)
    kind = Choice("I found it", {kind: kind.title() for kind in KINDS}, shared=False)
    seen = Text(
        "What was on screen: its rules, its link and its house rules",
        '[[], "", {}]',
        longest=100_000,
        shared=False,
    )

    def on_write(self, rule: str) -> None:
        self.on_write_about(json.dumps([[rule], f"{RULES[rule].page}#{rule}", self.rules.changes]))

    def on_write_about(self, seen: str) -> None:
        self.seen, self.rule, self.writing = seen, json.loads(seen)[0][0], True
        self.visit.effects["focus"] = "slip"

    def on_shut(self, _: str) -> None:
        """What has been typed stays for next time."""
        self.writing = False
        self.visit.effects["focus"] = "opener"

    def on_keep(self, _: str) -> None:
        if self.errors:
            raise RuleError("Mend the marked field first.")
        _about, link, rules = json.loads(self.seen)
        text, digest = (
            json_files.text(self.values["text"], "The note"),
            self.visit.rule_texts.get(self.rule, ""),
        )
        rules = {name: str(value) for name, value in rules.items()}
        notebook.keep(self.visit, Note("", "", self.rule, self.kind, text, EDITION, digest, rules, link))
        self.set("text", "")
        self.on_shut("")
        self.notice = ("info", "Your note is kept.")

    def on_book_rules(self, _: str) -> None:
        rule_set.save(self.visit.storage, rule_set.RuleSet())

    def on_dismiss(self, _: str) -> None:
        """Any press clears the notice."""

    def outcome(self) -> str:
        return ""

    def view(self) -> dict[str, Any]:
        return {
            "set_name": rule_set.saved(self.visit.storage).name,
            "among": {rule: RULES[rule].title for rule in json.loads(self.seen)[0]},
            "count": len(self.visit.storage.under(notebook.OWN)) if self.notice else 0,
        }
