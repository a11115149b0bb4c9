"""Reading JSON as people really save it, for every kind of file that the book takes."""

import json
import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import accumulate
from typing import Any, TypeVar

from rules_py.core._errors import RuleError, quoted, within
from rules_py.core._language import Phrase, say
from rules_py.core._words import listed, normalised, slug

Item = TypeVar("Item")

MEGABYTE = 1_000_000
DEEPEST = 20

# These would reverse the text beside them. They are two ranges, for a character class of a pattern.
DIRECTION_CONTROLS = "\u202a-\u202e\u2066-\u2069"

_MOST_DIGITS = 18
_CONTROL_CODES = "[\0-\x08\x0e-\x1f\x7f]"
_UNSEEN = f"[\x80-\x84\x86-\x9f\ufeff\u200b{DIRECTION_CONTROLS}]"
_SLIPS = {
    **dict.fromkeys("“”‘'", Phrase("It needs straight quotation marks, and double ones.")),
    **dict.fromkeys("/#", Phrase("It cannot hold comments.")),
    "`": Phrase("Take off the backticks round it."),
}


class _Object(list[tuple[str, Any]]):
    """An object's fields in order, with any repeats still in."""


def text_of(file: str | bytes, largest: int = MEGABYTE, *, errors: str = "strict") -> str:
    """A file's text. Bytes that are not Unicode are refused, unless `errors` is "replace"."""
    if not isinstance(file, str | bytes | bytearray):
        raise RuleError(f"A file's contents are text or bytes, not {quoted(file)}.")
    if len(file) > largest or (isinstance(file, str) and len(file.encode("utf-8", "replace")) > largest):
        raise RuleError(say("The file is over {most} MB, which is too large.", most=largest // MEGABYTE))
    text = file if isinstance(file, str) else _decoded(bytes(file), errors)
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").rstrip("\0\x1a \n")
    if not text.strip():
        raise RuleError(say("The file is empty."))
    return text


def brackets(text: str) -> str:
    """The brackets outside strings, which show how deep JSON is without reading it."""
    return re.sub(r"[^\[\]{}]+", "", re.sub(r'"[^"]*"', "", re.sub(r"\\.", "", text)))


def parse(file: str | bytes, largest: int = MEGABYTE) -> Any:
    """A file's JSON, to be taken apart with `fields`, `items`, `text` and `whole`."""
    text = text_of(file, largest)
    if any(depth > DEEPEST for depth in accumulate(1 if mark in "[{" else -1 for mark in brackets(text))):
        raise RuleError(
            say("The file is nested more than {most} deep, which none of the book's files is.", most=DEEPEST)
        )
    try:
        # Text that was pasted from a page may be spaced with no-break spaces.
        return json.loads(
            text.replace("\xa0", " "),
            object_pairs_hook=_Object,
            parse_int=_number,
            parse_float=_number,
            strict=False,
        )
    except json.JSONDecodeError as error:
        before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip(", \n")
        if after.startswith(("]", "}")) and (before.endswith(",") or error.doc[error.pos] == ","):
            cause = say("There is a comma after the last entry.")
        else:
            cause = _SLIPS.get(after[:1]) or say("Something is missing there, or out of place.")
        place = say(
            "The file is not valid JSON at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
        raise RuleError(f"{place} {cause}") from error


def _number(digits: str) -> Decimal | float:
    """A number is read exactly, so that 3.0 can be told from 3.0000000000000001."""
    return Decimal(digits) if len(digits) < 100 and not re.search(r"[eE][-+]?\d{3}", digits) else float("inf")


def _decoded(data: bytes, errors: str) -> str:
    try:
        return data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RuleError(
            say("The file is not Unicode at line {line}, so save it as UTF-8.", line=line)
        ) from error


def _shown(found: object) -> str:
    if isinstance(found, list):
        return say("an object") if isinstance(found, _Object) else say("a list")
    if found is None or isinstance(found, bool):
        return json.dumps(found)
    return str(found)[:40] if isinstance(found, Decimal) else quoted(found)


def each_of(key: str) -> str:
    """The `where` of the entries of that key's list."""
    return say("Each of {key}", key=quoted(key))


def _twice(where: str, key: str) -> RuleError:
    return RuleError(say("{what} has {key} twice.", what=where, key=quoted(key)))


def pairs(found: object, where: str) -> list[tuple[str, Any]]:
    """The keys and values of an object whose keys are the writer's own words."""
    if not isinstance(found, _Object):
        raise RuleError(
            say(
                "{what} should be an object, in {braces}, not {found}.",
                what=where,
                braces="{ }",
                found=_shown(found),
            )
        )
    tidied: dict[str, Any] = {}
    for key, value in found:
        if (key := line(key, where)) in tidied:
            raise _twice(where, key)
        tidied[key] = value
    return list(tidied.items())


def fields(found: object, where: str, known: Iterable[str] | None) -> dict[str, Any]:
    """An object with fixed keys, in any case or spacing. With `known` as None, any key will do."""
    known = known and tuple(known)
    named: dict[str, Any] = {}
    for key, value in pairs(found, where):
        name = key if known and key in known else slug(key).replace("-", "_")
        if known and name not in known:
            name = next((each for each in known if each.replace("_", "") == name.replace("_", "")), name)
            if name not in known:
                raise RuleError(
                    say(
                        "{what} has an unknown field, {key}. It may have {keys}.",
                        what=where,
                        key=quoted(key),
                        keys=listed(known, "and"),
                    )
                )
        if name in named:
            raise _twice(where, name)
        named[name] = value
    return named


def items(found: object, where: str) -> list[Any]:
    if not isinstance(found, list) or isinstance(found, _Object):
        raise RuleError(say("{what} should be a list, in [ ], not {found}.", what=where, found=_shown(found)))
    return found


def text(found: object, where: str) -> str:
    """Without stray spaces or invisible characters, and with its accents composed. Line breaks are kept."""
    if not isinstance(found, str):
        raise RuleError(
            say("{what} should be text, in quotation marks, not {found}.", what=where, found=_shown(found))
        )
    if found.isascii() and found.isprintable():
        return " ".join(found.split())
    if re.search("[\ud800-\udfff]", found):
        raise RuleError(say("{what} holds half of a character, and cannot be read.", what=where))
    plain = re.sub(_UNSEEN, "", re.sub(_CONTROL_CODES, " ", found))
    return normalised("\n".join(" ".join(part.split()) for part in plain.splitlines()).strip(), "NFC")


def line(found: object, where: str) -> str:
    return " ".join(text(found, where).split())


def whole(found: object, where: str) -> int:
    """A whole number, whether it is written 3, 3.0 or "3"."""
    number = found
    if isinstance(found, str) and re.fullmatch(
        r"[-+]?\d{1,30}(\.\d{0,30})?", typed := line(found, where).replace("−", "-")
    ):
        number = Decimal(typed)
    if not isinstance(number, Decimal) or number != number.to_integral_value():
        raise RuleError(say("{what} should be a whole number, not {found}.", what=where, found=_shown(found)))
    if number.adjusted() >= _MOST_DIGITS:
        raise RuleError(
            say(
                "{what} should be a whole number of at most {most} digits, not {found}.",
                what=where,
                most=_MOST_DIGITS,
                found=_shown(found),
            )
        )
    return int(number)


def check_format(given: dict[str, Any], latest: int = 1) -> None:
    if "format" not in given:
        raise RuleError(say('The file has no “format”. Add "format": {latest}.', latest=latest))
    if (version := whole(given["format"], quoted("format"))) not in range(1, latest + 1):
        newer = say("It may need a newer edition of the book.") if version > latest else ""
        known = listed(map(str, range(1, latest + 1)))
        fault = say(
            "The file's “format” is {found}, and this book reads format {known}.", found=version, known=known
        )
        raise RuleError(f"{fault} {newer}".strip())


def versioned(found: object, where: str, *known: str, latest: int = 1) -> dict[str, Any]:
    """The fields of a whole file, whose format is checked."""
    given = fields(found, where, ("format", *known))
    check_format(given, latest)
    return given


def each(found: object, where: str, called: str, read: Callable[[object], Item]) -> list[Item]:
    """A list's entries, read. A fault names its entry by number."""
    entries = []
    for number, entry in enumerate(items(found, where), 1):
        with within(say("{what} {number}", meaning="one of a list, as Note 3", what=called, number=number)):
            entries.append(read(entry))
    return entries


def compact(contents: object) -> str:
    return json.dumps(contents, ensure_ascii=False, separators=(",", ":"))


def written(contents: object) -> str:
    return json.dumps(contents, ensure_ascii=False, indent=2) + "\n"


EMPTY_OBJECT = _Object()
