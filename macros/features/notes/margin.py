"""What every page has at its edge: any house rules in force, any checklist, and the slip for a note."""

import json
from collections.abc import Iterable
from typing import Any

from macros.features.invitations.checklist import Checklist
from macros.features.notes import notebook
from macros.features.notes.note import KINDS, LONGEST_TEXT, Note
from macros.features.notes.people import WhoIsHere
from macros.kit import Book, Choice, Fleeting, Game, Input, Notice, Remembered, Text, Widget, say
from macros.kit.for_features import (
    OnScreen,
    RuleSet,
    books_figures,
    replace_rules,
    saved_rules,
)
from rules_py.core import json_files


class Margin(Widget):
    heading = "Leave a note"
    template = "notes/margin.html"

    text = Text("What happened, or what would you change?", longest=LONGEST_TEXT, shared=False)
    kind = Choice("I found it", {kind: kind.title() for kind in KINDS}, shared=False)

    writing = Remembered(False)
    on_screen = Remembered(OnScreen((), "", {}), lambda kept: OnScreen(*kept), was="seen")
    begun_on = Fleeting[list[Any] | None](None)  # what a draft had attached, until something else was
    drafts = Remembered[dict[str, list[Any]]]({})  # the unfinished notes on other rules

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        rule = Choice("It is about", {id: id for id in book.rules}, shared=False)
        return {"rule": rule, **super().inputs_in(book, game)}

    def add_parts(self) -> None:
        self.checklist = Checklist(self)
        self.who = WhoIsHere(self)

    def followed(self) -> Iterable[str]:
        return self.rules.changes

    def on_write(self, rule: str) -> None:
        book = self.visit.book
        if self.writing and rule in self.drafts:  # chosen from the slip's list of unfinished notes
            self._open_slip(OnScreen(*self.drafts[rule][-1]))
            return
        figures = books_figures(book.options_of([rule]), self.rules)
        words = say("The rule “{title}”", title=book.rules[rule].title)
        self._open_slip(
            OnScreen((rule,), f"{book.rules[rule].page}#{rule}", self.rules.changes, figures, words)
        )

    def on_write_about(self, on_screen: str) -> None:
        """Another widget's "Leave a note" sends this."""
        self._open_slip(OnScreen(*json.loads(on_screen)))

    def _open_slip(self, on_screen: OnScreen) -> None:
        """A draft's text comes back with the rule that it was begun on, beside what is on screen now."""
        drafts, rule = dict(self.drafts), on_screen.about[0]
        if self.form.text("text") and self.on_screen.about:
            drafts[self.on_screen.about[0]] = [
                self.form.text("text"),
                self.kind,
                self.form.values["rule"],
                self.on_screen,
            ]
        text, self.kind, chosen, earlier = drafts.pop(rule, ["", KINDS[0], rule, on_screen])
        self.drafts = drafts
        self.begun_on = None if OnScreen(*earlier).link == on_screen.link else list(earlier)
        self.form.enter("text", text)
        self.on_screen, self.writing, self.visit.effects.focus = on_screen, True, "slip"
        self.form.set("rule", chosen if chosen in on_screen.about else rule)

    def on_attach_earlier(self, _: str) -> None:
        if self.writing and self.begun_on:
            self._open_slip(OnScreen(*self.begun_on))

    def on_shut(self, _: str) -> None:
        """What has been typed stays for next time. Nothing else does, since a kept state starts Python."""
        if not self.form.text("text").strip():
            self.text, self.kind, self.on_screen = "", KINDS[0], type(self).on_screen.default
            self.form.set("rule", self.form.inputs["rule"].default)
        self.writing, self.begun_on, self.visit.effects.focus = False, None, "opener"

    def on_keep(self, _: str) -> None:
        if not self.writing:
            return
        self.form.refuse_errors(*self.form.inputs)
        rule = self.form.values["rule"]
        note = Note(
            id="",
            writer="",
            rule=rule,
            kind=self.kind,
            text=json_files.text(self.text, "The note"),
            edition=self.visit.book.edition,
            digest=self.visit.rule_texts.get(rule, ""),
            house_rules={name: str(value) for name, value in self.on_screen.house_rules.items()},
            link=self.on_screen.link,
            figures=self.on_screen.figures,
        )
        notebook.keep(self.visit, note)
        self.text = ""
        self.on_shut("")
        self.notice = Notice("info", say("Your note is kept."))

    def on_book_rules(self, _: str) -> None:
        replace_rules(self.visit, RuleSet())
        self.visit.name_step(say("Back to the book’s rules."))

    def on_dismiss(self, _: str) -> None:
        """Any press clears the notice."""

    def outcome(self) -> str:
        return ""

    def view(self) -> dict[str, Any]:
        return {
            "checklist": self.checklist.view(),
            "is_beside_notes": self.visit.book.contents.homes.get("notes", "#").partition("#")[0]
            == self.visit.page,
            "earlier": self.begun_on and OnScreen(*self.begun_on).words,
            "set_name": saved_rules(self.visit).name,
            "among": {rule: self.visit.book.rules[rule].title for rule in self.on_screen.about},
            "count": len(notebook.unsent(self.visit)) if self.notice else 0,
        }
