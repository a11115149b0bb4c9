"""Bringing foes to the table, from the book, a form or a link, and sending them away."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, count
from typing import Any

from macros.features.table.entries import Entry, Member, new_id
from macros.features.table.game_table import GameTable
from macros.features.table.open_log import LogPart
from macros.kit import Choice, Input, Number, NumberOrBlank, Text, say
from macros.kit.for_features import LINE
from rules_py.core import (
    Character,
    ChoiceField,
    Field,
    NumberField,
    Phrase,
    RuleError,
    TextField,
    json_files,
    listed,
    name_key,
)

MOST_FOES = 30
_MOST_WITHOUT_SEARCH = 30  # of the book's foes
_MOST_FOUND = 8


def form_fields(game: str, table: type[GameTable[Any]]) -> dict[str, tuple[str, Field[Any]]]:
    """For each input of the form that makes a foe, the field that it fills in and its declaration."""
    fields = table.foe_class.fields() if table.foe_class else {}
    return {
        f"new_foe_{game}_{name}": (name, fields[name])
        for name in dict.fromkeys(("name", *(table.foe_form or fields)))
        if isinstance(fields.get(name), TextField | NumberField | ChoiceField)
    }


def _input_for(field: Field[Any]) -> Input[Any]:
    if isinstance(field, NumberField) and field.default is None:
        return NumberOrBlank(field.label, field.limit, shared=False)
    if isinstance(field, NumberField):
        return Number(field.label, field.limit, field.default, shared=False)
    if isinstance(field, ChoiceField):
        return Choice(field.label, {**({"": "—"} if field.optional else {}), **field.choices}, shared=False)
    return Text(field.label, shared=False)


def foe_inputs(game: str, table: type[GameTable[Any]]) -> dict[str, Input[Any]]:
    inputs = {name: _input_for(field) for name, (_, field) in form_fields(game, table).items()}
    if table.foes:
        names = {id: foe.name for id, foe in table.foes.items()}
        inputs[f"book_foe_{game}"] = Choice(Phrase("From the book"), names, shared=False)
    if len(table.foes) > _MOST_WITHOUT_SEARCH:
        inputs[f"find_foe_{game}"] = Text(Phrase("Find a foe by name"), shared=False)
    return inputs


def _unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _are_alike(foe: Character, other: Character) -> bool:
    return replace(foe, name=_unnumbered(foe.name)) == replace(other, name=_unnumbered(other.name))


def _plain(text: str) -> str:
    """Without its case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(each for each in letters if each.isalnum() or each.isspace())


def own_name(name: str, others: Iterable[str]) -> str:
    """That name, numbered if one of the others has it, so that the log can tell them apart."""
    taken = set(map(name_key, others))
    numbered = (f"{_unnumbered(name)[: LINE - 4]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in taken)


def new_foe(foe: Character, members: Mapping[str, Member[Any]]) -> Member[Any]:
    """That foe as a member, with a name and an id that none of these has."""
    foe = replace(foe, name=own_name(foe.name, (each.name for each in members.values())))
    return Member(new_id(foe, members), foe, is_foe=True)


class Foes(LogPart):
    @property
    def seated(self) -> list[Member[Any]]:
        return self.open_log.log.party().foes

    def _make_room_for(self, more: int) -> None:
        if more and len(self.seated) + more > MOST_FOES:
            raise RuleError(say("The table has room for {most} foes. Dismiss some first.", most=MOST_FOES))

    def _seat(self, arrival: Member[Any]) -> Member[Any]:
        self._make_room_for(1)
        open_log = self.open_log
        member = new_foe(arrival.character, open_log.members)._replace(set_figures=arrival.set_figures)
        open_log.record(member.joining(say("Enter {name}.", meaning="a foe arrives", name=member.name)))
        return member

    def _seat_and_show(self, foe: Character) -> None:
        self.open_log.picked = self._seat(Member("", foe)).id
        self.visit.effects.reveal = "picked"

    def arrive(self, arrivals: list[Member[Any]]) -> str:
        """Seat those of a link who are not here already. It says what was done."""
        free, here, new = self.seated, [], []
        for arrival in arrivals:
            alike = [each for each in free if _are_alike(each.character, arrival.character)]
            if alike:
                there = min(alike, key=lambda each: (each.name != arrival.name, each.id))
                free.remove(there)
                here.append((there, arrival.set_figures))
            else:
                new.append(arrival)
        self._make_room_for(len(new))
        for there, figures in here:
            if not figures.items() <= there.figures(self.rules).items():
                said, game = say("{name} now stands as in the link.", name=there.name), self.open_log.game
                self.open_log.record(Entry(game, said, there.id, sets={there.id: figures}))
        seated, found = [self._seat(each) for each in new], [each for each, _ in here]
        self.open_log.picked = next((each.id for each in (*seated, *found)), self.open_log.picked)
        new_names, old_names = (
            group and listed((each.name for each in group), "and") for group in (seated, found)
        )
        done = say("Seated {names}.", names=new_names) if seated else ""
        again = say("Here already: {names}. For one more, tap “Another”.", names=old_names) if found else ""
        return f"{done} {again}".strip()

    def found(self) -> dict[str, str]:
        """The best of the book's foes whose names have every word that is typed, by id."""
        typed = _plain(self.form.values.get(f"find_foe_{self.open_log.game}", "")).split()
        foes = self.open_log.game_table().foes if typed else {}
        ranked = sorted(
            (not name.startswith(typed[0]), f" {typed[0]}" not in f" {name}", len(name), id)
            for id, name in ((id, _plain(foe.name)) for id, foe in foes.items())
            if all(word in name for word in typed)
        )
        return {id: foes[id].name for *_, id in ranked[:_MOST_FOUND]}

    def on_seat_foe(self, _: str) -> None:
        chosen = self.form.values.get(f"book_foe_{self.open_log.game}", "")
        if foe := self.open_log.game_table().foes.get(chosen):
            self._seat_and_show(foe)

    def on_seat_found(self, id: str) -> None:
        """With no id, as from the Enter key, it is the first that is found."""
        if foe := self.open_log.game_table().foes.get(id or next(iter(self.found()), "")):
            self._seat_and_show(foe)
            self.form.set(f"find_foe_{self.open_log.game}", "")

    def page_of(self, member: Member[Any]) -> str:
        """The address of a foe's entry in the book, from the front page, if it has one."""
        table, names = self.open_log.game_table(), (member.name, _unnumbered(member.name))
        pages = (
            table.foe_pages[id] for name in names for id in table.foe_pages if table.foes[id].name == name
        )
        return next(pages, "") if member.is_foe else ""

    def on_make_foe(self, _: str) -> None:
        table = type(self.open_log.game_table())
        if not table.foe_class:
            return
        fields = form_fields(self.open_log.game, table)
        self.form.refuse_errors(*fields)
        given = {name: self.form.values[input] for input, (name, _) in fields.items()}
        if not json_files.line(given["name"], say("The name")):
            raise RuleError(say("Give the foe a name first."))
        # As it will be read back, so that nothing is seated that cannot be.
        file = json_files.parse(table.foe_class(**given).to_json())
        self._seat_and_show(table.foe_class.from_file(file))
        self.form.set(next(iter(fields)), "")

    def on_another(self, id: str) -> None:
        if (member := self.open_log.member(id)).is_foe:
            self._seat_and_show(member.character)

    def on_dismiss(self, id: str) -> None:
        """With no id, all of them."""
        for each in self.seated:
            if id in ("", each.id):
                self.open_log.record(each.leaving())
