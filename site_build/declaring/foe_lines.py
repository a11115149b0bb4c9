"""Telling a foe's stat line, and a paragraph about one of its attacks, from the prose around them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from rules_py.core import Weapon
from rules_py.declared.stat_lines import LONGEST_NAME, StatReader, Stats, parts_of, whole_number
from site_build.declaring.book_words import with_latin_signs
from site_build.declaring.lines import Line

_LEAD = re.compile(r"((?:[^\s.:]+ ){0,3}[^\s.:]+?)\s*(?:[:(\[]|\s[-–—])\s*")
_OTHER_FIGURES = re.compile(r"(?:[^,;·•|.]{1,60}[,;·•|])*[^,;·•|.]{0,30}[0-9][^,;·•|.]{0,30}[,;·•|]")
_LONGEST = 2000


class StatLine(NamedTuple):
    """One that `follows_prose` is the foe's own only if the foe has no other."""

    stats: Stats
    name: str = ""
    follows_prose: bool = False


def stat_line_in(line: Line, reader: StatReader, needed: Collection[str]) -> StatLine | None:
    """Prose that only mentions a figure has none."""
    text = with_latin_signs(line.text[:_LONGEST])
    parts = parts_of(text)
    if line.is_a_name or not parts:
        return None
    if reader.figures_in(parts[0]) or reader.name_of(line.bold or parts[0].partition(":")[0]):
        return StatLine(reader.read(text))
    if len(parts[0].split()) <= 2 and reader.read(parts[0]).fault and (stats := reader.read(text)).figures:
        return StatLine(stats)
    if not (first := reader.figure.search(text)):
        return None
    before, rest = text[: first.start()].strip(), text[first.start() :]
    stats = reader.read(rest.rpartition({"(": ")", "[": "]"}.get(before[-1:], "\0"))[0] or rest)
    is_whole = stats.figures.keys() >= set(needed) and len(stats.figures) + len(stats.weapons) > 1
    is_a_list_of_bonuses = before.endswith(",") and re.search("[-+−]", first[0])
    if not is_whole and not is_a_list_of_bonuses and _OTHER_FIGURES.fullmatch(before):
        return StatLine(reader.read(text))  # it begins with figures that the game does not use
    if not is_whole and not (stats.fault and len(stats.figures) > 1):
        return None
    if line.bold and len(before) < len(line.bold) + 4:
        return StatLine(stats, line.bold[:LONGEST_NAME])
    if lead := _LEAD.fullmatch(before + " "):
        return StatLine(stats, lead[1][:LONGEST_NAME])
    if _OTHER_FIGURES.fullmatch(before):
        return StatLine(reader.read(text), lead[1] if (lead := re.match(r"([^0-9:]+):\s*\D", before)) else "")
    return StatLine(stats, line.bold[:LONGEST_NAME], follows_prose=True) if before[-1] in ".:!([" else None


def _added(first: str, second: str | None) -> str:
    """Like dice are counted together, since d6+d6 may mean something else in this book."""
    if not second:
        return first
    dice = [re.fullmatch(r"([0-9]*)([^\W\d][0-9]+)", each) for each in (first, second)]
    if not (dice[0] and dice[1]):
        return f"{first}+{second}"
    counts = [int(dice[0][1] or 1), int(dice[1][1] or 1)]
    if dice[0][2][1:] == dice[1][2][1:]:
        return f"{sum(counts)}{dice[0][2]}"
    return f"{counts[0]}{dice[0][2]}+{counts[1]}{dice[1][2]}"


def attack_in(line: Line, reader: StatReader) -> Weapon | None:
    """As in `**Bite.** +4 to hit. Hit: 5 (1d6+2) piercing damage plus 3 (1d6) fire damage.`"""
    if not line.bold:
        return None
    text, words, signed = line.text[:_LONGEST], reader.words, "([-+−][0-9]{1,2})"
    bonus = re.search(
        rf"(?<![\w)]){signed}\s+(?:{words['to_hit']}|{words['against']})|{words['attack_roll']}:\s*{signed}\b",
        text,
    )
    *lead, rest = re.split(
        rf"\b{words['hit']}:\s*", text[max(len(line.bold), bonus.end() if bonus else 0) :], maxsplit=1
    )
    # The kind of damage may come before that word, after it, or be joined to it.
    kind = r"(?: [^\W\d]+){0,2}?"
    damage = rf"(?:[0-9]+ \()?({reader.dice.pattern}|[0-9]+)\)?{kind} [^\W\d]*?{words['damage']}"
    aside = r"(?:\([^()]*\)[ .:;—-]*)?"
    found = re.match(
        rf"(?i)[ .:;—-]*{aside * (not lead)}{damage}(?:{kind},? {words['plus']} {damage})?", rest
    )
    if not found or (not bonus and re.search(rf"\b(?:{words['hit']}|{words['miss']})", line.bold)):
        return None
    name = re.split(r"\s[-+−][0-9]", line.bold)[0][:LONGEST_NAME]
    dice = _added(*found.groups())
    against = bonus and re.search(rf"\b{words['against']}\s+\w+", text[bonus.start() : bonus.end() + 20])
    to_hit = whole_number(bonus[1] or bonus[2]) if bonus else None
    return Weapon(name, reader.standard(dice), notes=against[0] if against else "", bonus=to_hit, dice=dice)
