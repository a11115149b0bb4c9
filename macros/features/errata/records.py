"""The record of each released edition, in `docs/editions/`. This never goes to the browser."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from macros.kit import Book, BookError
from macros.kit.for_features import Edition, numbers_of, top_of_page
from rules_py.core import ChoiceOption, RuleError, json_files, quoted, slug

FOLDER = "editions"
EDITION = r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}"

_WORDING_ONLY = "wording-only.yml"
LARGEST = 50 * json_files.MEGABYTE


class LostFigureError(BookError):
    """The house rule called `name` no longer allows what a released edition had."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.name = name


class RuleRecord(NamedTuple):
    title: str
    digest: str
    text: Sequence[str]


class EditionRecord(NamedTuple):
    """An edition's rules, and in `figures` the book's own setting of every house rule."""

    edition: str
    rules: Mapping[str, RuleRecord]
    figures: Mapping[str, str | int]

    def file(self) -> str:
        rules = {id: rule._asdict() for id, rule in self.rules.items()}
        return json_files.written(
            {"format": 1, "edition": self.edition, "figures": self.figures, "rules": rules}
        )


def figures_of(book: Book) -> dict[str, str | int]:
    return {name: option.default for name, option in book.options.items()}


def _rule(entry: object, id: str) -> RuleRecord:
    given = json_files.fields(entry, quoted(id), RuleRecord._fields)
    title, digest = (
        json_files.line(given.get(part, ""), f"The {part} of {id}") for part in ("title", "digest")
    )
    text = json_files.items(given.get("text", []), f"The text of {id}")
    return RuleRecord(title, digest, [_as_written(line, f"The text of {id}") for line in text])


def _as_written(found: object, what: str) -> str:
    if not isinstance(found, str):
        raise RuleError(f"{what} is a list of paragraphs, and {quoted(found)} is not one.")
    return found


def _record(path: Path) -> EditionRecord:
    try:
        contents = json_files.parse(path.read_bytes(), LARGEST)
        given = json_files.versioned(contents, "An edition's record", "edition", "figures", "rules")
        if json_files.line(given.get("edition", ""), "“edition”") != path.stem:
            raise RuleError(f"Its “edition” should be {path.stem}, as its name is.")
        rules, figures = (json_files.pairs(given.get(part), f"“{part}”") for part in ("rules", "figures"))
        return EditionRecord(
            path.stem,
            {id: _rule(entry, id) for id, entry in rules},
            {
                name: json_files.line(value, name)
                if isinstance(value, str)
                else json_files.whole(value, name)
                for name, value in figures
            },
        )
    except RuleError as error:
        raise BookError(f"{FOLDER}/{path.name} cannot be read. {error}") from error


def records_in(docs_dir: Path) -> list[EditionRecord]:
    """The record of each released edition, the oldest first."""
    paths = (path for path in (docs_dir / FOLDER).glob("*.json") if re.fullmatch(EDITION, path.stem))
    return [_record(path) for path in sorted(paths, key=lambda path: numbers_of(path.stem))]


def records_as_played(book: Book, docs_dir: Path) -> list[EditionRecord]:
    """The same, each with the `before` of any choice that was declared after it."""
    choices = (option for option in book.options.values() if isinstance(option, ChoiceOption))
    before = {option.name: option.before for option in choices if option.before}
    return [record._replace(figures={**before, **record.figures}) for record in records_in(docs_dir)]


def _wording_only(docs_dir: Path, known: set[str]) -> dict[str, list[str]]:
    name, path = f"{FOLDER}/{_WORDING_ONLY}", docs_dir / FOLDER / _WORDING_ONLY
    try:
        # This loader keeps every value as text, so that 1.10 is not taken for 1.1.
        marks = (yaml.load(path.read_bytes(), yaml.BaseLoader) or {}) if path.exists() else {}
    except yaml.YAMLError as error:
        raise BookError(f"{name} is not valid YAML: {error}") from error
    found = {}
    for edition, rules in marks.items() if isinstance(marks, dict) else [("", None)]:
        listed = rules.replace(",", " ").split() if isinstance(rules, str) else rules
        if not (re.fullmatch(EDITION, edition) and isinstance(listed, list)):
            raise BookError(f"{name} should have lines such as “0.2.0: [a-rule, another-rule]”.")
        found[edition] = [slug(str(rule)) for rule in listed]
        if unknown := set(found[edition]) - known:
            raise BookError(f"{name} lists {min(unknown)!r}, which is not a rule.")
    return found


def _differing(book: Book, record: EditionRecord) -> dict[str, str | int]:
    """A record's figures that are not today's. A link from then needs each, so today's book must allow it."""
    then = {}
    for name, figure in record.figures.items():
        try:
            if name in book.options and book.options[name].read(figure) != book.options[name].default:
                then[name] = book.options[name].read(figure)
        except RuleError as error:
            had = f"Edition {record.edition} had {name}={figure}"
            raise LostFigureError(name, f"{had}, so its links need that to be allowed. {error}") from error
    return then


def with_editions(book: Book, docs_dir: Path) -> Book:
    """The same book, knowing of its earlier editions."""
    records = records_as_played(book, docs_dir)
    if records and book.is_older_than(records[-1].edition):
        raise BookError(
            f"The edition is {book.edition}, but {records[-1].edition} has been released. Raise it."
        )
    marks = _wording_only(docs_dir, {*book.rules, *(id for record in records for id in record.rules)})
    released, marked = [], {rule for rules in marks.values() for rule in rules}
    for record in records:
        due = [edition for edition in marks if numbers_of(edition) <= numbers_of(record.edition)]
        # The browser is given these, and a folder has thousands of headings.
        digests = {
            id: rule.digest for id, rule in record.rules.items() if id in marked or not top_of_page(id)
        }
        reworded = [rule for edition in due for rule in marks.pop(edition)]
        released.append(Edition(record.edition, _differing(book, record), digests, reworded))
    last = records[-1].figures if records else {}
    unreleased = {
        name: figure for name, figure in figures_of(book).items() if str(last.get(name)) != str(figure)
    }
    since = [rule for rules in marks.values() for rule in rules]
    return Book(book.contents._replace(editions=(released, unreleased, since)), games=book.games)
