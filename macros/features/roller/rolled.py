"""A roll that has been made: what a reader may see of it, and what they may still choose."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from macros.kit import say
from rules_py.core import KEEP, Dice, RollResult, Throw, card_name, with_commas

Taken = Sequence[tuple[str, int]]
Dealt = Mapping[str, Sequence[int]]
NONE_DEALT: Dealt = MappingProxyType({})

# Inputs of every roller. No argument of a rule can have a hyphen, so none can clash with them.
TAKEN, DEALT_BEFORE, DEALT_NOW = "choices-taken", "dealt-before", "dealt-now"


class Rolled(NamedTuple):
    """A roll that has been made."""

    result: RollResult
    """What the rule made of it. It is empty while the roll `is_waiting`."""
    throws: list[Throw]
    """Its dice and cards, in order. An unlabelled throw after a choice is labelled with its words."""
    offers: Mapping[str, str] = {}
    """The words of each choice that is open, by its id."""
    dealt: Dealt = NONE_DEALT
    """The cards that are now out of the packs that stay dealt, to give to the next roll."""
    is_waiting: bool = False
    """Whether the rule has more to throw once the player has chosen. `offers` then includes `KEEP`."""
    chosen: Sequence[str] = ()
    """The words of each choice that was taken."""

    def outcome(self) -> str:
        """The throw and its result as text. Links hold its digest, so its wording must never change."""
        faces = " ".join(str(face) for throw in self.throws for face in throw.faces)
        return f"{faces} {self.result.total} {self.result.band}"

    def written(self) -> str:
        """Its dice and cards, as they would be typed."""
        return ", ".join(throw.written() for throw in self.throws if throw.faces)

    def faces_in_words(self) -> str:
        """Its cards and dice, for a roll that has no band or total to tell."""
        words = (
            card_name(throw.cards[place])
            if throw.cards
            else throw.marks[face - 1]
            if throw.marks
            else str(face)
            for throw in self.throws
            for place, face in enumerate(throw.faces)
            if place not in throw.rerolled
        )
        line = with_commas(filter(None, words)) or say("Nothing", meaning="was thrown or drawn")
        return line[:1].upper() + line[1:]


class NotingDice(Dice):
    """Dice that note where each choice was taken."""

    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        self._chosen: list[tuple[int, str]] = []

    def offer(self, id: str, words: str) -> bool:
        if is_taken := super().offer(id, words):
            self._chosen.append((len(self.throws), words))
        return is_taken

    def rolled(self, result: RollResult, staying: Collection[str]) -> Rolled:
        after, offers = dict(self._chosen), dict(self.offers)
        throws = [
            throw._replace(label=throw.label or after.get(place, ""))
            for place, throw in enumerate(self.throws[: self.waiting])
        ]
        if is_waiting := self.waiting is not None:
            result, offers[KEEP] = RollResult("", 0), say("Keep these", meaning="dice or cards")
        dealt = {name: tuple(sorted(places)) for name, places in self.dealt.items() if name in staying}
        return Rolled(result, throws, offers, dealt, is_waiting, [words for _, words in self._chosen])
