"""Reading a language from the kit's catalogue of it, and the author's."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rules_py.core import ENGLISH, Language
from site_build.errors import BuildError
from site_build.languages.codes import forms_by_count, plural_rule, signs_of, without_country
from site_build.languages.messages import blanks_in, kits_messages
from site_build.languages.po import LARGEST, Entry, entries_in, mistake
from site_build.rollable.dialect import dice_letters

SHIPPED = Path(__file__).parent
# Notepad may add an ending of its own.
_NAME = re.compile(r"([^.]+)\.(po|mo)(?:\.txt)?", re.IGNORECASE)
_RULE = re.compile(r"^Plural-Forms:\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;\n]*)", re.I | re.M)


class Catalogue(NamedTuple):
    """`plurals` is as a `Language` has it, and each counted phrase has `size` forms."""

    entries: list[Entry]
    plurals: str
    size: int

    @property
    def translated(self) -> dict[str, Entry]:
        return {it.key: it for it in self.entries if it.key and any(it.forms) and not it.is_fuzzy}


def is_catalogue(name: str) -> bool:
    """Of any language. Poedit writes a compiled one beside it."""
    return bool(_NAME.fullmatch(name))


def catalogues_in(folder: Path) -> dict[Path, str]:
    """Each, with the code of its language."""
    names = ((path, _NAME.fullmatch(path.name)) for path in sorted(folder.iterdir()))
    return {path: without_country(it[1]) for path, it in names if it and it[2].lower() == "po"}


def file_for(code: str, folder: Path) -> Path | None:
    """The language's own, or else that of the language without its country."""
    found = catalogues_in(folder)
    for wanted in (code, code.partition("-")[0]):
        if paths := [path for path in found if found[path] == wanted and path.is_file()]:
            if paths[1:]:
                raise BuildError(f"The folder has both {paths[0].name} and {paths[1].name}. Keep one.")
            return paths[0]
    return None


def counts_for(form: int, plurals: str) -> str:
    """Which counts a form serves, as "`msgstr[1]` is for 2, 3, 4, 22…"."""
    counts = [str(count) for count, its in enumerate(plurals) if its == str(form)] or ["none up to 199"]
    return f"`msgstr[{form}]` is for {', '.join(counts[:4])}{'…' if counts[4:] else ''}"


def _check(name: str, entry: Entry, plurals: str, size: int) -> None:
    if entry.english[1:] and (len(entry.forms) != size or not all(entry.forms)):
        cause = f"A counted phrase needs {size} forms in this language, and this has "
        forms = "; ".join(counts_for(form, plurals) for form in range(size))
        raise mistake(name, entry.line, f"{cause}{len([*filter(None, entry.forms)])}: {forms}")
    for place, form in enumerate(entry.forms):
        try:
            wanted, given = blanks_in(entry.english[0]), blanks_in(form)
        except ValueError as error:
            cause = "Braces hold only the name of a blank, as in {name}. Write {{ or }} for a brace itself."
            raise mistake(name, entry.line, cause) from error
        if unknown := sorted(given - wanted):
            has = f"It has {', '.join(sorted(wanted))}." if wanted else "It has none."
            raise mistake(name, entry.line, f"The English has no blank {unknown[0]}. {has}")
        is_for_one_count = entry.english[1:] and plurals.count(str(place)) <= 1
        if dropped := sorted(wanted - given - ({"{count}"} if is_for_one_count else set())):
            which = f" {counts_for(place, plurals)}" if entry.english[1:] else ""
            raise mistake(name, entry.line, f"The translation lacks the blank {dropped[0]}.{which}")


def _as_the_kit_has_it(entry: Entry) -> Entry:
    """A keyboard has the straight apostrophe, which looks much like the kit's."""
    curled = entry._replace(english=[each.replace("'", "’") for each in entry.english])
    return curled if curled.key != entry.key and curled.key in kits_messages() else entry


def _plurals_in(name: str, entries: list[Entry], code: str) -> tuple[str, int]:
    """As its header has them, if it has one."""
    for entry in entries:
        if stated := not entry.key and _RULE.search(entry.forms[0]):
            try:
                plurals, size = forms_by_count(stated[2]), int(stated[1])
                if len(plurals) == len(ENGLISH.plurals) and int(max(plurals)) < size <= 10:
                    return plurals, size
            except (ValueError, ArithmeticError):
                pass
            raise mistake(
                name, entry.line, "`Plural-Forms` cannot be read. Remove it, to have the usual rule."
            )
    plurals = forms_by_count(plural_rule(code))
    return plurals, int(max(plurals)) + 1


@lru_cache(maxsize=4)
def catalogue_from(name: str, saved: bytes, code: str) -> Catalogue:
    """A mistake stops the build with one line."""
    entries, lines = [*map(_as_the_kit_has_it, entries_in(name, saved))], dict[str, int]()
    plurals, size = _plurals_in(name, entries, code)
    for entry in (each for each in entries if each.key and any(each.forms) and not each.is_fuzzy):
        if (first := lines.setdefault(entry.key, entry.line)) != entry.line:
            raise mistake(name, entry.line, f"This phrase is already translated on line {first}. Keep one.")
        _check(name, entry, plurals, size)
    return Catalogue(entries, plurals, size)


def catalogue_for(code: str, folder: Path) -> Catalogue:
    """It is empty if the folder has none."""
    if not (path := file_for(code, folder)):
        return catalogue_from("", b"", code)
    with path.open("rb") as file:
        return catalogue_from(path.name, file.read(LARGEST + 1), code)


def lacks_its_plural(entry: Entry) -> bool:
    """It is passed over, and not refused, since an upgrade of the kit may have given it one."""
    return entry.key in kits_messages() and len(entry.english) < len(kits_messages()[entry.key].english)


def language_of(with_country: str, folder: Path) -> Language:
    """`folder` is the book's, where a catalogue of its own may stand."""
    code = without_country(with_country)
    if code == ENGLISH.code and not file_for(code, folder):
        return ENGLISH
    shipped, own = catalogue_for(code, SHIPPED), catalogue_for(code, folder)
    # The author's header may number the forms in another way.
    in_order = [int(shipped.plurals[own.plurals.rfind(str(form))]) for form in range(own.size)]
    messages = {
        key: [it.forms[form] for form in in_order] if it.english[1:] else it.forms
        for key, it in shipped.translated.items()
    } | {key: it.forms for key, it in own.translated.items() if not lacks_its_plural(it)}
    return Language(code, messages, own.plurals, *signs_of(with_country), dice_letters(code)[0])
