"""Reading a page's file: its text, its front matter, and whether it is a draft."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from site_build.errors import FileProblem
from site_build.plain.comments import without_comments

MOST_BYTES = 5_000_000
CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]")

_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n(.*?)^(?:\1-*|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE
)
_UNCLOSED = re.compile(r"\s*(?:---|\+\+\+)[ \t]*\n((?:.*\n?){1,50})")
_SETTING = re.compile(r"""^([ \t]*)["']?(\w[\w -]{0,60}?)["']?[ \t]*[:=][ \t]*(.*)$""", re.MULTILINE)
_PUBLISHED = ("published", "publish", "dg-publish")
_NO, _YES = {"false", "no", "n", "off", "0"}, {"true", "yes", "y", "on", "1"}


class SourceFile(NamedTuple):
    """A file that is not to be published says `why_not`, and holds nothing else."""

    text: str = ""
    body: str = ""
    first_line: int = 1
    front_matter: Mapping[str, Any] = {}
    problems: tuple[FileProblem, ...] = ()
    why_not: str = ""


def read_yaml(text: str) -> Any:
    """Raises ValueError for any mistake."""
    # The loader in C is much faster, but deep nesting would crash it.
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader) if len(text) < 4000 else yaml.SafeLoader
    try:
        return yaml.load(text, loader)
    except (yaml.YAMLError, RecursionError, KeyError, AttributeError) as error:  # the last two from bad tags
        raise ValueError(error) from error


def words_in_setting(value: object) -> list[str]:
    """The words of a setting that may be one thing or a list."""
    values = value if isinstance(value, list) else [value]
    return [str(each) for each in values if isinstance(each, str | int | float)]


def marks_a_draft(name: object, value: object) -> bool:
    words = {word for each in words_in_setting(value) for word in re.findall(r"\w+", each.lower())[:1]}
    name = str(name).strip().lower()
    return bool(words & _NO if name in _PUBLISHED else name == "draft" and words & _YES)


def read(file: Path, path: str) -> SourceFile:
    try:
        if file.stat().st_size > MOST_BYTES:
            return SourceFile(
                why_not=f"it is over {MOST_BYTES // 1_000_000} MB, which is the most for one page"
            )
        text = file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        return SourceFile(why_not="it is not saved as UTF-8")
    except OSError as error:
        return SourceFile(why_not=f"it cannot be read ({error.strerror})")
    if "\0" in text:
        return SourceFile(why_not="it is not saved as UTF-8")
    return _split(unicodedata.normalize("NFC", CONTROL_CHARACTERS.sub("", text)), path)


def _split(text: str, path: str) -> SourceFile:
    found = _FRONT_MATTER.match(text)
    if not found:
        opens_with_a_comment = text.lstrip().startswith(("%%", "<!--", "{%"))
        late = opens_with_a_comment and _FRONT_MATTER.match(without_comments(text))
        if late and _may_be_a_draft(late[2]):
            return SourceFile(why_not="its front matter comes after a comment, and may mark it as a draft")
        unclosed = _UNCLOSED.match(text)
        if not unclosed or not _SETTING.match(unclosed[1].lstrip("\n")):
            return SourceFile(text, text)
        if any(marks_a_draft(name, value) for _, name, value in _SETTING.findall(unclosed[1])):
            return SourceFile(why_not="its front matter has no closing line, and may mark it as a draft")
        problem = FileProblem(path, 1, "The front matter has no closing line of ---, so it is shown as text.")
        return SourceFile(text, text, problems=(problem,))

    lines, problems = _SETTING.findall(found[2]), []
    try:
        settings = tomllib.loads(found[2]) if found[1] == "+++" else read_yaml(found[2])
    except (ValueError, RecursionError):
        settings = False
    if settings is None:
        settings = {}
    elif not isinstance(settings, dict):
        if _may_be_a_draft(found[2]) and lines:
            return SourceFile(why_not="its front matter cannot be read, and may mark it as a draft")
        if not lines:  # it is prose between two rules
            return SourceFile(text, text)
        settings = {name: value.strip("\"' ") for indent, name, value in lines if value and not indent}
        words = "The front matter cannot be read, so only its lines of `name: value` are used."
        problems.append(FileProblem(path, 1, words))

    # The lines are looked at too, since YAML keeps only the last of a name that is given twice.
    said = [*settings.items(), *((name, value) for indent, name, value in lines if not indent)]
    if any(marks_a_draft(name, value) for name, value in said):
        return SourceFile(why_not="it is a draft")
    if "excalidraw-plugin" in settings:
        return SourceFile(why_not="it is a drawing that only Excalidraw can show")
    settings = {str(name): _uncommented(value) for name, value in settings.items()}
    return SourceFile(text, text[found.end() :], found[0].count("\n") + 1, settings, tuple(problems))


def _may_be_a_draft(front_matter: str) -> bool:
    marks = re.findall(r"\b(published|publish|draft)\b[^\w\n]*(\w*)", front_matter.lower())
    return any(word not in (_NO if name == "draft" else _YES) for name, word in marks)


def _uncommented(value: object) -> object:
    if isinstance(value, list):
        return [_uncommented(each) if isinstance(each, str) else each for each in value]
    return without_comments(CONTROL_CHARACTERS.sub("", value)).strip() if isinstance(value, str) else value
