"""Cast a spell."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Any

from macros.faerie.as_python import spell_program
from macros.faerie.draws import (
    CARD_RULES,
    VERBS,
    DrawWidget,
    draw_outcome,
    pricing_in,
    spell_cards_due,
    spell_chance,
    spell_result,
    table_entries,
)
from macros.kit import Choice, CountedOdds, Number, Switch, Text, spread
from rules_py.core import DEFAULT_RULES, DIFFICULTY, PACK, Rules
from rules_py.faerie import Verb, resolve_spell, spell_difficulty, spell_odds
from rules_py.faerie.draw import SKILL
from rules_py.faerie.magic import MAGIC_LEVEL, RESISTANCE, TABLE, TRIES, cards_for_spell, size_within


def _priced(column: str, rules: Rules) -> dict[str, str]:
    return {"": "—"} | {id: f"{entry.words} (+{rules[entry.adds]})" for id, entry in TABLE[column].items()}


def _column(column: str) -> Choice:
    return Choice(column.title(), _priced(column, DEFAULT_RULES))


class Spell(DrawWidget):
    heading = "Cast a spell"
    template = "faerie/spell.html"
    about = (
        "faerie-spell",
        "faerie-mishap",
        "faerie-spell-difficulty",
        "faerie-fitting",
        "faerie-magic",
        "faerie-wounds",
    )
    follows = (*CARD_RULES, *about[:-1], "faerie-helping", "faerie-again")

    skill = Number("Domain skill", SKILL, 3)
    magic_level = Number("Magic level", MAGIC_LEVEL, 2)
    difficulty = Number("Difficulty", DIFFICULTY, 7)
    verb = Choice("Verb", VERBS)
    size = _column("size")
    lasts = _column("lasts")
    reach = _column("reach")
    will = _column("will")
    resists = Number("A notable target’s highest skill", RESISTANCE, 0)
    tries = Number("Earlier tries", TRIES, 0)
    unfitting = Switch("Not faerie-like")
    caster = Text("Who casts the page’s example", shared=False)
    domain = Text("Its domain", shared=False)

    @classmethod
    def counted_odds(cls) -> list[CountedOdds]:
        return [_counted(11, None), _counted(10, 6)]

    def changed(self, name: str) -> None:
        if name in (*TABLE, "resists", "tries") and self.form.values[name]:
            self.size = self.size or next(iter(TABLE["size"]))
            self.form.forget_typing("difficulty")
        elif name in ("size", "difficulty"):
            self.size = ""

    def validate(self) -> None:
        super().validate()
        if not self.unfitting:
            self.refuse_cards_if_none_are_due(spell_cards_due(self.form.values, self.rules))

    def subject(self) -> str:
        return " ".join([self.verb, *table_entries(self.form.values).values()])

    def advance(self) -> None:
        # A difficulty comes from the whole table or from none of it.
        for column, entries in TABLE.items():
            self.form.set(column, self.size and (self.form.values[column] or next(iter(entries))))
        if self.will != "unwilling" and "resists" not in self.form.errors:
            self.resists = 0
        if not self.size and "tries" not in self.form.errors:
            self.tries = 0
        if self.size:
            self.form.values["difficulty"] = spell_difficulty(
                **pricing_in(self.form.values), rules=self.rules
            )

    def values_for_link(self) -> dict[str, Any]:
        return super().values_for_link() | ({"difficulty": Spell.difficulty.default} if self.size else {})

    def outcome(self) -> str:
        return draw_outcome(spell_result(self.form.values, self.rules))

    def in_words(self) -> str:
        result = spell_result(self.form.values, self.rules)
        ending = f"{'works' if result.success else 'fails'} with {result.total}"
        if self.unfitting:
            ending = "fails, for it is not faerie-like"
        elif result.mishap:
            ending += f", mishap {result.mishap.verb.title()} {result.mishap.strength}"
        if self.caster and self.shown_title == self.setup.get("title"):
            return f"{self.caster}, {self.verb.title()} {self.domain} {self.difficulty}: {ending}"
        return self.after_title(f"{self.verb.title()} {self.difficulty}: {ending}")

    def as_python(self) -> str:
        return spell_program(self)

    def view(self) -> dict[str, Any]:
        values = self.form.values
        result, chance = spell_result(values, self.rules), partial(spell_chance, values, self.rules)
        return {
            "result": result,
            "due": spell_cards_due(values, self.rules),
            "with_panache": spell_chance(values | {"spared": True}, self.rules, self.difficulty),
            "columns": {column: _priced(column, self.rules) for column in TABLE},
            "entries": [self.rules[TABLE[column][id].adds] for column, id in table_entries(values).items()],
            "resisted": self.size and spell_difficulty(**pricing_in(values | {"tries": 0}), rules=self.rules),
            "mishap_size": result.mishap and size_within(result.mishap.strength, self.rules, self.size),
            "odds": chance(self.difficulty),
            "spread": spread(chance, self.difficulty, result.total),
        }


def _counted(difficulty: int, cap: int | None) -> CountedOdds:
    def results(rules: Rules) -> Iterator[bool]:
        hands = combinations(PACK, cards_for_spell(1, 1))
        return (resolve_spell(hand, Verb.CHANGE, difficulty, cap, rules).success for hand in hands)

    return CountedOdds("A spell", lambda rules: {True: spell_odds(1, 1, difficulty, cap, rules)}, results)
