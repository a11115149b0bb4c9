"""The reader's turn outside a bout: taking the point, and meddling."""

from typing import NamedTuple

from macros.faerie.fray.playing import PlayingFray
from macros.kit import Part
from rules_py.core import RuleError
from rules_py.faerie.fray import (
    By,
    Choice,
    Effect,
    Fray,
    HoldBack,
    Leave,
    Meddle,
    SpendPanache,
    Stage,
    TakePoint,
    fray_move,
)


class Turn(NamedTuple):
    """Who is choosing, the bout and the effect that they have picked, and any way that awaits real cards."""

    who: int
    foe: int | None
    effect: Effect | None
    way: int | None


class Meddling(Part):
    def __init__(self, playing: PlayingFray) -> None:
        super().__init__(playing)
        self._playing = playing

    @property
    def _fray(self) -> Fray:
        return self._playing.history[-1]

    def turn(self) -> Turn | None:
        """Whatever was picked and is not open gives way to the first that is."""
        fray, choosers, picks = self._fray, self._playing.choosers(), self._playing.picked
        if fray.bout or not choosers:
            return None
        who = next((each for each in choosers if str(each) == picks.get("who")), choosers[0])
        bouts = fray.bouts()
        foe = next((each for each in bouts if str(each) == picks.get("foe")), bouts[0] if bouts else None)
        effects = [] if foe is None else fray.open_effects(who, foe)
        effect = next((each for each in effects if each == picks.get("effect")), next(iter(effects), None))
        ways = fray.open_ways(who, effect) if effect and self.form.values["real"] else ()
        return Turn(who, foe, effect, next((each for each in ways if str(each) == picks.get("way")), None))

    def on_pick(self, pair: str) -> None:
        name, _, value = pair.partition("=")
        self._playing.picked = {**self._playing.picked, "way": "", name: value}

    def _make(self, choice: Choice) -> None:
        self._playing.make(choice)
        self.form.set("cards", ())

    def on_point(self, pair: str) -> None:
        if self.turn():
            self._make(TakePoint(*map(int, pair.split())))

    def on_meddle(self, way: str) -> None:
        if not (turn := self.turn()) or turn.effect is None or turn.foe is None:
            return
        choice = Meddle(turn.who, int(way), turn.effect, turn.foe)
        is_drawn = (
            not self._fray.objection(choice)
            and self._fray.fighters[turn.who].ways[choice.way].by is not By.MERIT
        )
        if self.form.values["real"] and is_drawn:
            self.on_pick(f"way={way}")
            self.visit.effects.reveal = "typing"
        else:
            self._make(choice)

    def on_drawn(self, by: str) -> None:
        """`by` is `book` if the reader would rather not draw real cards after all."""
        turn, cards = self.turn(), () if by == "book" else self.form.values["cards"]
        if not turn or turn.way is None or turn.effect is None or turn.foe is None:
            return
        if by != "book" and (not cards or "cards" in self.form.errors):
            self.visit.effects.reveal = "typing"
        else:
            self._make(Meddle(turn.who, turn.way, turn.effect, turn.foe, cards))

    def follow_widget(self) -> None:
        """Once they have all been typed, there must be as many as the draw takes."""
        turn, cards = self.turn(), self.form.values["cards"]
        if cards and turn and turn.way is not None and turn.effect and turn.foe is not None:
            with self.form.errors_beside("cards"):
                objection = self._fray.objection(Meddle(turn.who, turn.way, turn.effect, turn.foe, cards))
                if objection and self.form.being_typed != "cards":
                    raise RuleError(objection)

    def on_hold(self, _: str) -> None:
        if turn := self.turn():
            self._make(HoldBack(turn.who))

    def on_spend(self, _: str) -> None:
        if turn := self.turn():
            picks = self._playing.picked
            self._make(SpendPanache(turn.who))
            self._playing.picked = {**picks, "who": str(turn.who)}

    def on_leave(self, who: str) -> None:
        if self._playing.choosers():
            self._make(Leave(int(who)))

    def on_leave_it(self, _: str) -> None:
        """The computer makes this one choice."""
        turn, choosers = self.turn(), self._playing.choosers()
        if choosers:
            who = turn.who if turn and self._fray.stage is Stage.MEDDLING else None if turn else choosers[0]
            self._make(fray_move(self._fray, who))
