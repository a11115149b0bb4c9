"""Every house rule on one page. What is chosen here holds in every widget."""

from collections.abc import Iterable, Mapping
from typing import Any

from macros.kit import Fleeting, LiveField, Notice, Phrase, Text, Widget, say
from macros.kit.for_features import (
    RULES_KEY,
    Download,
    File,
    RuleSet,
    amend_rules,
    in_sentences,
    read_rule_set,
    replace_rules,
    replaced_rules,
    saved_rules,
    unread_rules,
)
from rules_py.core import RuleError, json_files, within

_FEW = 12


class HouseRulesWidget(Widget):
    """It has rules of its own only while it shows a set that was sent, and is yet to be taken up."""

    heading = Phrase("Your house rules")
    template = "house_rules/house_rules.html"
    saves_house_rules = True
    shows_stored = RULES_KEY

    name = Text(Phrase("A name for this set"))

    # The order waits for the reader's next visit, so that no field moves while they are changing it.
    listed_first = Fleeting[list[str]]([])
    ordered_for = Fleeting[Mapping[str, Any] | None](None)

    def rules_to_read(self) -> Iterable[str]:
        return self.visit.book.options

    def shown_set(self) -> RuleSet:
        return RuleSet(self.name, self.rules)

    def is_under_way(self) -> bool:
        return self.house_rules.has_own

    def previews(self) -> bool:
        return self.house_rules.has_own

    def live_field(self, name: str) -> LiveField | None:
        field = super().live_field(name)
        return field and field._replace(follows_typing=False)

    def advance(self) -> None:
        if not self.house_rules.has_own and "name" not in self.form.errors:
            self.name = saved_rules(self.visit).name
        if self.ordered_for != (now := self.rules.changes):
            self.listed_first, self.ordered_for = list(self.rules.changes), now

    def change(self, name: str, text: str) -> None:
        was_sent = self.house_rules.has_own
        super().change(name, text)
        if not was_sent:
            amend_rules(self.visit, self.shown_set())
            self.house_rules.release()
        if option := self.visit.book.options.get(name):
            self.visit.name_step(say("Changed “{field}”.", field=option.label), quietly=True)
        self.ordered_for = self.rules.changes

    def _take_up(self, chosen: RuleSet) -> None:
        replace_rules(self.visit, chosen)
        self.house_rules.on_my_rules("")
        self.form.forget_typing("name")
        self.visit.name_step(say("Changed your house rules."), quietly=True)

    def on_adopt(self, _: str) -> None:
        self._take_up(self.shown_set())
        self.notice = Notice("info", say("The whole book now uses these rules."))

    def on_book_rules(self, which: str) -> None:
        if which == "figures":
            self.house_rules.on_book_rules(which)
        else:
            self._take_up(RuleSet())

    def on_bring_back(self, key: str) -> None:
        if chosen := replaced_rules(self.visit).get(key):
            self._take_up(chosen)

    def on_export(self, _: str) -> None:
        self.visit.effects.download = Download(say("house-rules.json"), self.shown_set().file())

    def on_files(self, files: list[File]) -> None:
        if len(files) > 1:
            raise RuleError(say("Only one set of house rules can be in force. Choose one file."))
        with within(files[0].name):
            self._take_up(read_rule_set(self.visit.book, files[0].data))

    def outcome(self) -> str:
        return " ".join(sorted(self.rules.changes))

    def in_words(self) -> str:
        changes = in_sentences(self.house_rules.described()) or say("No rule is changed.")
        return f"{self.name or say('House rules')}. {changes}"

    def view(self) -> dict[str, Any]:
        book = self.visit.book
        groups = {
            rule: sorted(options, key=lambda option: option.name not in self.listed_first)
            for rule in book.rules
            if (options := book.options_of([rule]))
        }
        changed = {rule: options for rule, options in groups.items() if options[0].name in self.listed_first}
        rest = {
            game.id: {rule: groups[rule] for rule in game.rules if rule in groups and rule not in changed}
            for game in book.games.values()
        }
        return {
            "changed": changed,
            "rest": {id: of_game for id, of_game in rest.items() if of_game},
            "all_open": len(book.options) <= _FEW,
            "earlier": {
                key: each for key, each in replaced_rules(self.visit).items() if each != self.shown_set()
            },
            "unread": unread_rules(self.visit),
            "largest": json_files.MEGABYTE,
        }
