"""Reading figures and weapons from a book's own words, such as `4 HP, 1 Armour, dagger (d6) or sling (d6)`.

A wrong figure is worse than none, so only a part that is wholly a figure or a weapon is read.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rules_py.core import RuleError, Weapon, name_key, parse_notation, quoted
from rules_py.declared.joined_dice import count_joined, keeping_one

_WHOLE = r"(?![-–/.,+×]?[^\W\d]?[0-9])"
_BRACKETS = r"(?:\s*(?:\([^()]*\)|\[[^\[\]]*\]))*"
_PARTS = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|(?<!\w)(?:[0-9]+,)+[0-9]|\.(?!\s|$)|[^,;·•|.])+")
_BONUS = re.compile(r"(?<![\w)])[-+−][0-9]{1,2}(?!\w)")
_FIGURE_WITH_BRACKETS = re.compile(r"\w+:? [0-9][^\s(]* ?\(")
_ENDINGS = {"our": "or", "or": "our", "ence": "ense", "ense": "ence"}
LONGEST_NAME = 60


class Stats(NamedTuple):
    """What a stat line gives. `notes` are its other parts, and `fault` says what could not be read."""

    figures: dict[str, int]
    weapons: list[Weapon]
    notes: list[str]
    fault: str = ""


def parts_of(line: str) -> list[str]:
    """What stands between its commas and full stops, but for those in brackets."""
    return [part for each in _PARTS.findall(line) if (part := each.strip())]


def whole_number(typed: str) -> int:
    return int(re.sub(r"[^-\d]", "", typed.replace("−", "-")))


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words, however it is typed."""
    escaped = (re.escape(each) for each in sorted(words, key=len, reverse=True))
    return re.sub("['’]", "['’]", re.sub(r"\\?\s", r"\\s+", f"(?i:{'|'.join(escaped) or '(?!)'})"))


def _spelt_otherwise(words: str) -> str:
    """A book may have `Armor` where its `game.yml` has `armour`, or the other way about."""
    return re.sub(rf"(?<=\w{{3}})(?:{'|'.join(_ENDINGS)})\b", lambda found: _ENDINGS[found[0]], words)


