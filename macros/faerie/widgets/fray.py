"""Fight a fray, or step through one. Its state is who is in it, its shuffle and its choices."""

from typing import Any

from macros.faerie.as_python import fray_program
from macros.faerie.fight_history import rounds_to_tell
from macros.faerie.fray import story
from macros.faerie.fray.at_table import FrayAtTable
from macros.faerie.fray.choices import MOST_CHOICES, ChoiceList, fray_outcome
from macros.faerie.fray.fighters import (
    FRAY_RULES,
    PRESETS,
    Entrant,
    EntrantList,
    fighters_of,
    first_foes,
    opponents,
    typical_party,
)
from macros.faerie.fray.meddling import Meddling
from macros.faerie.fray.playing import PlayingFray
from macros.faerie.fray.setting_up import SettingUp
from macros.faerie.fray.wording import OUTCOMES
from macros.faerie.stepping import Stepping
from macros.faerie.widgets.fight import FightWidget
from macros.faerie.word_lists.opponents import OPPONENTS
from macros.kit import CardList, Choice, Number, NumberOrBlank, Switch, counted
from rules_py.core import DEFAULT_RULES, Limit
from rules_py.faerie.duel import MOOKS, Band
from rules_py.faerie.fray import start_fray
from rules_py.faerie.magic import MAGIC_LEVEL

_USUAL_PARTY = 4
_STARTS_AGAIN = ("magic_level", "preset")


class FrayWidget(FightWidget):
    heading = "Fight a fray"
    template = "faerie/fray.html"
    about = ("faerie-fray", "faerie-meddling", "faerie-fray-end", "faerie-duel", "faerie-panache")
    follows = FRAY_RULES

    blades = EntrantList("The Blades")
    foes = EntrantList("The foes")
    magic_level = Number("Magic level", MAGIC_LEVEL, 2)
    players = Choice(
        "The foes are run by",
        {"blades": "The computer", "both": "The game master", "watch": "Nobody plays: watch"},
    )
    real = Switch("We are using real cards")
    moves = ChoiceList()
    at = NumberOrBlank("The choice being looked at", Limit("A choice", 0, MOST_CHOICES))

    preset = Choice(
        "Against", {"": "Your own", **{id: words for id, (words, _) in PRESETS.items()}}, shared=False
    )
    newcomer = Choice("Another foe", {id: each.foe.name for id, each in OPPONENTS.items()}, shared=False)
    mooks = Number("Mooks", MOOKS, 3, shared=False)
    cards = CardList("The cards that were drawn", shared=False)

    playing: PlayingFray

    def add_parts(self) -> None:
        self.playing = playing = PlayingFray(self)
        self.stepping, self.meddling = Stepping(playing), Meddling(playing)
        self.setting_up = SettingUp(playing)
        self.at_table = FrayAtTable(self, playing, self.setting_up)

    def _fill_empty_sides(self) -> None:
        self.form.values["blades"] = self.blades or tuple(
            map(Entrant, typical_party(_USUAL_PARTY, DEFAULT_RULES))
        )
        self.form.values["foes"] = self.foes or self._preset_foes(next(iter(PRESETS)))

    def _preset_foes(self, id: str) -> tuple[Entrant, ...]:
        return tuple(map(Entrant, opponents(PRESETS[id][1], DEFAULT_RULES)))

    def validate(self) -> None:
        sides = fighters_of(self.blades), fighters_of(self.foes)
        if all(sides):
            with self.form.errors_beside("foes"), self.form.errors_beside("blades"):
                start_fray(*sides, 0, self.rules)

    def advance(self) -> None:
        self._fill_empty_sides()
        self.preset = next((id for id in PRESETS if self._preset_foes(id) == self.foes), "")
        super().advance()

    def outcome(self) -> str:
        return fray_outcome(self.playing.history[-1], self.moves)

    def in_words(self) -> str:
        fray = self.playing.history[-1]
        state = (
            f"{OUTCOMES[fray.outcome]} in round {fray.round}"
            if fray.outcome
            else f"round {fray.round}, with {fray.nerve} nerve left"
        )
        return f"{counted(fray.party, 'Blade')} against {first_foes(self.foes)}: {state}"

    def subject(self) -> str:
        sides = (each.side for each in fighters_of(self.foes) if each.joins == 1)
        return first_foes(self.foes) + "".join(f" {side.mooks}" for side in sides if isinstance(side, Band))

    def hides_something(self) -> bool:
        return self.players == "blades" and not self.real and not self.playing.history[-1].outcome

    def change(self, name: str, text: str) -> None:
        is_rule = name in self.visit.book.options
        if (is_rule or name in _STARTS_AGAIN) and text != self.form.text(name):
            self.playing.go_back_to(0)
        super().change(name, text)

    def changed(self, name: str) -> None:
        if name == "preset" and self.preset:
            self.foes = self._preset_foes(self.preset)
        if name == "newcomer":
            self.mooks = OPPONENTS[self.newcomer].foe.mooks or self.mooks

    def on_draw(self, _: str) -> None:
        """After a fray that the table has heard of, the next begins as the table now has everybody."""
        was_reported = self.at_table.last_report
        self.house_rules.begin_afresh()
        self.begin()
        self.foes = tuple(each for each in self.foes if each.fighter.joins == 1)
        if was_reported and self.at_table.standing_party():
            self.at_table.take_sides()

    def as_python(self) -> str:
        return fray_program(self, self.playing.history[0], self.moves[: self.stepping.place])

    def view(self) -> dict[str, Any]:
        place, side = self.stepping.place, self.playing.fencer()
        history = self.playing.history[: place + 1]
        fray, rounds = history[-1], story.by_round(history)
        own = (at + 1 for at in reversed(range(place)) if self.at is None and self.playing.is_readers(at))
        return {
            "fray": fray,
            "turn": self.meddling.turn(),
            "view": fray.bout.view(side) if fray.bout and side is not None else None,
            "news": story.news(history, since=next(own, place)),
            **rounds_to_tell(rounds, whole=self.whole),
        }
