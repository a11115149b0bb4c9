from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> int:
    contest = faerie.try_contest(3, 3, seed)
    return contest.values[0]


compare(trial, times=4_000, title="The best of three cards")
