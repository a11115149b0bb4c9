"""Changing who is in a fray."""

from dataclasses import replace

from macros.faerie.fray.fighters import Entrant, beside, fighters_of, opponents, typical_party, with_side
from macros.faerie.fray.playing import PlayingFray
from macros.faerie.word_lists.opponents import OPPONENTS
from macros.kit import Notice, Part
from rules_py.core import RuleError
from rules_py.faerie.duel import MOOKS, Band
from rules_py.faerie.fray import JOINS, MOST_ON_A_SIDE, Fighter


def _check_room(side: tuple[Entrant, ...]) -> None:
    if len(side) >= MOST_ON_A_SIDE:
        raise RuleError(f"A fray has up to {MOST_ON_A_SIDE} on a side.")


class SettingUp(Part):
    def __init__(self, playing: PlayingFray) -> None:
        super().__init__(playing)
        self._playing = playing

    def joining_round(self) -> int:
        """Once the fray has begun, a newcomer arrives in the next round."""
        return JOINS.clamp(self._playing.history[-1].round + 1) if self._playing.moves else 1

    def add_foe(self, entrant: Entrant) -> None:
        """The choices so far still stand."""
        _check_room(foes := self.form.values["foes"])
        if self._playing.history[-1].outcome:
            raise RuleError("This fray is over. Start a new one first.")
        fighter = replace(beside(fighters_of(foes), entrant.fighter), joins=self.joining_round())
        self.visit.name_step(f"Added {fighter.name}.", quietly=True)
        self.form.set("foes", (*foes, entrant._replace(fighter=fighter)))
        if self._playing.moves:
            self.visit.notice = Notice("info", f"{fighter.name} will join in round {fighter.joins}.")

    def on_add_foe(self, _: str) -> None:
        id = self.form.values["newcomer"]
        self.form.refuse_errors("mooks")
        mooks = {id: self.form.values["mooks"]} if OPPONENTS[id].foe.mooks else {}
        self.add_foe(Entrant(opponents([id], self.rules, mooks)[0]))

    def on_add_blade(self, _: str) -> None:
        _check_room(blades := self.form.values["blades"])
        newcomer = typical_party(len(blades) + 1, self.rules)[-1]
        self._playing.go_back_to(0)
        self.form.set("blades", (*blades, Entrant(beside(fighters_of(blades), newcomer))))

    def _at(self, who: str) -> tuple[str, int]:
        """The input that holds a fighter, and their place in it."""
        place, party = int(who), len(self.form.values["blades"])
        return ("blades", place) if place < party else ("foes", place - party)

    def _fighter(self, who: str) -> Fighter | None:
        everyone = fighters_of(self.form.values["blades"] + self.form.values["foes"])
        return everyone[int(who)] if int(who) < len(everyone) else None

    def _put(self, who: str, fighter: Fighter | None, said: str) -> None:
        name, place = self._at(who)
        side = list(self.form.values[name])
        side[place : place + 1] = [side[place]._replace(fighter=fighter)] if fighter else []
        if not any(each.fighter.joins == 1 for each in side):
            raise RuleError(
                "Each side needs somebody from the first round. Add another before you take them out."
            )
        self._playing.go_back_to(0)
        self.visit.name_step(said)
        self.form.set(name, tuple(side))

    def on_drop(self, who: str) -> None:
        if fighter := self._fighter(who):
            self._put(who, None, f"Took out {fighter.name}.")

    def on_iron(self, who: str) -> None:
        if fighter := self._fighter(who):
            has_iron = not fighter.side.iron_weapon
            said = f"{fighter.name} {'takes up' if has_iron else 'puts down'} iron."
            self._put(who, with_side(fighter, iron_weapon=has_iron), said)

    def on_resize(self, pair: str) -> None:
        who, more = pair.split()
        if (fighter := self._fighter(who)) and isinstance(fighter.side, Band):
            mooks = MOOKS.clamp(fighter.side.mooks + int(more))
            self._put(who, with_side(fighter, mooks=mooks), f"{fighter.name}: {mooks}.")

    def on_hang_back(self, who: str) -> None:
        if fighter := self._fighter(who):
            said = f"{fighter.name} will {'step up' if fighter.hangs_back else 'hang back'}."
            self._put(who, replace(fighter, hangs_back=not fighter.hangs_back), said)
