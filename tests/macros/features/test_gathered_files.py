"""Notes and invitations, in the chat logs and mails in which they arrive."""

import json
from email.message import EmailMessage

import pytest

from macros.features.invitations.invitation import invitation_in
from macros.features.notes import Feedback, feedback_in
from macros.kit import Link
from rules_py import RuleError
from tests.cases import INPUTS
from tests.player import BOOK, Player

FILE = json.dumps(
    {"format": 1, "notes": [{"rule": "faerie-task", "kind": "loved", "text": "Zoë"}]}, ensure_ascii=False
)
CHAT = (INPUTS / "chat-export.txt").read_text(encoding="utf-8")


def mail(text, *attachments):
    message = EmailMessage()
    message["Subject"] = "From the playtest"
    message.set_content(text, cte="base64")
    message.add_alternative(f"<p>{text}</p>", subtype="html", cte="quoted-printable")
    for data in attachments:
        message.add_attachment(data, maintype="application", subtype="octet-stream")
    return message.as_bytes()


@pytest.mark.parametrize(
    ("name", "notes"),
    [("chat-export.txt", 1), ("chat-cut-emoji.txt", 2), ("chat-cp1251.txt", 2), ("notes-mail.eml", 2)],
)
def test_links_are_read_whatever_is_around_them(name, notes):
    found, faults = feedback_in(BOOK, (INPUTS / name).read_bytes())
    assert (len(found.notes), faults) == (notes, [])


def test_a_mails_links_are_read_once_and_its_attachments_too():
    found, faults = feedback_in(BOOK, mail(CHAT, FILE.encode(), b"\x89PNG\xff", b"\0"))
    assert (len(found.notes), found.notes[0].text, faults) == (2, "Zoë", [])
    with pytest.raises(RuleError, match="mail holds no notes"):
        feedback_in(BOOK, mail("I forgot the link."))


@pytest.mark.parametrize(
    "file",
    [
        (INPUTS / "notes-file-then-link.txt").read_bytes(),
        CHAT + FILE,
        json.dumps({"messages": [CHAT, FILE]}),
        mail(CHAT, FILE.encode("cp1252")),
    ],
    ids=["file first", "link first", "quoted", "attached"],
)
def test_a_file_of_notes_that_is_passed_over_is_named(file):
    designer = Player("notes").give(both=file)
    assert designer.notice == "Gathered 1 note."
    assert "A file of notes in it was not read" in designer.text("[data-faults]")


def test_a_pasted_file_is_read_and_one_beside_a_link_is_named():
    assert Player("notes").type(pasted=FILE).press("paste").notice == "Gathered 1 note."
    both = (INPUTS / "notes-file-then-link.txt").read_text(encoding="utf-8")
    designer = Player("notes").type(pasted=both).press("paste")
    assert "A file of notes in it was not read" in designer.text("[data-faults]")
    assert designer.all("data-count") == ["1"] and designer.value("pasted")


def test_notes_that_are_not_unicode_are_refused_and_never_garbled():
    with pytest.raises(RuleError, match="save it as UTF-8"):
        feedback_in(BOOK, FILE.encode("cp1252"))


def test_an_invitation_is_read_from_any_log_or_mail_but_its_own_file_must_be_unicode():
    file = json.dumps({"format": 1, "title": "Zoë’s"}, ensure_ascii=False)
    link = "#" + BOOK.links.write(Link("invitation", "invitation", BOOK.edition, "", {"sent": file}, {}))
    for carrier in (f"Иван: {link}".encode("cp1251"), mail(link)):
        assert invitation_in(BOOK, carrier).title == "Zoë’s"
    with pytest.raises(RuleError, match="save it as UTF-8"):
        invitation_in(BOOK, file.encode("cp1252"))


def test_notes_of_the_first_format_are_written_in_the_latest():
    found, _ = feedback_in(BOOK, FILE)
    assert (found.file()["format"], Feedback().file()["format"]) == (2, 2)
    assert feedback_in(BOOK, found.compact()) == (found, [])
