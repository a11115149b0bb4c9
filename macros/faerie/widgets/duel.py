"""Fight a duel, or step through one. Its state is its set-up, its shuffle and its moves."""

from typing import Any

from macros.faerie.as_python import duel_program
from macros.faerie.duel import story
from macros.faerie.duel.at_table import DuelAtTable
from macros.faerie.duel.moves import MoveList, duel_outcome
from macros.faerie.duel.playing import PlayingDuel
from macros.faerie.duel.sides import DUEL_RULES, PREFIXES, PRESETS, SIDE_INPUTS, matchup, side_of, sides_of
from macros.faerie.fight_history import rounds_to_tell
from macros.faerie.stepping import Stepping
from macros.faerie.widgets.fight import FightWidget
from macros.features.table import Seats
from macros.kit import Book, Choice, Game, Input, NumberOrBlank, Text, counted
from rules_py.core import Limit
from rules_py.faerie.duel import LEVELS, Band, planned, remaining_in_words


class DuelWidget(FightWidget):
    heading = "Fight a duel"
    template = "faerie/duel.html"
    about: tuple[str, ...] = (
        "faerie-duel",
        "faerie-duel-end",
        "faerie-wounds",
        "faerie-manoeuvres",
        "faerie-mooks",
    )
    follows = DUEL_RULES

    players = Choice(
        "Against",
        {
            "first": "The computer",
            "second": "The computer, as the first side",
            "friend": "A friend",
            "open": "A friend, hands open",
            "watch": "Nobody: watch",
        },
    )
    level = Choice("The computer", {level: level.title() for level in LEVELS})
    moves = MoveList()
    at = NumberOrBlank("The move being looked at", Limit("A move", 0, 100_000))
    seats = Seats()

    preset = Choice(
        "The fight", {"": "Your own", **{id: preset.words for id, preset in PRESETS.items()}}, shared=False
    )
    remarks = Text("An example’s remarks, a line for each step", longest=10_000, shared=False)

    playing: PlayingDuel

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        return SIDE_INPUTS | super().inputs_in(book, game)

    def add_parts(self) -> None:
        self.playing = PlayingDuel(self)
        self.stepping, self.at_table = Stepping(self.playing), DuelAtTable(self, self.playing)

    def validate(self) -> None:
        for prefix in PREFIXES:
            with self.form.errors_beside(prefix + "cap"):
                side_of(self.form.values, prefix).at_start(self.rules)

    def advance(self) -> None:
        sides = sides_of(self.form.values)
        self.preset = next((id for id, preset in PRESETS.items() if preset[1:] == sides), "")
        if any(side.is_band for side in sides):
            self.about = tuple(dict.fromkeys(("faerie-mooks", *self.about)))
        super().advance()

    def outcome(self) -> str:
        return duel_outcome(self.playing.history[-1], self.moves)

    def in_words(self) -> str:
        table = self.playing.history[-1].table
        names = [side.name for side in table.sides]
        if table.winner is not None:
            state = f"{names[table.winner]} won in round {table.round}"
        elif table.ending:
            state = f"nobody won, after {counted(table.round, 'round')}"
        else:
            left = (
                f"{remaining_in_words(side, figure)} left for {name}"
                for name, side, figure in zip(names, table.sides, table.remaining, strict=True)
            )
            state = f"round {table.round}, with {' and '.join(left)}"
        return f"{' against '.join(names)}: {state}"

    def subject(self) -> str:
        first, second = sides_of(self.form.values)
        bands = "".join(f" {side.mooks}" for side in (first, second) if isinstance(side, Band))
        return (
            f"{first.name if first.name in self.title else ''} against {second.name} {second.is_band}{bands}"
        )

    def change(self, name: str, text: str) -> None:
        if name == "players" and text == "friend" != self.players:
            self.begin()  # a hand that has been face up is no secret
        elif name not in ("name", "rival_name", "players", "level", "whole") and text != self.form.text(name):
            self.playing.go_back_to(0)
        super().change(name, text)

    def changed(self, name: str) -> None:
        if name == "preset" and self.preset:
            for input, value in matchup(*PRESETS[self.preset][1:]).items():
                self.form.set(input, value)
        if name == "players":
            self.playing.holder, self.playing.marked = None, ()

    def on_draw(self, _: str) -> None:
        self.house_rules.begin_afresh()
        self.at_table.bring_along()
        self.begin()

    def hides_something(self) -> bool:
        return self.players not in ("open", "watch") and not self.playing.history[-1].ending

    def remark(self) -> str:
        """What a worked example says of this step, so long as it is still that example."""
        if self.form.text("moves") != self.setup.get("moves"):
            return ""
        place = self.stepping.place
        table = self.playing.history[place - 1].table
        step = f"{table.round} {table.step}" if place else "start"
        return dict(line.partition(": ")[::2] for line in self.remarks.splitlines()).get(step, "")

    def as_python(self) -> str:
        return duel_program(self, sides_of(self.form.values), self.moves[: self.stepping.place])

    def view(self) -> dict[str, Any]:
        place, mover = self.stepping.place, self.playing.mover()
        history = self.playing.history[: place + 1]
        view = None if mover is None else history[-1].view(mover)
        own_moves = (after for after, move in enumerate(self.moves, 1) if move.side == mover)
        rounds = story.by_round(history)
        return {
            "duel": history[-1],
            "table": history[-1].table,
            "sides": history[-1].table.sides,
            "near": int(self.players == "second"),
            "view": view,
            "hint": planned(view) if view and self.playing.hinted else None,
            "news": story.news(history, since=max(own_moves, default=place)),
            **rounds_to_tell(rounds, whole=self.whole),
        }
