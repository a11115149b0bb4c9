"""Making choices in the fray's widget: the reader's, and the computer's."""

from typing import TYPE_CHECKING, Any

from macros.faerie.fight_history import carried_on
from macros.faerie.fray.fighters import fighters_of
from macros.faerie.hand_buttons import HandButtons
from macros.kit import Remembered
from rules_py.core import RuleError, parse_cards
from rules_py.faerie import Move
from rules_py.faerie.duel import Step
from rules_py.faerie.fray import Choice, Fray, RealCard, foes_move, fray_move, play_fray, start_fray

if TYPE_CHECKING:
    from macros.faerie.widgets.fray import Fray as FrayWidget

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


class Playing(HandButtons):
    widget: "FrayWidget"

    suit = Remembered("")  # of the real card that is being played

    history: list[Fray]
    has_chosen = False  # whether this event has added a choice

    def catch_up(self) -> None:
        """Replay the choices, drop any that are no longer legal, and let the computer choose if it is to."""
        widget = self.widget
        sides = fighters_of(widget.blades), fighters_of(widget.foes)
        start = start_fray(*sides, widget.seed, widget.rules, magic_level=widget.magic_level, top=widget.top)
        self.history = _history(start, widget.moves)
        before = len(self.history) - 1
        widget.moves = widget.moves[:before]
        while choice := self._unasked(self.history[-1]):
            self.make(choice)
        if widget.players == "watch" and len(widget.moves) > before:
            widget.at = before

    def _unasked(self, fray: Fray) -> Choice | None:
        """A choice that the reader is not asked for. With real cards, they discard by themselves."""
        players = self.widget.players
        if not fray.waiting:
            return None
        if players != "both" and (choice := foes_move(fray)):
            return choice
        if players == "watch":
            return fray_move(fray)
        if self.widget.real and fray.bout and fray.bout.table.step is Step.DISCARD:
            side = fray.bout.waiting[0]
            return Move(side, tuple(dict.fromkeys(fray.bout.hands[side])))
        return None

    def make(self, choice: Choice) -> None:
        self.history.append(play_fray(self.history[-1], choice))
        self.widget.moves = (*self.widget.moves, choice)
        self.marked, self.suit, self.has_chosen = (), "", True
        if not self.widget.house_rules.has_own:
            self.widget.house_rules.hold(self.widget.rules)

    def choosers(self) -> tuple[int, ...]:
        """The fighters for whom the reader may choose just now."""
        fray = self.history[-1]
        if self.widget.at is not None:
            return ()
        return tuple(who for who in fray.waiting if self.widget.players == "both" or not fray.is_foe(who))

    def is_readers(self, place: int) -> bool:
        """Whether the reader was asked for that choice."""
        return self.widget.players != "watch" and self._unasked(self.history[place]) is None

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
        if self.widget.players == "both" and card in (
            *played,
            *(bout.chosen[0] or ()),
            *(bout.chosen[1] or ()),
        ):
            raise RuleError(f"The {card.name} is already on the table, and the pack has only one.")
        self.make(RealCard(self.choosers()[0], card))

    def on_take_back(self, _: str) -> None:
        """The reader's last choice, and all that followed from it."""
        places = (place for place in reversed(range(len(self.widget.moves))) if self.is_readers(place))
        if (place := next(places, None)) is not None:
            self.widget.go_back_to(place, "Took back a choice.")
