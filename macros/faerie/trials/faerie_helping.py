from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> int:
    skill = faerie.skill_in_play(3, helped=True, nearest=True)
    return faerie.try_task(skill, 10, seed).total // 5 * 5


compare(
    trial,
    times=1_000,
    title="The total, to the 5 below, with help and a near skill",
)
