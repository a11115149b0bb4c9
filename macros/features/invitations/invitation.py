"""An invitation, and the file or link that carries it. The manual's page on formats lays it out."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from macros.features.invitations.addresses import checked_address
from macros.features.invitations.mail import parts_of_mail
from macros.features.invitations.reading import entry_fields, its, line_of, settings_in, text_of
from macros.kit import Book
from macros.kit.for_features import LINE, fingerprint, links_in
from rules_py.core import Phrase, RuleError, json_files, one_of, quoted, say, within

KINDS = {
    "choice": Phrase("A choice", meaning="a kind of question"),
    "scale": Phrase("A scale", meaning="a kind of question"),
    "text": Phrase("Free text"),
}
SCALE = ("1", "2", "3", "4", "5")
LONGEST_MESSAGE, LONGEST_ITEM = 1000, 200
MOST_ITEMS, MOST_CHOICES = 20, 10


class Thing(NamedTuple):
    """Something to try. `link` starts from the book's front page, and may be empty."""

    text: str
    link: str = ""

    @property
    def id(self) -> str:
        return fingerprint(self)


class Question(NamedTuple):
    """Something to answer. `low` and `high` say what the ends of a scale mean."""

    text: str
    kind: str = "text"
    choices: tuple[str, ...] = ()
    low: str = ""
    high: str = ""

    @property
    def id(self) -> str:
        """A question that is reworded is another question, so that no answer stands under the wrong words."""
        return fingerprint(self)

    @property
    def without_choices(self) -> "Question":
        """It is still the same question when it has gained or lost a choice."""
        return self._replace(choices=())

    def allows(self, answer: str) -> bool:
        return not self.options or answer in self.options

    @property
    def options(self) -> dict[str, str]:
        """Each answer that may be given, with its words. Free text has none."""
        if self.kind != "scale":
            return {choice: choice for choice in self.choices}
        ends = {SCALE[0]: self.low, SCALE[-1]: self.high}
        return {
            point: say("{label}: {value}", label=point, value=ends[point]) if ends.get(point) else point
            for point in SCALE
        }


class Invitation(NamedTuple):
    id: str
    title: str
    message: str
    house_rules: Mapping[str, str]
    things: tuple[Thing, ...]
    questions: tuple[Question, ...]

    @property
    def round(self) -> str:
        return round_of(self.id, self.house_rules)

    def file(self) -> dict[str, Any]:
        lists = {"things": entries(self.things), "questions": entries(self.questions)}
        return {"format": 1, **self._asdict(), **lists}


def round_of(id: str, house_rules: Mapping[str, str]) -> str:
    """The id under which answers are counted together: those to one invitation, under one set of rules."""
    return fingerprint([id, sorted(house_rules.items())])


def entries(items: Iterable[Thing | Question]) -> list[dict[str, Any]]:
    """Things or questions for a file, without their empty fields, which would lengthen a link."""
    return [{name: value for name, value in item._asdict().items() if value} for item in items]


def _words_of(given: Mapping[str, Any]) -> str:
    if not (text := line_of(given, "text", LONGEST_ITEM)):
        raise RuleError(say("It needs some words."))
    return text


def _check_few_and_distinct(texts: list[str], heading: str, most: int) -> None:
    with within(heading):
        if len(texts) > most:
            raise RuleError(say("There may be {most}, not {given}.", most=most, given=len(texts)))
        for text in texts:
            if texts.count(text) > 1:
                raise RuleError(say("Two say {text}. Change one.", text=quoted(text)))


def question_in(given: Mapping[str, Any]) -> Question:
    text, kind = _words_of(given), one_of(KINDS, line_of(given, "kind") or "text", its("kind"))
    if kind == "scale":
        return Question(text, kind, low=line_of(given, "low", LINE), high=line_of(given, "high", LINE))
    if kind == "text":
        if given.get("choices"):
            raise RuleError(say("It has “choices”, so its “kind” should be choice."))
        return Question(text)
    listed = json_files.items(given.get("choices", []), its("choices"))
    choices = [choice for each in listed if (choice := line_of({"choice": each}, "choice", LINE))]
    _check_few_and_distinct(choices, say("The choices"), MOST_CHOICES)
    if len(choices) < 2:
        raise RuleError(say("It needs two choices or more."))
    return Question(text, kind, tuple(choices))


def _question(entry: object) -> Question:
    return question_in(entry_fields(entry, Question._fields))


def _thing(entry: object) -> Thing:
    given = entry_fields(entry, Thing._fields)
    return Thing(_words_of(given), checked_address(json_files.line(given.get("link", ""), its("link"))))


@lru_cache(maxsize=32)
def read_invitation(file: str) -> Invitation:
    contents = json_files.parse(file)
    if not json_files.fields(contents, say("The file"), None).keys() & {"title", "things", "questions"}:
        raise RuleError(say("This is not an invitation. Answers and notes are gathered on the notes page."))
    given = json_files.versioned(contents, say("An invitation"), *Invitation._fields)
    if not (title := line_of(given, "title", LINE)):
        raise RuleError(say("The invitation needs a title."))
    things = json_files.each(given.get("things", []), quoted("things"), say("Thing to try"), _thing)
    questions = json_files.each(given.get("questions", []), quoted("questions"), say("Question"), _question)
    _check_few_and_distinct([thing.text for thing in things], say("Things to try"), MOST_ITEMS)
    _check_few_and_distinct([question.text for question in questions], say("Questions"), MOST_ITEMS)
    return Invitation(
        line_of(given, "id") or title,
        title,
        text_of(given, "message", LONGEST_MESSAGE),
        settings_in(given, "house_rules"),
        tuple(things),
        tuple(questions),
    )


def invitation_in(book: Book, file: bytes) -> Invitation:
    """Read an invitation from its own file, or from any text or saved mail with its link in it."""
    text = json_files.text_of(b"\n".join(parts_of_mail(file)) or file, errors="replace")
    # An invitation's own file has links in it too, but only to its things to try.
    for fragment in links_in(text) if not text.lstrip().startswith("{") else ():
        if (link := book.links.read(fragment)).widget == "invitation":
            return read_invitation(link.inputs.get("sent", ""))
    return read_invitation(json_files.text_of(file))
