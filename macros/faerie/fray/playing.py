"""Making choices in the fray's widget: the reader's, and the computer's."""

from typing import Any

from macros.faerie.fight_history import carried_on
from macros.faerie.fray.fighters import fighters_of
from macros.faerie.playing import Playing
from macros.kit import Remembered
from rules_py.core import RuleError, parse_cards
from rules_py.faerie import Move
from rules_py.faerie.duel import Step
from rules_py.faerie.fray import Choice, Fray, RealCard, foes_move, fray_move, play_fray, start_fray

_last_played: tuple[object, tuple[Choice, ...], list[Fray]] = (None, (), [])


def _history(start: Fray, choices: tuple[Choice, ...]) -> list[Fray]:
    """A press adds only a choice or two, so what they share with the last fray is not played again."""
    global _last_played
    began, before, history = _last_played
    shared = 0
    if began == start:
        while shared < min(len(before), len(choices), len(history) - 1) and before[shared] == choices[shared]:
            shared += 1
    history = carried_on(history[: shared + 1] if began == start else [start], choices[shared:], play_fray)
    _last_played = start, choices, history
    return list(history)


class PlayingFray(Playing[Fray]):
    suit = Remembered("")  # of the real card that is being played
    picked = Remembered[dict[str, str]]({})  # towards the next choice outside a bout

    def catch_up(self) -> None:
        """Replay the choices, drop any that are no longer legal, and let the computer choose if it is to."""
        values = self.form.values
        sides = fighters_of(values["blades"]), fighters_of(values["foes"])
        start = start_fray(
            *sides, values["seed"], self.rules, magic_level=values["magic_level"], top=values["top"]
        )
        self.history = _history(start, self.moves)
        before = len(self.history) - 1
        self.form.set("moves", self.moves[:before])
        while choice := self._unasked(self.history[-1]):
            self.make(choice)
        if self.players == "watch" and len(self.moves) > before:
            self.form.set("at", before)

    def go_back_to(self, length: int) -> None:
        super().go_back_to(length)
        self.form.set("cards", ())
        self.picked = {}

    def _unasked(self, fray: Fray) -> Choice | None:
        """A choice that the reader is not asked for. With real cards, they discard by themselves."""
        players = self.players
        if not fray.waiting:
            return None
        if players != "both" and (choice := foes_move(fray)):
            return choice
        if players == "watch":
            return fray_move(fray)
        if self.form.values["real"] and fray.bout and fray.bout.table.step is Step.DISCARD:
            side = fray.bout.waiting[0]
            return Move(side, tuple(dict.fromkeys(fray.bout.hands[side])))
        return None

    def make(self, choice: Choice) -> None:
        self.add(choice, play_fray(self.history[-1], choice))
        self.marked, self.suit, self.picked = (), "", {}

    def choosers(self) -> tuple[int, ...]:
        """The fighters for whom the reader may choose just now."""
        fray = self.history[-1]
        if self.is_looking_back:
            return ()
        return tuple(who for who in fray.waiting if self.players == "both" or not fray.is_foe(who))

    def is_readers(self, place: int) -> bool:
        """Whether the reader was asked for that choice."""
        return self.players != "watch" and self._unasked(self.history[place]) is None

    def fencer(self) -> int | None:
        """The side of the bout that the reader may move."""
        fray, choosers = self.history[-1], self.choosers()
        return int(fray.is_foe(choosers[0])) if fray.bout and choosers else None

    def move(self, **choice: Any) -> None:
        if (side := self.fencer()) is not None:
            self.make(Move(side, **choice))

    def on_suit(self, suit: str) -> None:
        self.suit = suit

    def on_play_real(self, code: str) -> None:
        (card,), bout = parse_cards(code), self.history[-1].bout
        if not bout or self.fencer() is None:
            return
        played = [score.card for scores in bout.table.played for score in scores]
        if self.players == "both" and card in (
            *played,
            *(bout.chosen[0] or ()),
            *(bout.chosen[1] or ()),
        ):
            raise RuleError(f"The {card.name} is already on the table, and the pack has only one.")
        self.make(RealCard(self.choosers()[0], card))
