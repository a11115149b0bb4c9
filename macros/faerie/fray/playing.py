"""Making choices in the fray's widget: the reader's, and the computer's."""

from typing import Any

from macros.faerie.fray.fighters import fighters_of
from macros.faerie.playing import Playing
from macros.kit import Remembered
from rules_py.core import RuleError, parse_cards
from rules_py.faerie import Move
from rules_py.faerie.duel import DuelStep
from rules_py.faerie.fray import Choice, Fray, RealCard, foes_move, fray_move, play_fray, start_fray


class PlayingFray(Playing[Fray]):
    suit = Remembered("")  # of the real card that is being played
    picked = Remembered[dict[str, str]]({})  # towards the next choice outside a bout

    def start(self) -> Fray:
        values = self.form.values
        sides = fighters_of(values["blades"]), fighters_of(values["foes"])
        return start_fray(
            *sides, values["seed"], self.rules, magic_level=values["magic_level"], top=values["top"]
        )

    def play(self, fight: Fray, move: Choice) -> Fray:
        return play_fray(fight, move)

    def go_back_to(self, length: int) -> None:
        super().go_back_to(length)
        self.form.set("cards", ())
        self.picked = {}

    def unasked(self, fight: Fray) -> Choice | None:
        """A choice that the reader is not asked for. With real cards, they discard by themselves."""
        players = self.players
        if not fight.waiting:
            return None
        if players != "both" and (choice := foes_move(fight)):
            return choice
        if players == "watch":
            return fray_move(fight)
        if self.form.values["real"] and fight.bout and fight.bout.table.step is DuelStep.DISCARD:
            side = fight.bout.waiting[0]
            return Move(side, tuple(dict.fromkeys(fight.bout.hands[side])))
        return None

    def make(self, move: object) -> None:
        super().make(move)
        self.marked, self.suit, self.picked = (), "", {}

    def choosers(self) -> tuple[int, ...]:
        """The fighters for whom the reader may choose just now."""
        fray = self.history[-1]
        if self.is_looking_back:
            return ()
        return tuple(who for who in fray.waiting if self.players == "both" or not fray.is_foe(who))

    def is_readers(self, place: int) -> bool:
        """Whether the reader was asked for that choice."""
        return self.players != "watch" and self.unasked(self.history[place]) is None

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
