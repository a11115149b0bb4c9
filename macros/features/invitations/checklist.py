"""The checklist of the invitation in which the reader is taking part."""

from functools import partial
from typing import Any

from macros.features.invitations import taking_part
from macros.features.invitations.invitation import Invitation, Question, Thing
from macros.features.invitations.responses import LONGEST_ANSWER
from macros.features.invitations.wording import settings_in_words
from macros.kit import LiveField, Part, Phrase, Text, say
from macros.kit.for_features import checked_length, replace_rules
from rules_py.core import json_files

_TYPED = Text(Phrase("An answer"), longest=LONGEST_ANSWER)


def _read_answer(question: Question, text: str) -> str:
    if question.options:
        return text if text in question.options else ""
    return checked_length(json_files.text(_TYPED.read(text), _TYPED.label), _TYPED.label, LONGEST_ANSWER)


class Checklist(Part):
    """The things to tick and the questions to answer. Its fields are named `tried-ID` and `answer-ID`."""

    @property
    def invitation(self) -> Invitation | None:
        return taking_part.current(self.visit)

    def live_field(self, name: str) -> LiveField | None:
        kind, _, id = name.partition("-")
        if kind not in ("tried", "answer") or not (invitation := self.invitation):
            return None
        text = taking_part.saved_answer(self.visit, invitation, id).text
        save = partial(taking_part.save_answer, self.visit, invitation, id)
        if any(thing.id == id for thing in invitation.things):
            return LiveField(text, lambda ticked: "on" if ticked else "", save)
        asked = (question for question in invitation.questions if question.id == id)
        return next((LiveField(text, partial(_read_answer, question), save) for question in asked), None)

    def begin(self, invitation: Invitation) -> None:
        self.visit.name_step(say("Took up “{title}”.", title=invitation.title), quietly=True)
        taking_part.begin(self.visit, invitation)

    def on_invited_rules(self, _: str) -> None:
        if invitation := self.invitation:
            replace_rules(self.visit, taking_part.rules_of(self.visit, invitation))

    def on_finish(self, _: str) -> None:
        if self.invitation:
            if taking_part.own_rules(self.visit).rules.changes:
                said = say("Finished. Your own house rules are back.")
            else:
                said = say("Finished. The book’s rules are back.")
            self.visit.name_step(said, button="unfinish")
            taking_part.finish(self.visit)

    def view(self) -> dict[str, Any] | None:
        if not (invitation := self.invitation):
            return None
        items: list[Thing | Question] = [*invitation.things, *invitation.questions]
        steps = [taking_part.saved_answer(self.visit, invitation, item.id).text for item in items]
        return {
            "invitation": invitation,
            "rules": settings_in_words(self.visit.book, invitation.house_rules),
            "has_its_rules": taking_part.has_its_rules(self.visit, invitation),
            "done": sum(map(bool, steps)),
            "steps": len(steps),
        }
