"""The reader's own answers, which are sent with their notes."""

from typing import Any

from macros.features.invitations import taking_part
from macros.features.invitations.invitation import Invitation
from macros.features.invitations.responses import Response
from macros.kit import LiveField, Part, Remembered, say

_NONE = "none"


class OwnAnswers(Part):
    """Only one invitation's answers are sent at a time, since the others may be another designer's."""

    # The round that was chosen, and the one that was under way then.
    chosen_round = Remembered[list[str | None]]([None, None])

    def _invitation(self) -> Invitation | None:
        storage = self.visit.storage
        chosen, then = self.chosen_round
        now, taken_up = storage.get(taking_part.CURRENT), taking_part.invitations(storage)
        if then == now and (chosen == _NONE or chosen in taken_up):
            return taken_up.get(chosen or "")
        return taken_up.get(now or "") or next(iter(taken_up.values()), None)

    def responses(self) -> list[Response]:
        invitation = self._invitation()
        return [taking_part.response_to(self.visit, invitation)] if invitation else []

    def live_field(self, name: str) -> LiveField | None:
        if name != "answers":
            return None
        invitation = self._invitation()
        return LiveField(invitation.round if invitation else _NONE, str, self._choose)

    def _choose(self, round: str) -> None:
        self.chosen_round = [round, self.visit.storage.get(taking_part.CURRENT)]

    def on_delete_answers(self, round: str) -> None:
        storage = self.visit.storage
        if round in taking_part.invitations(storage) and round != storage.get(taking_part.CURRENT):
            self.visit.name_step(say("Deleted your answers."))
            for key in (taking_part.INVITED + round, *taking_part.answer_keys(storage, round)):
                storage.put(key, None)

    def view(self) -> dict[str, Any]:
        storage = self.visit.storage
        titles = {
            round: f"Answers to “{each.title}”" for round, each in taking_part.invitations(storage).items()
        }
        return {
            "responses": self.responses(),
            "own_rounds": titles and titles | {_NONE: "No answers, only notes"},
            "under_way": storage.get(taking_part.CURRENT),
        }
