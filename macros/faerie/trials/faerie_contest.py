from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    winner = faerie.try_contest(4, 2, seed).winner
    if winner is None:
        return "Stand-off"
    return "Skill 4 wins" if winner == 0 else "Skill 2 wins"


compare(trial, times=4_000, title="Skill 4 against skill 2")
