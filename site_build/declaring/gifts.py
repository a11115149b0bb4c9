"""What each row of a field gives a new character: entries for a list, and amounts for numbers."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rules_py.core import RuleError, name_key, quoted
from rules_py.declared import did_you_mean
from rules_py.declared.sheet_names import as_name
from site_build.declaring.field_rows import FieldRow, FieldRows
from site_build.declaring.fields import Fields
from site_build.declaring.row_things import RowThings, giving_sentences, named_after

_AMOUNT = r"(?P<sign>[-+−]?)(?P<amount>[0-9]*[^\W\d][0-9]+|[0-9]+) ?(?P<label>[^\W\d]+(?: [^\W\d]+){0,2}?)"
_WHOLE_AMOUNT = re.compile(_AMOUNT)
_MENTIONED = re.compile(rf"(?<![\w+])(?=\+){_AMOUNT}\b")

Amounts = dict[str, str | int]


def read_gifts(fields: Fields) -> None:
    """Only a field that a list `starts` with is read, and what its `gives` says of a row comes first."""
    for name, tables in fields.rows.items():
        into = fields.data[name]["settings"].get("into", "")
        if not into and "gives" not in fields.given[name]:
            continue
        stated = dict(_stated(fields, name, into))
        things = RowThings(fields.entries[into]) if into else None
        for case, table in tables.items():
            gives, adds = things.given_by(table) if things else [[] for _ in table.rows], list[Amounts]()
            for place, row in enumerate(table.rows):
                if (case, place) in stated:
                    gives[place], amounts = stated[case, place]
                else:
                    amounts = _gained_in(fields, row) if things else {}
                    if things and (missed := _missed_in(fields, things, row, gives[place], amounts)):
                        fields.warn(name, _doubt(row, case, missed))
                adds.append(amounts)
            if into:
                gives = _in_place_of_pointer(
                    fields.settings_of(into, case), table, gives, fields.reader.words["see"]
                )
            # A choice has each name once.
            is_choice = fields.data[name]["kind"] == "choice"
            places = {row.name if is_choice else at: at for at, row in enumerate(table.rows)}.values()
            for key, each in (("gives", gives), ("adds", adds)):
                if any(each):
                    fields.settings(name, case)[key] = [each[at] for at in places]
    _leave_out_numbers(fields)


def _doubt(row: FieldRow, case: str, missed: str) -> str:
    words = " ".join(row.words.split()[:5]).rstrip(".,:")
    return (
        f"The row {quoted(words)}{f' of {case}' * bool(case)} has {quoted(missed)}, which is not put on the "
        "sheet. Say under `gives` what the row gives, or [] for nothing."
    )


def _amount(fields: Fields, found: re.Match[str] | None) -> Amounts:
    """That of a number field, if the words are one."""
    name = fields.reader.name_of(found["label"]) if found else ""
    if not found or fields.data.get(name, {}).get("kind") != "number":
        return {}
    amount, is_less = fields.reader.amount_in(found["amount"]), found["sign"] in ("-", "−")
    if isinstance(amount, int):
        return {name: -amount if is_less else amount}
    return {name: amount} if amount and not is_less else {}


def _gained_in(fields: Fields, row: FieldRow) -> Amounts:
    """As in `Start with +d4 Grit`. What is gained only at some times is no part of the sheet."""
    words = fields.reader.words
    gained = rf"(?:^ |\b{words['extra']} |(?<![\w(])(?=\+)){_AMOUNT}(?=$|,| {words['and']})"
    sentences = (re.sub(r"\([^()]*\)", "", each) for each in giving_sentences(row.words, fields.reader))
    found = (
        it
        for each in sentences
        if not re.search(rf"\b{words['if']}", each)
        for it in re.finditer(gained, each)
    )
    return {name: amount for each in found for name, amount in _amount(fields, each).items()}


def _missed_in(fields: Fields, things: RowThings, row: FieldRow, gives: list[str], adds: Amounts) -> str:
    """Words of the row that could change a figure, and that nothing on the sheet has."""
    amounts = (it[0] for it in _MENTIONED.finditer(row.words) if _amount(fields, it).keys() - adds.keys())
    return next(amounts, "") or things.missed_in(row, gives)


def _stated(
    fields: Fields, name: str, into: str
) -> Iterator[tuple[tuple[str, int], tuple[list[str], Amounts]]]:
    """What the file says that rows give. The words of one row come before the name of a whole table."""
    rows = {(case, at): row for case, table in fields.rows[name].items() for at, row in enumerate(table.rows)}
    cases = {as_name(case): case for case in fields.rows[name] if case}
    given: Mapping[str, Any] = fields.given[name].get("gives", {})
    for words in sorted(given, key=lambda each: as_name(each) not in cases):
        with fields.file.errors_at("character", "fields", name, "gives", words):
            case = cases.get(as_name(words))
            for key in [each for each in rows if each[0] == case] or [_row_with(words, rows)]:
                written = [given[words]] if isinstance(given[words], str) else given[words]
                entries, amounts = list[str](), Amounts()
                for each in written:
                    amount = _amount(fields, found := _WHOLE_AMOUNT.fullmatch(each.strip()))
                    if found and found["sign"] and not amount:
                        numbers = [it["label"] for it in fields.data.values() if it["kind"] == "number"]
                        advice = did_you_mean(found["label"], numbers)
                        raise RuleError(f"{quoted(each)} cannot be added to any number field.{advice}")
                    is_own = name_key(each) == "name"
                    if not amount and not into:
                        raise RuleError(
                            f'For {quoted(each)} to go on a list, put "{{{name}}}" in its `starts`.'
                        )
                    amounts |= amount
                    entries += (
                        [] if amount else [RowThings(fields.entries[into]).own(rows[key]) if is_own else each]
                    )
                yield key, (entries, amounts)


def _row_with(words: str, rows: Mapping[tuple[str, int], FieldRow]) -> tuple[str, int]:
    def plain(text: str) -> str:
        return f"_{as_name(text.replace('(', ' '))}_"

    found = [key for key, row in rows.items() if plain(words) == plain(row.lead)]
    found = found or [key for key, row in rows.items() if plain(words) in plain(row.words)]
    if not found:
        names = (row.lead for row in rows.values() if len(row.lead) < 60)
        raise RuleError(f"No row has the words {quoted(words)}.{did_you_mean(words, names)}")
    if found[1:]:
        raise RuleError(f"{len(found)} rows have the words {quoted(words)}. Give some that only one has.")
    return found[0]


def _in_place_of_pointer(
    settings: dict[str, Any], table: FieldRows, gives: list[list[str]], see: str
) -> list[list[str]]:
    """`Bow (see table)` is the same thing as the row of the table that asks about the bow."""
    for start in settings.get("starts", ()):
        found = re.fullmatch(rf"(.+?) \({see}[^()]*\)", start) if isinstance(start, str) else None
        is_about_it = found and f"_{as_name(found[1])}_" in f"_{as_name(table.title)}_"
        if found and is_about_it and all(len(each) == 1 for each in gives):
            settings["starts"].remove(start)
            return [[named_after(found[1], each[0])] for each in gives]
    return gives


def _leave_out_numbers(fields: Fields) -> None:
    """A list does not start with `3d6 Coins` if a field of that label is rolled on those dice."""

    def is_a_field(start: object, case: str) -> bool:
        amounts = _amount(fields, _WHOLE_AMOUNT.fullmatch(start)) if isinstance(start, str) else {}
        own = (
            (amount, fields.data[to]["settings"] | fields.settings_of(to, case))
            for to, amount in amounts.items()
        )
        return any(amount in (settings.get("roll"), settings.get("start")) for amount, settings in own)

    for name in fields.entries:
        for case in ("", *fields.data[name].get("cases", ())):
            if "starts" in (settings := fields.settings_of(name, case)):
                settings["starts"] = [each for each in settings["starts"] if not is_a_field(each, case)]
