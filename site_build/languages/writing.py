"""Listing the kit's phrases in a catalogue, for someone to translate."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from site_build.languages import po
from site_build.languages.catalogues import SHIPPED, Catalogue, catalogue_for, counts_for, file_for
from site_build.languages.codes import plural_rule
from site_build.languages.messages import Message, kits_messages

_FOR_AN_AUTHOR = """\
# Each `msgid` is one of the kit's phrases. Write your words for it in the `msgstr` below it.
# A phrase whose `msgstr` is empty stays as it is.
# Keep each {blank} as it is. In one like {link:these words}, translate only what follows the colon.
# A phrase with a count in it has a `msgstr` for each form:
"""
# Whoever stops early should have done what every reader meets.
_FIRST = (
    *("site_build/theme", "site_build/folder", "site_build/mkdocs_settings", "site_build/web/scripts/search"),
    *(f"macros/features/{name}" for name in ("rolling", "roller", "declared")),
    *("site_build/languages", "site_build/pdf", "site_build/declaring", "macros/kit", "site_build"),
    *(f"macros/features/{name}" for name in ("builder", "in_play", "table")),
)
_FOR_THE_KIT = """\
# The kit's phrases. They are a model's translations, which no native speaker has checked.
# `make translations` keeps this list up to date with the source.
"""


def _paragraph(comments: Iterable[str], message: Message, forms: Sequence[str], of: Catalogue) -> str:
    forms = forms or [""] * (of.size if message.english[1:] else 1)
    lines = (*comments, *po.Entry(message.english, message.meaning, forms).lines())
    return "\n" + "".join(f"{line}\n" for line in lines)


def _place_of(message: Message) -> int:
    starts = (
        place for place, start in enumerate(_FIRST) if any(it.startswith(start) for it in message.files)
    )
    return next(starts, len(_FIRST))


def for_an_author(code: str, folder: Path) -> tuple[Path, bytes, int]:
    """Their file, what it should hold, and how many phrases that adds. All that it holds now stays."""
    own, shipped = catalogue_for(code, folder), catalogue_for(code, SHIPPED).translated
    path = file_for(code, folder) or folder / f"{code}.po"
    text = path.read_bytes().decode("utf-8-sig") if path.exists() else ""
    listed = {entry.key for entry in own.entries}
    new = {key: each for key, each in kits_messages().items() if key not in listed}
    forms = "".join(f"# {counts_for(form, own.plurals)}\n" for form in range(own.size))
    header = _FOR_AN_AUTHOR + forms + po.header(code, plural_rule(code), own.size)
    start = "" if "" in listed else header + "\n" * bool(text)
    end = "\n" * (text[-1:] not in "\n")
    for key, message in sorted(new.items(), key=lambda each: _place_of(each[1])):
        now = [f"#. Now: {' '.join(form.split())}" for form in shipped[key].forms] if key in shipped else []
        end += _paragraph(now, message, (), own)
    start, end = (each.replace("\n", "\r\n") if "\r\n" in text else each for each in (start, end))
    return path, (start + text + end).encode(), len(new)


def for_the_kit(code: str, folder: Path = SHIPPED) -> bytes:
    """A shipped catalogue, with the source's phrases and no others. Each keeps its translation."""
    shipped = catalogue_for(code, folder)
    text, known = _FOR_THE_KIT + po.header(code, plural_rule(code), shipped.size), shipped.translated
    for key, message in kits_messages().items():
        forms = known[key].forms if key in known and len(known[key].english) == len(message.english) else ()
        text += _paragraph([f"#: {message.files[0]}"], message, forms, shipped)
    return text.encode()
