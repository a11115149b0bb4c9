from rules_py import faerie
from rules_py.workbench import compare


def trial(seed: int) -> str:
    task = faerie.try_task(skill=3, difficulty=13, seed=seed)
    return "Success" if task.success else "Failure"


compare(trial, times=5_000, title="Skill 3, at difficulty 13")