class StatReader:
    """`labels` gives the words by which the book calls each figure. `dialect` is how it writes dice.

    `words` has the lists by which its language is read, and `self.words` a pattern for each.
    `worths` has, for a figure that the book gives in words, the number that each stands for.
    """

    def __init__(
        self,
        labels: Mapping[str, Sequence[str]],
        words: Mapping[str, Sequence[str]],
        dialect: Mapping[str, Any] | None = None,
        worths: Mapping[str, Mapping[str, int]] = {},
    ) -> None:
        self._labels, self.lists = labels, words
        self.words = {name: _any_of(each) + r"(?!(?<=\w)[^\W\d])" for name, each in words.items()}
        self.number = rf"[-+−]?(?:[0-9]{{1,3}}(?:{_any_of(words['thousands'])}[0-9]{{3}})+|[0-9]{{1,6}})"
        self._worth = {(name, name_key(it)): worth[it] for name, worth in worths.items() for it in worth}
        in_words = _any_of(it for worth in worths.values() for it in worth)
        own = {name_key(each): name for name, called in labels.items() for each in called}
        self._names = {_spelt_otherwise(each): name for each, name in own.items()} | own
        # A key has ss for ß.
        label = _any_of([*self._names, *(each for called in labels.values() for each in called)])
        self.figure = re.compile(
            rf"(?<![\w/+–-])(?:(?P<before>{label})\.?\s*[:=]?\s*(?P<second>{self.number}|{in_words}\b){_WHOLE}"
            rf"|(?<![0-9][.,])(?P<first>{self.number})\s*(?P<after>{label})(?!\w))(?P<more>{_BRACKETS})\s*"
        )
        self._label = re.compile(rf"(?<![^\W\d]){label}(?![^\W\d])")
        self._plus, letters = (dialect or {}).get("plus", ""), (dialect or {}).get("letters", "d")
        self._letter = re.compile(rf"(?i)[{letters}]")
        die = rf"[0-9]*[{letters}][0-9]+"
        more = rf"\s*[-+−]\s*(?:{die}|[0-9]+)|\s*–\s*[0-9]+(?!\s*\w)"  # a dash before words is no minus
        self.dice = re.compile(rf"(?<![\w+]){die}(?:{more})*(?![\w×*+−-])", re.I)

    def name_of(self, label: str) -> str:
        """The figure that has that label, or nothing."""
        return self._names.get(name_key(label.strip(" :.")), "")

    def shortest(self, name: str) -> str:
        """The shortest of the words for that figure, or its last if they are as long."""
        return min(reversed(self._labels[name]), key=len)

    def amount_in(self, words: str) -> int | str | None:
        """The whole number, or the dice in standard notation, with which the words begin."""
        words = re.sub(r"(?i)(?<=[0-9])\s*[×x*]\s*(?=[0-9])", " × ", re.sub("^–", "-", words))
        if dice := self.dice.match(words):
            times = re.match(rf" × ({self.number})", words[dice.end() :])
            return self.standard(dice[0] + (f"×{whole_number(times[1])}" if times else ""))
        return whole_number(found[0]) if (found := re.match(self.number + _WHOLE, words)) else None

    def labels_in(self, text: str) -> list[str]:
        return [self.name_of(each[0]) for each in self._label.finditer(text)]

    def read(self, line: str) -> Stats:
        figures: dict[str, int] = {}
        weapons: list[Weapon] = []
        notes, faults = [], []
        for part in parts_of(line):
            own = self.figures_in(part)
            if not own and _FIGURE_WITH_BRACKETS.match(part):  # as in "HD 1 (4hp)"
                own = self.figures_of_entry(part)
            figures = own | figures
            if is_in_words := any(name in own for name, _ in self._worth):  # the card shows the word too
                inside = re.sub(r"^[^(]*\(|\)[^)]*$", "", part) if "(" in part else ""
                figures = {
                    name: it for each in parts_of(inside) for name, it in self.figures_in(each).items()
                } | figures
            try:
                attacks = [] if own else list(self._weapons_in(part))
            except RuleError as error:
                faults.append(str(error))
                continue
            weapons += attacks
            if is_in_words or not (own or attacks):
                notes.append(part)
        for part in notes:
            is_short = len(part.partition("(")[0].split()) <= 4
            if is_short and re.search("[0-9:]", part) and set(self.labels_in(part)) - figures.keys():
                faults.append(f"{quoted(part)} is not one whole number.")
        return Stats(figures, weapons, notes, next(iter(faults), ""))

    def figures_in(self, part: str) -> dict[str, int]:
        """Those with which a part begins. Words may follow `AC 13`, but `6 HP a round` is no figure."""
        found: dict[str, int] = {}
        place = 0
        while it := self.figure.match(part, place):
            place = it.end()
            if it["after"] and part[place:] and not self.figure.match(part, place):
                break
            name = self.name_of(it["before"] or it["after"])
            if re.fullmatch(self.number, figure := it["second"] or it["first"]):
                found.setdefault(name, whole_number(figure))
            elif (name, name_key(figure)) in self._worth:
                found.setdefault(name, self._worth[name, name_key(figure)])
        return found

    def figures_of_entry(self, entry: str) -> dict[str, int]:
        """Those in the brackets of an entry, such as `Helmet (+1 Armour)`."""
        inside = (part for each in re.findall(r"\(([^()]*)\)", entry) for part in parts_of(each))
        return {name: figure for part in inside for name, figure in self.figures_in(part).items()}

    def standard(self, dice: str) -> str:
        """The dice in standard notation. A `RuleError` says why they cannot be thrown."""
        written = self._letter.sub("d", "".join(dice.split())).replace("−", "-").replace("–", "-")
        terms = [each.removeprefix("+") for each in re.split("(?=[-+×])", written)]
        if (joined := count_joined(terms)) and not self._plus:
            raise RuleError(f"`game.yml` does not say what {dice} comes to. Give `plus` under `dice`.")
        if joined and self._plus != "sum":
            written = keeping_one(terms[:joined], self._plus) + written[len("+".join(terms[:joined])) :]
        return str(parse_notation(written))

    def written(self, weapon: Weapon) -> str:
        name = re.sub(r"[();]", "", weapon.name) + ("" if weapon.bonus is None else f" {weapon.bonus:+}")
        damage = f"{weapon.dice} {self.lists['damage'][0]}" if weapon.dice.isdecimal() else weapon.dice
        return f"{name} ({', '.join(filter(None, (damage, weapon.notes)))})".strip()

    def weapons_among(self, entries: Iterable[str]) -> list[Weapon]:
        """The entries that are weapons. One whose dice cannot be thrown is not."""
        weapons: list[Weapon] = []
        for entry in entries:
            with suppress(RuleError):
                weapons += filter(None, [self._weapon_in(entry)])
        return weapons

    def weapons_listed(self, text: str) -> list[Weapon]:
        """Those that `written` gave and semicolons join, or those that a game master has typed."""
        weapons = self.weapons_among(pieces := text.split(";"))
        if len(weapons) == len(pieces) == text.count("("):
            return weapons
        return [
            it for each in parts_of(text) for it in self.read(f"{self.lists['attack'][0]}: {each}").weapons
        ]

    def _weapon_in(self, entry: str) -> Weapon | None:
        """`Axe (d8, bulky)`, `Axe +2 d8` and `Axe (3 damage)` are weapons, and `Salve (heals d4)` is not."""
        name, _, inside = entry.partition("(")
        parts, damage = parts_of(inside.rpartition(")")[0]), self.words["damage"]
        for part in parts:
            amount, others = re.sub(rf"^{damage}\s*:?\s*", "", part), [each for each in parts if each != part]
            if (dice := self.dice.match(amount)) and self._is_damage(amount[dice.end() :]):
                return self._weapon(name, dice[0], others)
            if flat := re.fullmatch(rf"([0-9]{{1,4}})(?:\s|-){damage}|{damage}\s*:?\s*([0-9]{{1,4}})", part):
                return self._weapon(name, flat[1] or flat[2], others)
        dice = self.dice.search(name)
        if dice and dice.start() and not re.sub(rf"{damage}|\W", "", name[dice.end() :]):
            return self._weapon(name[: dice.start()], dice[0], parts)
        return None

    def _weapons_in(self, part: str) -> Iterator[Weapon]:
        """The attacks in one part of a stat line, in which the dice may also come first: `d6 sword`."""
        attack, damage, either, both = (self.words[each] for each in ("attack", "damage", "or", "and"))
        heading = re.match(rf"(?:{attack}|{damage})\b\s*:?\s*", part)
        joint = rf"(?:^|(?<=\))\s+|\s+(?={either}\s+[0-9]*[^\W\d][0-9]))(?:{either}|{both}|&|/)\s+"
        for each in filter(None, re.split(joint, part[heading.end() :] if heading else part)):
            dice = self.dice.match(each)
            if dice and heading:
                yield self._weapon(each[dice.end() :].partition("(")[0].strip(), dice[0], [])
            elif (heading or "(" in each) and not self.figure.match(each) and (it := self._weapon_in(each)):
                is_a_figure = re.search(r"[0-9]$|:", it.name)  # such as "HD 2 (2d8)"
                if not is_a_figure or heading:
                    yield it if re.search(r"[^\W\d]", it.name) else it._replace(name="")

    def _is_damage(self, after: str) -> bool:
        """What follows the dice may name a kind of damage, but no figure, and no other thing to count."""
        return (
            len(re.sub(self.words["damage"], "_", after).split()) <= 2
            and not re.search(rf"^\s*[-+×*]|^\s*[^/]*[0-9]|\b{self.words['counted']}", after)
            and not self._label.search(after)
        )

    def _weapon(self, name: str, dice: str, parts: list[str]) -> Weapon:
        to_hit = [
            each for each in parts if re.fullmatch(rf"{_BONUS.pattern}\s*(?:{self.words['to_hit']})?", each)
        ]
        found = _BONUS.search(" ".join((name, *to_hit)))
        name = " ".join(_BONUS.sub("", name).split()).strip(" :,-–—")[:LONGEST_NAME]
        notes = ", ".join(each for each in parts if each not in to_hit)
        return Weapon(
            name, self.standard(dice), notes=notes, bonus=whole_number(found[0]) if found else None, dice=dice
        )
