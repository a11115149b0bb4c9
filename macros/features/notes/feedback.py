"""The files and links that carry notes, answers and marks. The manual's page on formats lays them out."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from macros.features.invitations.mail import parts_of_mail
from macros.features.invitations.responses import Response, response_in
from macros.features.notes.note import Mark, Note, mark_in, note_in
from macros.kit import Book
from macros.kit.for_features import links_in
from rules_py.core import RuleError, json_files, quoted, say

LARGEST_FILE = 20 * json_files.MEGABYTE

_COST_OF_A_BAD_LINK = 20_000  # it may have unpacked to far more before it was refused
_NOTES_FIELD = re.compile(r'["“„]notes\\?["”“]\s*:', re.I)  # a chat may have curled or escaped its quotes


class Feedback(NamedTuple):
    """Notes, responses and marks. Each mark comes with the fingerprint of what it is on."""

    notes: Sequence[Note] = ()
    responses: Sequence[Response] = ()
    marks: Sequence[tuple[str, Mark]] = ()

    @classmethod
    def joined(cls, parts: Iterable["Feedback"]) -> "Feedback":
        return cls(*([each for part in column for each in part] for column in zip(*parts, strict=True)))

    def file(self) -> dict[str, Any]:
        """The contents of a file of notes."""
        more = {
            "responses": [response.entry() for response in self.responses],
            "marks": [{"on": on, **mark._asdict()} for on, mark in self.marks],
        }
        more = {name: entries for name, entries in more.items() if entries}
        return {"format": 2, "notes": [note.entry() for note in self.notes], **more}

    def compact(self) -> str:
        return json_files.compact(self.file())


def feedback_in_file(file: str | bytes) -> Feedback:
    contents = json_files.parse(file, LARGEST_FILE)
    what = say("A file of notes")
    if "notes" not in (fields := json_files.fields(contents, what, None)):
        invites = " " + say("It is an invitation, which opens on the page of invitations.")
        raise RuleError(say("The file holds no “notes”.") + invites * ("questions" in fields))
    given = json_files.versioned(contents, what, *Feedback._fields, latest=2)
    return Feedback(
        json_files.each(given["notes"], quoted("notes"), say("Note", meaning="a playtester’s note"), note_in),
        json_files.each(
            given.get("responses", []),
            quoted("responses"),
            say("Response", meaning="one playtester’s answers"),
            response_in,
        ),
        json_files.each(
            given.get("marks", []), quoted("marks"), say("Mark", meaning="a note’s state and reply"), mark_in
        ),
    )


def feedback_sent(file: str) -> Feedback:
    """The notes and answers that a link holds. It brings no marks, which are the designer's to make."""
    return feedback_in_file(file)._replace(marks=())


def feedback_in_links(book: Book, fragments: list[str]) -> tuple[Feedback, list[str]]:
    """The notes and answers in some links, and what is wrong with each link that holds none."""
    found: list[Feedback] = []
    faults: list[str] = []
    room = LARGEST_FILE
    for number, fragment in enumerate(fragments, 1):
        if room < 0:
            blanks = {"number": number, "most": LARGEST_FILE // json_files.MEGABYTE}
            faults.insert(0, say("Links from {number} on: Together they unpack to over {most} MB.", **blanks))
            break
        try:
            link = book.links.read(fragment)
            room -= sum(map(len, link.inputs.values()))
            if link.widget == "invitation":
                raise RuleError(say("It is an invitation, and holds no answers."))
            if link.widget != "notes":
                raise RuleError(
                    say("It is a link to a {widget}, and holds no notes.", widget=quoted(link.widget))
                )
            found += [feedback_sent(link.inputs["sent"])] if "sent" in link.inputs else []
        except RuleError as error:
            room -= _COST_OF_A_BAD_LINK
            faults.append(say("Link {number}: {fault}", number=number, fault=error))
    return Feedback.joined(found), faults


def feedback_in(book: Book, file: str | bytes) -> tuple[Feedback, list[str]]:
    """The feedback in a file of notes, a saved mail or any text with links, and what was passed over."""
    text = json_files.text_of(file, LARGEST_FILE, errors="replace")
    parts = parts_of_mail(file if isinstance(file, bytes) else text.encode("utf-8", "replace"))
    found: list[Feedback] = []
    errors: list[RuleError] = []  # of what was meant as a file of notes
    fragments: list[str] = []
    pieces: Sequence[str | bytes] = parts or [file]
    for part in pieces:
        try:
            found.append(feedback_in_file(part))
        except RuleError as error:
            text = json_files.text_of(part, LARGEST_FILE, errors="replace")
            fragments += links_in(text)
            if _NOTES_FIELD.search(text) or not (parts or fragments):
                errors.append(error)
    # A mail often has its text twice, plain and styled.
    linked, faults = feedback_in_links(book, list(dict.fromkeys(fragments)) if parts else fragments)
    whole = Feedback.joined([*found, linked])
    # A broken file of notes has links in it too, but only to what its writers saw.
    if errors and not any(whole):
        raise errors[0]
    if not (found or fragments):
        raise RuleError(say("This mail holds no notes, and no link to any."))
    unread = say("A file of notes in it was not read, so save that by itself, as UTF-8, and gather it again.")
    return whole, [unread] * bool(errors) + faults
