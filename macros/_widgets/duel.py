"""Fight a duel, or step through one. Its state is its set-up, its shuffle and its moves."""

from functools import cached_property
from typing import Any

from macros._house_rules import DEFAULT_RULES
from macros._widgets import account, party, reports
from macros._widgets.base import Widget
from macros._widgets.inputs import CardList, Choice, Number, NumberOrBlank, Switch, Text
from macros._widgets.moves import MoveList
from macros._widgets.sides import DUEL_RULES, PRESETS, arguments_for, matchup, side_inputs, side_of
from rules_py import HouseRules, faerie
from rules_py.core import SEED, Limit, parse_cards, written
from rules_py.faerie import Move
from rules_py.faerie.duel import LEVELS, Side, choose, planned, stream_for
from rules_py.faerie.duel import Duel as State

PREFIXES = ("", "rival_")
_COMPUTERS = {"first": (1,), "second": (0,), "friend": (), "open": (), "watch": (0, 1)}
_ROUNDS_TOLD = 2
_PAUSE_MS = 2200


class Duel(Widget, more=side_inputs("", "Timas") | side_inputs("rival_", "Nettle")):
    name = "duel"
    heading = "Fight a duel"
    house_rules = DUEL_RULES
    about = ("faerie-duel", "faerie-duel-end", "faerie-wounds", "faerie-manoeuvres", "faerie-mooks")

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
    seed = Number("The shuffle", SEED, 0)
    top = CardList("The cards that an example stacks on top of the pack")
    moves = MoveList()
    at = NumberOrBlank("The move being looked at", Limit("A move", 0, 100_000))

    preset = Choice(
        "The fight", {"": "Your own", **{id: preset.words for id, preset in PRESETS.items()}}, shared=False
    )
    holder = NumberOrBlank("The friend who holds the device", Limit("A side", 0, 1), shared=False)
    marked = CardList("The cards to throw away", shared=False)
    hinted = Switch("Show a hint", shared=False)
    running = Switch("Step by itself", shared=False)
    whole = Switch("Tell every round", shared=False)
    remarks = Text("An example’s remarks, a line for each step", longest=10_000, shared=False)

    # The duel.

    def sides(self) -> tuple[Side, Side]:
        return side_of(self, PREFIXES[0]), side_of(self, PREFIXES[1])

    @cached_property
    def history(self) -> list[State]:
        return account.history_of(
            faerie.start_duel(*self.sides(), self.seed, self.rules, top=self.top), self.moves
        )

    def check(self) -> None:
        if self.moves and self.own_rules is None:  # a worked example
            self.own_rules = DEFAULT_RULES
        for prefix in PREFIXES:
            with self.blame(prefix + "cap"):
                side_of(self, prefix).at_start(self.rules)
        self.preset = next((id for id, preset in PRESETS.items() if preset[1:] == self.sides()), "")
        vars(self).pop("history", None)
        self.moves = self.moves[: len(self.history) - 1]
        before, computers = len(self.moves), _COMPUTERS[self.players]
        while (waiting := self.history[-1].waiting) and all(side in computers for side in waiting):
            view = self.history[-1].view(waiting[0])
            self._make(choose(view, self.level, stream_for(self.seed, len(self.moves))))
        if self.players == "watch" and len(self.moves) > before:
            self.at = before
        if self.at is not None and self.at >= len(self.moves):
            self.at, self.running = None, False
        if self.holder not in self.history[-1].waiting:
            self.holder = None

    def _make(self, move: Move) -> None:
        self.history.append(faerie.play(self.history[-1], move))
        self.moves, self.own_rules = (*self.moves, move), self.rules

    def mover(self) -> int | None:
        """The side that the reader may move just now."""
        if self.at is not None or self.history[-1].ending:
            return None
        if self.players == "open":
            return self.history[-1].waiting[0]
        return self.holder if self.players == "friend" else 1 - _COMPUTERS[self.players][0]

    def _move(self, **choice: Any) -> None:
        if (side := self.mover()) is not None:
            self._make(Move(side, **choice))
            self.marked, self.hinted = (), False

    def outcome(self) -> str:
        duel = self.history[-1]
        hands = " ".join(map(written, duel.hands))
        return f"{len(self.moves)} {duel.ending} {duel.winner} {duel.remaining} {hands}"

    # Setting up.

    def change(self, name: str, text: str) -> None:
        starts_again = name not in ("name", "rival_name", "players", "level", "whole")
        if starts_again:
            self._cut(0)
        super().change(name, text)

    def changed(self, name: str) -> None:
        if name == "preset" and self.preset:
            for input, value in matchup(*PRESETS[self.preset][1:]).items():
                self.set(input, value)
        if name == "players":
            self.holder, self.marked = None, ()

    def use_rules(self, rules: HouseRules | None) -> None:
        self._cut(0)
        super().use_rules(rules)

    def is_under_way(self) -> bool:
        return bool(self.moves)

    def on_draw(self, _: str) -> None:
        if self.moves and reports.is_reported(self, self._for_the_table()):
            self.on_seat(party.id_of(self.sides()[0].name))
        self._cut(0)
        self.seed, self.top = self.visit.entropy, ()

    def begin(self) -> None:
        self.on_draw("")

    def _cut(self, length: int) -> None:
        """Go back to an earlier point, from which the duel as it was can still be had back."""
        if self.moves[length:]:
            self.keep_for_undo()
        self.moves, self.at, self.holder = self.moves[:length], None, None
        self.marked, self.hinted, self.running = (), False, False

    # Playing.

    def on_play(self, card: str) -> None:
        self._move(cards=parse_cards(card))

    def on_mark(self, code: str) -> None:
        (card,) = parse_cards(code)
        self.marked = (
            tuple(kept for kept in self.marked if kept != card)
            if card in self.marked
            else (*self.marked, card)
        )

    def on_discard(self, _: str) -> None:
        self._move(cards=self.marked)

    def on_manoeuvre(self, id: str) -> None:
        self._move(manoeuvre=id or None)

    def on_yield(self, _: str) -> None:
        self._move(yields=True)

    def on_hint(self, _: str) -> None:
        self.hinted = True

    def on_look(self, side: str) -> None:
        self.take("holder", side)

    # Stepping through.

    def place(self) -> int:
        return len(self.moves) if self.at is None else self.at

    def on_go(self, where: str) -> None:
        stops, place = account.stops(self.history), self.place()
        self.running = False
        self.at = {
            "start": 0,
            "back": max((stop for stop in stops if stop < place), default=0),
            "on": min((stop for stop in stops if stop > place), default=None),
            "end": None,
        }[where]

    def on_run(self, _: str) -> None:
        self.running, self.at = not self.running, self.at or 0

    def on_tick(self, _: str) -> None:
        if self.running:
            self.on_go("on")
            self.running = True

    def on_take_over(self, players: str) -> None:
        self._cut(self.place())
        self.take("players", players)

    # The game master's table.

    def on_seat(self, id: str) -> None:
        if (member := party.party_at(self.visit, "faerie").get(id)) and (fencer := member.fencer(self.rules)):
            self._cut(0)
            for input, value in arguments_for(fencer).items():
                self.set(input, value)
        elif member:
            self.notice = (
                "warning",
                f"At the table, {member.character.name} has passed out. Choose somebody else.",
            )

    def _for_the_table(self) -> party.Entry | None:
        fought = self.moves and self.at is None and not self.remark()
        return reports.of_duel(self, self.history[-1]) if fought else None

    def on_report(self, _: str) -> None:
        if (entry := self._for_the_table()) and not reports.is_reported(self, entry):
            party.record(self.visit, entry)

    # The picture.

    def open_hands(self) -> tuple[int, ...]:
        """The sides whose cards the reader may see."""
        if self.players in ("watch", "open") or (self.players == "friend" and self.history[-1].ending):
            return (0, 1)
        if self.players == "friend":
            return () if self.holder is None or self.at is not None else (self.holder,)
        return (1 - _COMPUTERS[self.players][0],)

    def remark(self) -> str:
        if self.text("moves") != self.setup.get("moves"):
            return ""
        table = self.history[self.place() - 1].table
        step = f"{table.round} {table.step}" if self.place() else "start"
        remarks = dict(line.partition(": ")[::2] for line in self.remarks.splitlines())
        return remarks.get(step, "")

    def view(self) -> dict[str, Any]:
        if self.running:
            self.visit.effects["again"] = {"action": "tick", "after": _PAUSE_MS}
        place, mover = self.place(), self.mover()
        history = self.history[: place + 1]
        view = None if mover is None else history[-1].view(mover)
        own_moves = (after for after, move in enumerate(self.moves, 1) if move.side == mover)
        rounds, report = account.by_round(history), self._for_the_table()
        return {
            "duel": history[-1],
            "table": history[-1].table,
            "sides": self.sides(),
            "party": {}
            if self.moves
            else {
                id: member
                for id, member in party.party_at(self.visit, "faerie").items()
                if member.fencer(self.rules)
            },
            "report": report,
            "reported": reports.is_reported(self, report),
            "near": int(self.players == "second"),
            "view": view,
            "hint": planned(view) if view and self.hinted else None,
            "news": account.news(history, since=max(own_moves, default=place)),
            "rounds": dict(list(rounds.items())[0 if self.whole else -_ROUNDS_TOLD :]),
            "untold": len(rounds) > _ROUNDS_TOLD,
        }
