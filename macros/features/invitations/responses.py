"""One playtester's response to one invitation. It holds the questions too, so it can be read by itself."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from macros.features.invitations.invitation import (
    LONGEST_ITEM,
    MOST_ITEMS,
    Question,
    entries,
    question_in,
    round_of,
)
from macros.features.invitations.reading import (
    entry_fields,
    its,
    line_of,
    required_line,
    settings_in,
    text_of,
)
from macros.kit.for_features import checked_length, fingerprint
from rules_py.core import RuleError, json_files, listed, quoted, say

LONGEST_ANSWER = 2000


class Response(NamedTuple):
    """One playtester's ticks and answers. A question that was left blank has an empty answer.

    `at` is when they last changed it, in milliseconds. `edition` and `figures` are the `Stamp` of the book
    in which they answered, and `played_by` their house rules then, if those were not the invitation's.
    """

    invitation: str
    title: str
    house_rules: Mapping[str, str]
    edition: str
    tester: str
    writer: str
    at: int
    tried: Mapping[str, bool]
    answers: Mapping[Question, str]
    figures: Mapping[str, str] = {}
    played_by: Mapping[str, str] | None = None

    @property
    def round(self) -> str:
        return round_of(self.invitation, self.house_rules)

    @property
    def fingerprint(self) -> str:
        """What tells one response from another. It leaves out the name, which a playtester may change."""
        return fingerprint(
            [self.round, self.tester, self.at, sorted(self.tried.items()), sorted(self.answers.items())]
        )

    def entry(self) -> dict[str, Any]:
        pairs = zip(entries(self.answers), self.answers.values(), strict=True)
        unused = self._field_defaults.items()
        used = {name: value for name, value in self._asdict().items() if (name, value) not in unused}
        return used | {"answers": [question | {"answer": answer} for question, answer in pairs]}


def _answer(entry: object) -> tuple[Question, str]:
    given = entry_fields(entry, (*Question._fields, "answer"))
    question, answer = question_in(given), text_of(given, "answer", LONGEST_ANSWER)
    if not answer or question.allows(answer):
        return question, answer
    for option in question.options:
        if option.casefold() == answer.casefold():
            return question, option
    raise RuleError(
        say(
            "Its “answer” should be {choices}, not {answer}.",
            choices=listed(map(quoted, question.options)),
            answer=quoted(answer),
        )
    )


def response_in(entry: object) -> Response:
    given = entry_fields(entry, Response._fields)
    lines = {field: required_line(given, field) for field in ("invitation", "tester")}
    lines |= {field: line_of(given, field) for field in ("title", "edition", "writer")}
    tried = dict(json_files.pairs(given.get("tried", json_files.EMPTY_OBJECT), its("tried")))
    for thing, done in tried.items():
        if not isinstance(done, bool):
            raise RuleError(say("{field} should be true or false.", field=quoted(thing)))
        checked_length(thing, say("Thing to try"), LONGEST_ITEM)
    answers = dict(
        json_files.each(
            given.get("answers", []), its("answers"), say("Answer", meaning="to a question"), _answer
        )
    )
    if max(len(tried), len(answers)) > MOST_ITEMS:
        raise RuleError(say("It may have {most} answers, and as many things to try.", most=MOST_ITEMS))
    return Response(
        **lines,
        house_rules=settings_in(given, "house_rules"),
        at=json_files.whole(given.get("at", "0"), its("at")),
        tried=tried,
        answers=answers,
        figures=settings_in(given, "figures"),
        played_by=settings_in(given, "played_by") if "played_by" in given else None,
    )
