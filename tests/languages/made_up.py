"""A made-up language: English in Cyrillic letters. So any Latin word that a reader meets has escaped.

It passes for Russian, which Material knows, and which has three plurals.
"""

import io
import re
from string import ascii_letters

import lxml.html
from babel.messages import Catalog
from babel.messages.pofile import write_po

from site_build.languages.messages import kits_messages

CODE = "ru"
_LETTERS = str.maketrans(ascii_letters, (_SMALL := "абцдефгхийклмнопщрстувшжыз") + _SMALL.upper())
_BLANK = re.compile(r"(\{\w+(?::[^a-zA-Z{}]*\})?)")
_SPOKEN = ("aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label")
_NOT_WORDS = (
    "//script | //style | //code | //pre | //textarea[@readonly or @name='program'] | //*[@translate='no']"
)
# An address, a file's name, a Roman numeral, or a name that no language changes.
_NO_WORD = re.compile(r"https?://\S+|\S*#\S+|\S+\.(?:json|csv|md|yml|py|pdf|txt)\b|\b[IVX]+\b|\bMarkdown\b")
_LATIN_WORD = re.compile(r"(?<![\w)])[A-Za-z]{2,}(?!\w)")


def made_up(english):
    """The names of its blanks are left as they are."""
    parts = _BLANK.split(english)
    return "".join(part if place % 2 else part.translate(_LETTERS) for place, part in enumerate(parts))


def catalogue():
    """The file that an author would put beside their book."""
    translated = Catalog(CODE, fuzzy=False)
    for message in kits_messages().values():
        forms = (
            [made_up(message.english[n > 0]) for n in range(3)]
            if message.english[1:]
            else made_up(message.english[0])
        )
        translated.add(
            message.english if message.english[1:] else message.english[0],
            forms,
            context=message.meaning or None,
        )
    write_po(file := io.BytesIO(), translated)
    return file.getvalue()


def texts_in(html):
    """All that is shown or read aloud."""
    page = lxml.html.document_fromstring(html if "<html" in html else f"<body>{html}")
    spoken = [tag.attrib[name] for name in _SPOKEN for tag in page.xpath(f"//*[@{name}]")]
    for tag in page.xpath(_NOT_WORDS):
        tag.drop_tree()
    return [*spoken, *page.xpath("//text() | //meta[@name='description']/@content")]


def escaped_from(texts):
    return {" ".join(text.split()) for text in texts if _LATIN_WORD.search(_NO_WORD.sub("", text))}


def assert_none(places):
    """`places` says where each escaped text was found."""
    assert not places, "\n".join(sorted(f"{place}: {text[:200]}" for text, place in places.items()))
