"""The files and links that carry notes, answers and marks. The manual's page on formats lays them out."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from macros.features.invitations.responses import Response, response_in
from macros.features.notes.note import Mark, Note, mark_in, note_in
from macros.kit import Book
from macros.kit.for_features import links_in
from rules_py.core import RuleError, json_files, quoted

LARGEST_FILE = 20 * json_files.MEGABYTE

_COST_OF_A_BAD_LINK = 20_000  # it may have unpacked to far more before it was refused


class Feedback(NamedTuple):
    """Notes, responses and marks. Each mark comes with the fingerprint of what it is on."""

    notes: Sequence[Note] = ()
    responses: Sequence[Response] = ()
    marks: Sequence[tuple[str, Mark]] = ()

    @classmethod
    def joined(cls, parts: Iterable["Feedback"]) -> "Feedback":
        return cls(*([each for part in column for each in part] for column in zip(*parts, strict=True)))

    def file(self) -> dict[str, Any]:
        """The contents of a file of notes, in format 1 if that can hold them."""
        more = {
            "responses": [response.entry() for response in self.responses],
            "marks": [{"on": on, **mark._asdict()} for on, mark in self.marks],
        }
        more = {name: entries for name, entries in more.items() if entries}
        is_new = more or any(note.tester or note.figures is not None for note in self.notes)
        return {"format": 2 if is_new else 1, "notes": [note.entry() for note in self.notes], **more}

    def compact(self) -> str:
        return json_files.compact(self.file())


def feedback_in_file(file: str | bytes) -> Feedback:
    contents = json_files.parse(file, LARGEST_FILE)
    if "notes" not in (fields := json_files.fields(contents, "A file of notes", None)):
        invites = " It is an invitation, which opens on the page of invitations." * ("questions" in fields)
        raise RuleError(f"The file holds no “notes”.{invites}")
    given = json_files.versioned(contents, "A file of notes", *Feedback._fields, latest=2)
    return Feedback(
        json_files.each(given["notes"], "“notes”", "Note", note_in),
        json_files.each(given.get("responses", []), "“responses”", "Response", response_in),
        json_files.each(given.get("marks", []), "“marks”", "Mark", mark_in),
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
            limit = f"{LARGEST_FILE // json_files.MEGABYTE} MB"
            faults.insert(0, f"Links from {number} on: Together they unpack to over {limit}.")
            break
        try:
            link = book.links.read(fragment)
            room -= sum(map(len, link.inputs.values()))
            if link.widget == "invitation":
                raise RuleError("It is an invitation, and holds no answers.")
            if link.widget != "notes":
                raise RuleError(f"It is a link to a {quoted(link.widget)}, and holds no notes.")
            found += [feedback_sent(link.inputs["sent"])] if "sent" in link.inputs else []
        except RuleError as error:
            room -= _COST_OF_A_BAD_LINK
            faults.append(f"Link {number}: {error}")
    return Feedback.joined(found), faults


def feedback_in(book: Book, file: bytes) -> tuple[Feedback, list[str]]:
    """The feedback in a file of notes or in any text with links, and why any link was passed over."""
    text = json_files.text_of(file, LARGEST_FILE)
    try:
        return feedback_in_file(text), []
    except RuleError:
        fragments = links_in(text)
        found, faults = feedback_in_links(book, fragments)
        # A broken file of notes has links in it too, but only to what its writers saw.
        if not fragments or (not any(found) and (text.lstrip().startswith("{") or '"notes"' in text)):
            raise
        return found, faults
