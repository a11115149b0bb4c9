"""What a playtester keeps in storage: who they are, the invitations that they took up, and their answers."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from macros.features.invitations.invitation import Invitation, read_invitation
from macros.features.invitations.responses import Response
from macros.kit import Book, Visit, say
from macros.kit.for_features import (
    EARLIER_RULES,
    IN_FORCE,
    KindOfRecord,
    RuleSet,
    read_rule_set,
    replace_rules,
    saved_rules,
)
from rules_py.core import RuleError, json_files

_REVISED = "revised"


class Answer(NamedTuple):
    """An answer, or `on` for a tick. The rest is as a `Response` has it, at the time of answering."""

    text: str = ""
    at: int = 0
    edition: str = ""
    figures: Mapping[str, str] = {}
    played_by: Mapping[str, str] | None = None


def _read_answer(_: Book, text: str) -> Answer:
    with suppress(ValueError):
        match given := json.loads(text):
            case [str(), int()] | [str(), int(), str(), dict(), dict() | None]:
                return Answer(*given)
    raise RuleError(say("This is not an answer."))


def as_stored(_: Book, text: str) -> str:
    return text


def _leave_playtest_out(mine: Visit, theirs: Visit, is_adding: bool) -> None:
    """Adding a backup brings no playtest's house rules, and changes none."""
    if is_adding and CURRENT.at(theirs):
        own = own_rules(theirs)
        IN_FORCE.put(theirs, IN_FORCE.place, None if own == RuleSet() else own)
    if is_adding and CURRENT.at(mine) and not IN_FORCE.at(mine) and (rules := IN_FORCE.at(theirs)):
        IN_FORCE.put(theirs, IN_FORCE.place, None)
        if rules not in EARLIER_RULES.all(mine).values():
            EARLIER_RULES.add(theirs, rules)


TESTER, WRITER = KindOfRecord("tester", as_stored, str), KindOfRecord("writer", as_stored, str)
CURRENT = KindOfRecord("last/invitation", as_stored, str, added="own", restoring=_leave_playtest_out)
OWN_RULES = KindOfRecord("rules-put-aside", read_rule_set, RuleSet.file, added="own")
INVITED = KindOfRecord(
    "invited/",
    lambda _, text: read_invitation(text),
    lambda invitation: json_files.compact(invitation.file()),
    lambda count: say(
        "{count} invitation that you took up", "{count} invitations that you took up", count=count
    ),
    lambda invitation: say("the invitation “{title}”", title=invitation.title),
)
ANSWERS = KindOfRecord("answer/", _read_answer, name=lambda _: say("your answers to an invitation"))


def ensure_tester_id(visit: Visit) -> None:
    """Give the reader an id if they have none, since two playtesters may have the same name."""
    if not TESTER.at(visit):
        TESTER.put(visit, TESTER.place, visit.new_key(""))


def invitations(visit: Visit) -> dict[str, Invitation]:
    """Each readable invitation that was taken up, by its round, with the last to be answered first."""
    found = sorted(INVITED.all(visit).values(), key=lambda each: -_last_changed(visit, each))
    return {invitation.round: invitation for invitation in found}


def current(visit: Visit) -> Invitation | None:
    round = CURRENT.at(visit)
    return INVITED.at(visit, INVITED.place + round) if round else None


def rules_of(visit: Visit, invitation: Invitation) -> RuleSet:
    rules = visit.book.house_rules(invitation.house_rules)
    return RuleSet(invitation.title if rules.changes else "", rules)


def has_its_rules(visit: Visit, invitation: Invitation) -> bool:
    with suppress(RuleError):
        return saved_rules(visit).rules == rules_of(visit, invitation).rules
    return False


def own_rules(visit: Visit) -> RuleSet:
    """The house rules that the reader goes back to when they finish."""
    return OWN_RULES.at(visit) or saved_rules(visit)


