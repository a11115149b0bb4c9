"""What every page has at its edge: any house rules in force, any checklist, and the slip for a note."""

import json
from collections.abc import Iterable
from typing import Any

from macros.features.invitations.checklist import Checklist
from macros.features.notes import notebook
from macros.features.notes.note import KIND_LABELS, KINDS, LONGEST_TEXT, Note
from macros.features.notes.people import WhoIsHere
from macros.kit import Choice, Fleeting, Notice, Phrase, Remembered, Text, Widget, say
from macros.kit.for_features import (
    OnScreen,
    RuleSet,
    books_figures,
    replace_rules,
    saved_rules,
    top_of_page,
)
from rules_py.core import json_files


class Margin(Widget):
    heading = Phrase("Leave a note")
    template = "notes/margin.html"

    # An id, which outlasts a rule that has left the book.
    rule = Text(Phrase("It is about", meaning="a note"), shared=False)
    text = Text(Phrase("What happened, or what would you change?"), longest=LONGEST_TEXT, shared=False)
    kind = Choice(
        Phrase("I found it", meaning="before: Unclear, Unbalanced, Broken or Loved"),
        KIND_LABELS,
        shared=False,
    )

    writing = Remembered(False)
    on_screen = Remembered(OnScreen((), "", {}), lambda kept: OnScreen(*kept), was="seen")
    begun_on = Fleeting[list[Any] | None](None)  # what a draft had attached, until something else was
    drafts = Remembered[dict[str, list[Any]]]({})  # the unfinished notes on other rules

    def add_parts(self) -> None:
        self.checklist = Checklist(self)
        self.who = WhoIsHere(self)

    def rules_to_read(self) -> Iterable[str]:
        return self.rules.changes

    def on_write(self, rule: str) -> None:
        book = self.visit.book
        # Chosen from the slip's list of unfinished notes.
        if rule in self.drafts and (self.writing or rule not in book.rules):
            self._open_slip(OnScreen(*self.drafts[rule][-1]))
            return
        figures = books_figures(book.options_of([rule]), self.rules)
        title = book.rules[rule].title
        words, heading = say("The rule “{title}”", title=title), title if top_of_page(rule) else ""
        self._open_slip(OnScreen((rule,), book.address_of(rule), self.rules.changes, figures, words, heading))

    def _title_of(self, rule: str, on_screen: OnScreen) -> str:
        rules = self.visit.book.rules
        return rules[rule].title if rule in rules else on_screen.heading or rule

    def on_write_about(self, on_screen: str) -> None:
        """Another widget's Phrase("Leave a note") sends this."""
        self._open_slip(OnScreen(*json.loads(on_screen)))

    def _open_slip(self, on_screen: OnScreen) -> None:
        """A draft's text comes back with the rule that it was begun on, beside what is on screen now."""
        drafts, rule = dict(self.drafts), on_screen.about[0]
        if self.form.text("text") and self.on_screen.about:
            drafts[self.on_screen.about[0]] = [
                self.form.text("text"),
                self.kind,
                self.rule,
                self.on_screen,
            ]
        text, self.kind, chosen, earlier = drafts.pop(rule, ["", KINDS[0], rule, on_screen])
        self.drafts = drafts
        self.begun_on = None if OnScreen(*earlier).link == on_screen.link else list(earlier)
        self.form.enter("text", text)
        self.on_screen, self.writing, self.visit.effects.focus = on_screen, True, "slip"
        self.rule = chosen if chosen in on_screen.about else rule

    def on_attach_earlier(self, _: str) -> None:
        if self.writing and self.begun_on:
            self._open_slip(OnScreen(*self.begun_on))

    def on_shut(self, _: str) -> None:
        """What has been typed stays for next time. Nothing else does, since a kept state starts Python."""
        if not self.form.text("text").strip():
            self.text, self.kind, self.on_screen = "", KINDS[0], type(self).on_screen.default
            self.rule = ""
        self.writing, self.begun_on, self.visit.effects.focus = False, None, "opener"

    def _chosen(self) -> str:
        about = self.on_screen.about
        return self.rule if self.rule in about else next(iter(about), "")

    def on_keep(self, _: str) -> None:
        if not self.writing:
            return
        self.form.refuse_errors(*self.form.inputs)
        rule = self._chosen()
        note = Note(
            id="",
            writer="",
            rule=rule,
            kind=self.kind,
            text=json_files.text(self.text, say("The note")),
            edition=self.visit.book.edition,
            digest=self.visit.rule_texts.get(rule, ""),
            house_rules={name: str(value) for name, value in self.on_screen.house_rules.items()},
            link=self.on_screen.link,
            figures=self.on_screen.figures,
            heading=self.on_screen.heading,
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
            "chosen": self._chosen(),
            "among": {rule: self._title_of(rule, self.on_screen) for rule in self.on_screen.about},
            "unfinished": {
                rule: self._title_of(rule, OnScreen(*draft[-1])) for rule, draft in self.drafts.items()
            },
            "count": len(notebook.unsent(self.visit)) if self.notice else 0,
        }
