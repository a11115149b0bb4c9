"""Rolling or choosing one of the open character's fields, swapping two scores, and showing the dice."""

from typing import Generic, NamedTuple

from macros.features.builder.open_character import OpenCharacter
from macros.features.builder.shelf import Who
from macros.kit import Fleeting, Part, say
from macros.kit.for_features import shortened
from rules_py.core import (
    Chance,
    ScoreGroup,
    TextField,
    Throw,
    choose,
    in_figures,
    listed,
    printed_dice,
    roll_field,
    swap_scores,
)


class ShownThrow(NamedTuple):
    notation: str
    total: int
    throws: list[Throw]


def _signed(amount: int) -> str:
    return "+" * (amount >= 0) + in_figures(amount)


class FieldRolls(Part, Generic[Who]):
    to_swap = Fleeting("")  # the first of two scores, until the second is pressed

    def __init__(self, character: OpenCharacter[Who]) -> None:
        super().__init__(character)
        self._character = character
        character.when_opened.append(lambda: setattr(self, "to_swap", ""))

    def on_roll_field(self, name: str) -> None:
        """Undo comes into view if the roll has replaced anything."""
        who = self._character.who
        if not (field := who.own_fields.get(name)):
            return
        said = say("Rolled “{field}”.", field=field.label)
        self.visit.name_step(said, quietly=True)
        rolled = roll_field(who, name, Chance(self.visit.entropy))
        self._character.save_with_followers(rolled, name, "" if getattr(who, name) == field.default else said)

    def on_choose_row(self, pair: str) -> None:
        name, _, place = pair.partition("=")
        who = self._character.who
        if isinstance(field := who.own_fields.get(name), TextField):
            for row in field.suggestions[int(place) : int(place) + 1]:
                said = say("Chose a row for “{field}”.", field=field.label)
                chosen = choose(who, name, row, Chance(self.visit.entropy))
                self._character.save_with_followers(chosen, name, said)

    def on_swap_back(self, name: str) -> None:
        if (roll := self._character.who.field_rolls.get(name)) and roll.swapped:
            self.to_swap = name
            self.on_swap_scores(roll.swapped)

    def on_swap_scores(self, name: str) -> None:
        who, first, self.to_swap = self._character.who, self.to_swap, ""
        if first == name:
            return
        if not any(group.may_swap and {first, name} <= {*group.fields} for group in who.score_groups):
            self.to_swap = name
            return
        labels = {"first": who.own_fields[first].label, "second": who.own_fields[name].label}
        self._character.save(swap_scores(who, first, name), say("Swapped {first} and {second}.", **labels))
        self.form.forget_typing(first, name)

    def thrown(self, name: str) -> list[ShownThrow]:
        roll = self._character.who.field_rolls.get(name)
        return (
            [ShownThrow(printed_dice(each.notation), *each.replayed()) for each in roll.throws]
            if roll
            else []
        )

    def dice_thrown(self, name: str) -> int:
        return sum(len(throw.faces) for each in self.thrown(name) for throw in each.throws)

    def changed_from(self, name: str) -> str:
        """The row that the dice gave, if the player has since written something else."""
        who = self._character.who
        gave = who.field_rolls[name].gave if name in who.field_rolls else ""
        return shortened(gave) if isinstance(gave, str) and gave != getattr(who, name) else ""

    def given(self, name: str) -> str:
        """What a row gave, or what rows added to a number, so that the player can check it by the words."""
        who = self._character.who
        if added := who.added_by_rows(name):
            return " ".join(
                say(
                    "It includes {amount} from “{field}”.",
                    amount=_signed(amount),
                    field=who.own_fields[by].label,
                )
                for by, amount in added.items()
            )
        field, roll = who.own_fields[name], who.field_rolls.get(name)
        if not (roll and isinstance(field, TextField) and (field.into or roll.added)):
            return ""
        figures = (
            f"{_signed(it)} {who.own_fields[to].label}" for to, it in roll.added if to in who.own_fields
        )
        if not (things := [*roll.brought, *figures]):
            return say("This put nothing on the sheet.")
        return say("Added to the sheet: {things}.", things=listed(things, "and"))

    def groups_ending_at(self, name: str) -> list[ScoreGroup]:
        """Those whose controls follow that field."""
        who = self._character.who
        return [each for each in who.score_groups if max(each.fields, key=[*who.own_fields].index) == name]

    def points_left(self, group: ScoreGroup) -> int:
        return (group.points or 0) - group.spent(list(map(self._character.who.own_figure, group.fields)))