def begin(visit: Visit, invitation: Invitation) -> None:
    key, rules = INVITED.place + invitation.round, rules_of(visit, invitation)
    ensure_tester_id(visit)
    OWN_RULES.put(visit, OWN_RULES.place, own_rules(visit))
    if INVITED.at(visit, key) not in (None, invitation):
        for id, answer in answers_carried_to(visit, invitation):
            if id:
                ANSWERS.put(visit, answer_key(invitation.round, id), answer)
        save_answer(visit, invitation, _REVISED, "")  # so that what is sent next counts as later
    INVITED.put(visit, key, invitation)
    CURRENT.put(visit, CURRENT.place, invitation.round)
    replace_rules(visit, rules)


def finish(visit: Visit) -> None:
    replace_rules(visit, own_rules(visit))
    CURRENT.put(visit, CURRENT.place, None)
    OWN_RULES.put(visit, OWN_RULES.place, None)


def answers_carried_to(visit: Visit, revised: Invitation) -> list[tuple[str, Answer]]:
    """Each tick and answer that was given to an invitation, with its id in this wording, if it has one."""
    if not (old := INVITED.at(visit, INVITED.place + revised.round)):
        return []
    things = {thing.text: thing.id for thing in revised.things}
    found = [(things.get(thing.text, ""), saved_answer(visit, old, thing.id)) for thing in old.things]
    for question in old.questions:
        answer = saved_answer(visit, old, question.id)
        same = (each for each in revised.questions if each.without_choices == question.without_choices)
        found.append((next((each.id for each in same if each.allows(answer.text)), ""), answer))
    return [(id, answer) for id, answer in found if answer.text]


def answer_key(round: str, id: str = "") -> str:
    return f"{ANSWERS.place}{round}/{id}"


def _last_changed(visit: Visit, invitation: Invitation) -> int:
    answers = (ANSWERS.at(visit, key) for key in visit.storage.under(answer_key(invitation.round)))
    return max((answer.at for answer in answers if answer), default=0)


def saved_answer(visit: Visit, invitation: Invitation, id: str) -> Answer:
    return ANSWERS.at(visit, answer_key(invitation.round, id)) or Answer()


def _as_text(settings: Mapping[str, object]) -> dict[str, str]:
    return {name: str(setting) for name, setting in settings.items()}


def save_answer(visit: Visit, invitation: Invitation, id: str, text: str) -> None:
    """Save an answer, dated after every earlier one, even if the clock has been put back."""
    ensure_tester_id(visit)
    at, today = max(visit.now, _last_changed(visit, invitation) + 1), visit.book.editions.today
    played_by = None if has_its_rules(visit, invitation) else _as_text(saved_rules(visit).rules.changes)
    answer = Answer(text, at, today.edition, _as_text(today.figures), played_by)
    ANSWERS.put(visit, answer_key(invitation.round, id), answer)


def responses_to(visit: Visit, invitation: Invitation) -> list[Response]:
    """One, unless some answers were given under other rules or figures than the rest."""
    ticks = {thing.text: saved_answer(visit, invitation, thing.id) for thing in invitation.things}
    answers = {question: saved_answer(visit, invitation, question.id) for question in invitation.questions}
    given = [answer for answer in (*ticks.values(), *answers.values()) if answer.text] or [Answer()]
    # One for each circumstance. What was left blank goes with the first.
    kinds = list({str(answer[2:]): answer for answer in given}.values())

    def kind_of(answer: Answer) -> object:
        return (answer if answer.text else kinds[0])[2:]

    return [
        Response(
            invitation=invitation.id,
            title=invitation.title,
            house_rules=invitation.house_rules,
            edition=kind.edition or visit.book.edition,
            tester=TESTER.at(visit) or "unknown",
            writer=WRITER.at(visit) or "",
            at=_last_changed(visit, invitation),
            tried={thing: bool(tick.text) for thing, tick in ticks.items() if kind_of(tick) == kind[2:]},
            answers={asked: each.text for asked, each in answers.items() if kind_of(each) == kind[2:]},
            figures=kind.figures,
            played_by=kind.played_by,
        )
        for kind in kinds
    ]
