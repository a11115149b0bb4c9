"""The game master's clocks and tallies: the game's own, any that are named, and one that is not."""

from collections.abc import Iterable, Mapping

from macros.features.procedures.run import COUNT, Clock
from macros.features.table.entries import TALLY, Entry
from macros.features.table.open_log import LogPart
from macros.features.table.tracks import Tracks
from macros.kit import LiveField
from rules_py.core import RuleError, json_files, listed, name_key, quoted, say

MOST_CLOCKS = 60
_IN_VIEW = 3


class Clocks(LogPart):
    def __init__(self, tracks: Tracks) -> None:
        super().__init__(tracks.open_log)
        self._tracks = tracks

    def all(self) -> dict[str, Clock]:
        """The game's own come first, at the size that the house rules give them."""
        kept, own = self.open_log.log.party().clocks, {}
        for id, clock in self.open_log.game_table().clocks.items():
            size = self.rules[clock.size]
            own[id] = Clock(clock.name, size, min(size, kept[id].at if id in kept else 0))
        return own | {id: clock for id, clock in kept.items() if id not in own}

    def in_order(self) -> dict[str, Clock]:
        """After the game's own, the shortest come first, since they are the busiest. Tallies come last."""
        own = self.open_log.game_table().clocks
        return dict(sorted(self.all().items(), key=lambda pair: 0 if pair[0] in own else pair[1].limit.high))

    def in_view(self) -> dict[str, Clock]:
        """The game's own once begun, and those last set up or moved. Only a tally outlasts an end."""
        clocks, own = self.in_order(), self.open_log.game_table().clocks
        log, others = self.open_log.log, clocks.keys() - own.keys()
        ended, wanted = log.party().ended, [id for id in own if clocks[id].at]
        for key, entry in log.latest_first():
            if not others or len(wanted) >= _IN_VIEW:
                break
            # A procedure looks after its own, which must not crowd out those that the game master moves.
            if entry.clocks and not entry.is_a_procedures:
                wanted += [id for id in entry.clocks if id in others and (key > ended or not clocks[id].size)]
                others -= entry.clocks.keys()
        chosen = wanted[:_IN_VIEW]
        return {id: clock for id, clock in clocks.items() if id in chosen}

    def under_my_ids(self, clocks: Mapping[str, Clock]) -> dict[str, Clock]:
        """A page knows one of the game's own clocks only by its name."""
        ids = {name_key(clock.name): id for id, clock in self.open_log.game_table().clocks.items()}
        return {ids.get(id, id): clock for id, clock in clocks.items()}

    def remark(self, id: str, clock: Clock) -> str:
        """What it means that a clock is full, if it is."""
        if own := self.open_log.game_table().clocks.get(id):
            return own.full_words if own.is_full(clock.at, self.rules) else ""
        return say("It is full.") if clock.size and clock.at == clock.size else ""

    def in_words(self, clocks: Mapping[str, Clock]) -> str:
        return " ".join(f"{each.in_words()} {self.remark(id, each)}".strip() for id, each in clocks.items())

    def after_rests(self, rests: Iterable[str]) -> dict[str, Clock]:
        """Those that they move."""
        now = self.all()
        moved: dict[str, Clock] = {}
        for rest in rests:
            for id, own in self.open_log.game_table().clocks.items():
                clock = moved.get(id, now[id])
                moved[id] = clock._replace(at=clock.limit.clamp(own.after(rest, clock.at)))
        return {id: clock for id, clock in moved.items() if clock != now[id]}

    def field_name(self, id: str) -> str:
        return self._tracks.field_name("clock", id)

    def live_field(self, name: str) -> LiveField | None:
        game, field = self.open_log.game, self._tracks.field
        if name == TALLY:
            now = COUNT.clamp(self.open_log.log.party().tally)
            return field(
                COUNT,
                now,
                lambda at, _: Entry(game, say("Tally {figure}.", figure=at), sets={"": {TALLY: at}}),
            )
        clocks = self.all() if name.startswith("clock-") else {}
        if (id := next((id for id in clocks if name == self.field_name(id)), None)) is None:
            return None
        clock = clocks[id]
        return field(clock.limit, clock.at, lambda at, _: self._entry({id: clock._replace(at=at)}))

    def _entry(self, clocks: Mapping[str, Clock]) -> Entry:
        return Entry(self.open_log.game, self.in_words(clocks), clocks=clocks)

    def add(self, clocks: Mapping[str, Clock]) -> str:
        """One that is here already keeps its figure, unless the arrival has begun. It says what was done."""
        here = self.all()
        new = {
            id: clock for id, clock in clocks.items() if id not in here or (clock.at and clock != here[id])
        }
        if len(here | new) > MOST_CLOCKS:
            raise RuleError(
                say("The table has room for {most} clocks and tallies. Remove one first.", most=MOST_CLOCKS)
            )
        if not new:
            return ""
        self.open_log.record(self._entry(new))
        return say("Set up {clocks}.", clocks=listed([clock.name for clock in new.values()], "and"))

    def start_again(self, clocks: Mapping[str, Clock]) -> None:
        """Empty those that are here and have begun. A tally carries on, and so do the game's own."""
        here, own = self.all(), self.open_log.game_table().clocks
        begun = {id: clocks[id] for id in clocks if id in here and id not in own and here[id].at}
        if sized := {id: clock for id, clock in begun.items() if clock.size}:
            self.open_log.record(self._entry(sized))

    def left_from_before(self, id: str) -> bool:
        """Whether an adventure has ended since it last moved."""
        entries = (entry for _, entry in self.open_log.log.latest_first())
        last = next((entry for entry in entries if id in entry.clocks or entry.does == "end"), None)
        return last is not None and last.does == "end"

    def on_add_one(self, id: str) -> None:
        """Each tap is a mark of its own, and so a step of its own, unlike a run on a stepper."""
        if (clock := self.all().get(id)) and clock.at < clock.limit.high:
            self.open_log.record(self._entry({id: clock.moved(1)}))

    def on_add_clock(self, _: str) -> None:
        self.form.refuse_errors("new_clock", "new_clock_size")
        if not (name := json_files.line(self.form.values["new_clock"], say("The name"))):
            raise RuleError(say("Give the clock a name first."))
        id = name_key(name)
        if any(id in (each, name_key(clock.name)) for each, clock in self.all().items()):
            raise RuleError(say("There is one called {name} already.", name=quoted(name)))
        self.add({id: Clock(name, self.form.values["new_clock_size"] or 0)})
        self.form.set("new_clock", "")
        self.form.set("new_clock_size", None)

    def on_drop_clock(self, id: str) -> None:
        if (clock := self.all().get(id)) and id not in self.open_log.game_table().clocks:
            game = self.open_log.game
            self.open_log.record(Entry(game, say("{clock}: removed.", clock=clock.name), clocks={id: None}))
