"""Write an invitation, or read one and take part."""

from typing import Any

from macros.features.invitations import taking_part
from macros.features.invitations.addresses import pasted_address
from macros.features.invitations.checklist import Checklist
from macros.features.invitations.invitation import Invitation, invitation_in, read_invitation
from macros.features.invitations.wording import settings_in_words
from macros.features.invitations.writing import Writing
from macros.kit import Phrase, Remembered, Text, Widget, say
from macros.kit.for_features import LONGEST_LINK, Download, File
from rules_py.core import RuleError, json_files, within


class InvitationWidget(Widget):
    """It shows an invitation that was sent, or else the one that was taken up, or else the reader's own."""

    heading = Phrase("Invite playtesters")
    template = "invitations/invitation.html"
    shows_stored = "invit"  # both those that were written and those that were taken up

    sent = Text(Phrase("The invitation in a link"), longest=json_files.MEGABYTE)
    pasted = Text(Phrase("Or paste any link into this book"), longest=2 * LONGEST_LINK, shared=False)

    wants_own = Remembered(False)  # to write one, while taking part in another

    def add_parts(self) -> None:
        self.writing, self.checklist = Writing(self), Checklist(self)

    def previews(self) -> bool:
        return bool(self.sent)

    def validate(self) -> None:
        with self.form.errors_beside("sent"):
            if self.sent:
                self.visit.book.house_rules(read_invitation(self.sent).house_rules)
        with self.form.errors_beside("pasted"):
            if self.pasted and self.form.being_typed != "pasted":
                pasted_address(self.visit.book, self.visit.site, self.pasted)

    def advance(self) -> None:
        self.writing.stay_on_draft()
        if self.visit.effects.copy and not self.sent:
            self.writing.note_sent()

    def _to_send(self) -> Invitation:
        self.form.refuse_errors()
        self.writing.on_add_link("")  # one that was pasted and not added was surely meant to go
        return self.writing.draft.finished()

    def values_for_link(self) -> dict[str, Any]:
        return {"sent": self.sent or json_files.compact(self._to_send().file())}

    def outcome(self) -> str:
        return "invitation"

    def in_words(self) -> str:
        return say("Will you playtest this? {title}", title=self.writing.draft.head["title"])

    def on_export(self, _: str) -> None:
        self.visit.effects.download = Download(
            say("invitation.json"), json_files.written(self._to_send().file())
        )
        self.writing.note_sent()

    def _show(self, invitation: Invitation) -> None:
        self.visit.book.house_rules(invitation.house_rules)
        self.sent, self.visit.effects.focus = json_files.compact(invitation.file()), "invitation"

    def on_preview(self, _: str) -> None:
        self._show(self._to_send())

    def on_files(self, files: list[File]) -> None:
        if len(files) > 1:
            raise RuleError(say("Choose one invitation."))
        with within(files[0].name):
            self._show(invitation_in(self.visit.book, files[0].data))

    def on_reopen(self, round: str) -> None:
        if invitation := taking_part.invitations(self.visit).get(round):
            self._show(invitation)

    def on_take_part(self, _: str) -> None:
        if self.sent:
            self.checklist.begin(read_invitation(self.sent))
            self.sent, self.wants_own, self.visit.effects.focus = "", False, "invitation"

    def on_own(self, wanted: str) -> None:
        self.wants_own = bool(wanted)

    def view(self) -> dict[str, Any]:
        visit, checklist = self.visit, self.checklist.view()
        if self.sent:
            offered, own = read_invitation(self.sent), taking_part.own_rules(visit)
            is_other = own.rules.changes and own.rules != visit.book.house_rules(offered.house_rules)
            return {
                "shown": "offer",
                "offered": offered,
                "rules": settings_in_words(visit.book, offered.house_rules),
                "own_rules": settings_in_words(visit.book, own.rules.changes) if is_other else "",
                "dropped": sum(not id for id, _ in taking_part.answers_carried_to(visit, offered)),
                "current": self.checklist.invitation,
            }
        if checklist and not self.wants_own:
            return {"shown": "checklist", "checklist": checklist}
        return {
            "shown": "draft",
            "draft": self.writing.view(),
            "checklist": checklist,
            "earlier": taking_part.invitations(visit),
            "largest": json_files.MEGABYTE,
        }
