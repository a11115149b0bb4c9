"""The reader's own answers, which are sent with their notes."""

from typing import Any

from macros.features.invitations import taking_part
from macros.features.invitations.invitation import Invitation
from macros.features.invitations.responses import Response
from macros.features.invitations.taking_part import CURRENT, INVITED
from macros.kit import LiveField, Part, Remembered, say

_NONE = "none"


class OwnAnswers(Part):
    """Only one invitation's answers are sent at a time, since the others may be another designer's."""

    # The round that was chosen, and the one that was under way then.
    chosen_round = Remembered[list[str | None]]([None, None])

    def _invitation(self) -> Invitation | None:
        chosen, then = self.chosen_round
        now, taken_up = CURRENT.at(self.visit), taking_part.invitations(self.visit)
        if then == now and (chosen == _NONE or chosen in taken_up):
            return taken_up.get(chosen or "")
        return taken_up.get(now or "") or next(iter(taken_up.values()), None)

    @property
    def round(self) -> str:
        return invitation.round if (invitation := self._invitation()) else _NONE

    def responses(self) -> list[Response]:
        invitation = self._invitation()
        return taking_part.responses_to(self.visit, invitation) if invitation else []

    def live_field(self, name: str) -> LiveField | None:
        return LiveField(self.round, str, self._choose) if name == "answers" else None

    def _choose(self, round: str) -> None:
        self.chosen_round = [round, CURRENT.at(self.visit)]

    def on_delete_answers(self, round: str) -> None:
        storage = self.visit.storage
        if round in taking_part.invitations(self.visit) and round != CURRENT.at(self.visit):
            self.visit.name_step(say("Deleted your answers."))
            for key in (INVITED.place + round, *storage.under(taking_part.answer_key(round))):
                storage.put(key, None)

    def view(self) -> dict[str, Any]:
        taken_up = taking_part.invitations(self.visit).items()
        titles = {round: say("Answers to “{title}”", title=each.title) for round, each in taken_up}
        return {
            "responses": self.responses(),
            "own_rounds": titles and titles | {_NONE: say("No answers, only notes")},
            "under_way": CURRENT.at(self.visit),
        }
