"""What is measured in a fray that the computer fights on both sides."""

from typing import NamedTuple

from rules_py.core import ROUNDS, Played, Rules
from rules_py.faerie.fray._computer import frayed_out
from rules_py.faerie.fray._fighters import Fighter
from rules_py.faerie.fray._fray import Fray
from rules_py.faerie.fray._round import start_fray


class FrayTrial(NamedTuple):
    blades: tuple[Fighter, ...]
    foes: tuple[Fighter, ...]
    magic_level: int
    rules: Rules

    def start(self, shuffle: int) -> Fray:
        return start_fray(self.blades, self.foes, shuffle, self.rules, magic_level=self.magic_level)


def measure_fray(trial: FrayTrial, shuffle: int) -> Played:
    start = trial.start(shuffle)
    end, _ = frayed_out(start)
    found = {ROUNDS: end.round, f"outcome {end.outcome}": 1}
    if any(standing.out for standing in end.standings[: end.party]):
        found["a blade out"] = 1
    if end.nerve == start.nerve:
        found["unhurt"] = 1
    foes_left = 1000 * sum(end.remaining[end.party :]) // sum(start.remaining[end.party :])
    return Played(found, abs(1000 * end.nerve // start.nerve - foes_left))
