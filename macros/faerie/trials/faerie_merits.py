from rules_py import faerie
from rules_py.core import Chance
from rules_py.workbench import compare


def trial(seed: int) -> str:
    chance = Chance(seed)
    merits = ("Glamour", "Wings", "Second sight")[: chance.below(4)]
    flaws = ("Iron (half)", "Speaks only truth")[: chance.below(3)]
    draft = faerie.Faerie(merits=merits, flaws=flaws)
    broken = [problem.rule for problem in draft.problems()]
    allowed = "faerie-merits" not in broken
    taken = f"Merits {len(merits)}, flaws {len(flaws)}"
    return f"{taken}: {'allowed' if allowed else 'refused'}"


compare(trial, times=1_000, title="Which choices are allowed")
