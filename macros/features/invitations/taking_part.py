"""What a playtester keeps in storage: who they are, the invitations that they took up, and their answers."""

import json
from contextlib import suppress

from macros.features.invitations.invitation import Invitation, read_invitation
from macros.features.invitations.responses import Response
from macros.kit import Visit
from macros.kit.for_features import RuleSet, Storage, read_rule_set, replace_rules, saved_rules
from rules_py.core import RuleError, json_files

TESTER, WRITER = "tester", "writer"
CURRENT, OWN_RULES = "last/invitation", "rules-put-aside"
INVITED, ANSWERS = "invited/", "answer/"

_REVISED = "revised"


def ensure_tester_id(visit: Visit) -> None:
    """Give the reader an id if they have none, since two playtesters may have the same name."""
    if not visit.storage.get(TESTER):
        visit.storage.put(TESTER, visit.new_key(""))


def invitations(storage: Storage) -> dict[str, Invitation]:
    """Each readable invitation that was taken up, by its round, with the last to be answered first."""
    found = {}
    for text in storage.under(INVITED).values():
        with suppress(RuleError):
            invitation = read_invitation(text)
            found[invitation.round] = invitation
    return {id: found[id] for id in sorted(found, key=lambda id: -_last_changed(storage, id))}


def current(storage: Storage) -> Invitation | None:
    with suppress(RuleError):
        if round := storage.get(CURRENT):
            return read_invitation(storage.get(INVITED + round) or "")
    return None


def rules_of(visit: Visit, invitation: Invitation) -> RuleSet:
    rules = visit.book.house_rules(invitation.house_rules)
    return RuleSet(invitation.title if rules.changes else "", rules)


def own_rules(visit: Visit) -> RuleSet:
    """The house rules that the reader goes back to when they finish."""
    with suppress(RuleError):
        if file := visit.storage.get(OWN_RULES):
            return read_rule_set(visit.book, file)
    return saved_rules(visit)


def begin(visit: Visit, invitation: Invitation) -> None:
    storage, rules = visit.storage, rules_of(visit, invitation)
    ensure_tester_id(visit)
    storage.put(OWN_RULES, own_rules(visit).file())
    if keys_revised_by(storage, invitation):
        save_answer(visit, invitation, _REVISED, "")  # so that what is sent next counts as later
    storage.put(INVITED + invitation.round, json_files.compact(invitation.file()))
    storage.put(CURRENT, invitation.round)
    replace_rules(visit, rules)


def finish(visit: Visit) -> None:
    replace_rules(visit, own_rules(visit))
    visit.storage.put(CURRENT, None)
    visit.storage.put(OWN_RULES, None)


def keys_revised_by(storage: Storage, invitation: Invitation) -> list[str]:
    """The keys that taking up an invitation would change, if it was taken up before in other words."""
    key = INVITED + invitation.round
    is_revised = storage.get(key) not in (None, json_files.compact(invitation.file()))
    return [key, _answer_key(invitation.round, _REVISED)] if is_revised else []


def _answer_key(round: str, id: str) -> str:
    return f"{ANSWERS}{round}/{id}"


def answer_keys(storage: Storage, round: str) -> list[str]:
    return [key for key in storage.under(ANSWERS) if key.startswith(_answer_key(round, ""))]


def _answer_and_time(text: str | None) -> tuple[str, int]:
    with suppress(ValueError):
        match json.loads(text or ""):
            case [str(answer), int(at)]:
                return answer, at
    return "", 0


def _last_changed(storage: Storage, round: str) -> int:
    return max((_answer_and_time(storage.get(key))[1] for key in answer_keys(storage, round)), default=0)


def saved_answer(storage: Storage, invitation: Invitation, id: str) -> str:
    """The answer to the question of that id, or `on` for a thing that has been tried."""
    return _answer_and_time(storage.get(_answer_key(invitation.round, id)))[0]


def save_answer(visit: Visit, invitation: Invitation, id: str, answer: str) -> None:
    """Save an answer, dated after every earlier one, even if the clock has been put back."""
    at = max(visit.now, _last_changed(visit.storage, invitation.round) + 1)
    visit.storage.put(_answer_key(invitation.round, id), json_files.compact([answer, at]))


def response_to(visit: Visit, invitation: Invitation) -> Response:
    storage = visit.storage
    return Response(
        invitation=invitation.id,
        title=invitation.title,
        house_rules=invitation.house_rules,
        edition=visit.book.edition,
        tester=storage.get(TESTER) or "unknown",
        writer=storage.get(WRITER) or "",
        at=_last_changed(storage, invitation.round),
        tried={thing.text: bool(saved_answer(storage, invitation, thing.id)) for thing in invitation.things},
        answers={
            question: saved_answer(storage, invitation, question.id) for question in invitation.questions
        },
    )
