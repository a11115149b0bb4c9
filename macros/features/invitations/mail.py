"""Taking a saved mail apart, since its encoding breaks up or hides the links in it."""

import re
from importlib import import_module

_HEADERS = re.compile(rb"(?:(?:[\w-]+:|From |[ \t]).*\n)*?(?:MIME-Version|Content-Transfer-Encoding):", re.I)


def parts_of_mail(file: bytes) -> list[bytes]:
    """The decoded text and attachments of a saved mail. Any other file has none."""
    if not _HEADERS.match(file):
        return []
    # Imported by name, so that the browser loads it only for a mail.
    mail = import_module("email.parser").BytesParser().parsebytes(file)
    parts = (
        part.get_payload(decode=True) or (part.epilogue or "").encode("ascii", "replace")
        for part in mail.walk()
    )
    return [part for part in parts if re.search(rb"\w", part)]
