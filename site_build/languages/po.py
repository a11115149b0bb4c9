"""Reading and writing gettext's files.

Babel's reader says nothing of curly quotation marks, a phrase that is given twice or a missing plural.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from babel.messages.pofile import escape, unescape

from site_build.errors import BuildError

LARGEST = 2_000_000

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\]|)\s*("(?:[^"\\]|\\.)*")')
_ORDER = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d\] )+)")
_EXAMPLE = 'A phrase is a line `msgid "the English"` and then a line `msgstr "your words"`.'


class Entry(NamedTuple):
    """`english` has two forms if a count chooses between them. A header's is empty."""

    english: Sequence[str]
    meaning: str = ""
    forms: Sequence[str] = ()
    line: int = 0
    is_fuzzy: bool = False

    @property
    def key(self) -> str:
        """By which a `Language` finds it."""
        return f"{self.meaning}\x04{self.english[0]}" if self.meaning else self.english[0]

    def lines(self) -> Iterator[str]:
        yield from [f"msgctxt {escape(self.meaning)}"] * bool(self.meaning)
        yield from map("{} {}".format, ("msgid", "msgid_plural"), map(escape, self.english))
        for place, form in enumerate(self.forms):
            yield f"msgstr{f'[{place}]' if self.english[1:] else ''} {escape(form)}"


def mistake(name: str, line: int, cause: str) -> BuildError:
    return BuildError(f"{name}, line {line}: {cause}")


def _text_of(name: str, saved: bytes) -> str:
    if len(saved) > LARGEST:
        raise BuildError(
            f"{name}: the file is over {LARGEST // 1_000_000} MB, which is the most for a language."
        )
    try:
        return saved.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = saved.count(b"\n", 0, error.start) + 1
        raise mistake(name, line, "The file is not UTF-8. Use Save As, and choose that encoding.") from error


def _entry(name: str, line: int, parts: list[list[str]], is_fuzzy: bool) -> Entry:
    texts = {part[0]: part[1] for part in parts}
    forms = [keyword for keyword, _ in parts if keyword.startswith("msgstr")]
    if not _ORDER.fullmatch("".join(f"{keyword} " for keyword, _ in parts)):
        counted = "A phrase with `msgid_plural` has a line for each form: `msgstr[0]`, `msgstr[1]` and so on."
        raise mistake(name, line, counted if "msgid_plural" in texts else _EXAMPLE)
    if "msgid_plural" in texts and forms != [f"msgstr[{place}]" for place in range(len(forms))]:
        raise mistake(name, line, "Number the forms in order, from `msgstr[0]`.")
    english = [texts[keyword] for keyword in ("msgid", "msgid_plural") if keyword in texts]
    return Entry(english, texts.get("msgctxt", ""), [texts[each] for each in forms], line, is_fuzzy)


def entries_in(name: str, saved: bytes) -> list[Entry]:
    """A mistake stops the build with one line."""
    found: list[tuple[int, list[list[str]], bool]] = []
    is_fuzzy, last = False, "msgstr"
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", _text_of(name, saved))), 1):
        if not line or line.startswith("#"):
            is_fuzzy = "fuzzy" in line if line.startswith(("#,", "#~")) else is_fuzzy
            continue
        if not (read := _LINE.fullmatch(line)) or not (read[1] or found):
            marks = 'Put the words between straight quotation marks, and write \\" for one among them.'
            raise mistake(name, number, marks if line.startswith(("msgid", "msgstr", '"')) else _EXAMPLE)
        keyword, text = read[1], unescape(read[2])
        if not keyword:
            found[-1][1][-1][1] += text
            continue
        if not found or keyword == "msgctxt" or (keyword == "msgid" and last != "msgctxt"):
            found.append((number, [], is_fuzzy))
        found[-1][1].append([keyword, text])
        is_fuzzy, last = False, keyword
    return [_entry(name, *each) for each in found]


def header(code: str, rule: str, forms: int) -> str:
    settings = {
        "Language": code.replace("-", "_"),
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": f"nplurals={forms}; plural={rule};",
    }
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{name}: {each}\\n"\n' for name, each in settings.items())
