from rules_py import hogwarts
from rules_py.workbench import compare


def trial(seed: int) -> str:
    duel = hogwarts.fight_wand_duel(bonuses=(3, 5), sizes=(3, 1), seed=seed)
    loser = "The big pupil" if duel.out == 0 else "The skilful pupil"
    return f"{loser} is out"


compare(trial, times=1_500, title="Size 3 and +3, against Size 1 and +5")
