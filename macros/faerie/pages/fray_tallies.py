"""The frays behind the book's figures. Whatever this imports is what they are simulated again for."""

from rules_py.core import ROUNDS, Rules, simulate_each
from rules_py.faerie.fray import Fighter, FrayTrial, measure_fray

SEED = 1
MAGIC_LEVEL = 2


def won_and_rounds(
    blades: tuple[Fighter, ...], foes: tuple[Fighter, ...], rules: Rules, frays: int
) -> list[float]:
    tally = simulate_each(measure_fray, [FrayTrial(blades, foes, MAGIC_LEVEL, rules)], SEED, range(frays))
    return [tally.estimate("0", measure).value for measure in ("outcome won", ROUNDS)]
