from rules_py import HouseRules, hogwarts
from rules_py.hogwarts import landing
from rules_py.workbench import compare


def trial(seed: int) -> str:
    first = hogwarts.try_competition((5, 5), seed)
    if not (first.totals and landing.spell_lands(*first.totals, 14)):
        return "It does not land"
    bonus = landing.bonus_under_spell(5, taught_in=2, rules=HouseRules())
    second = hogwarts.try_competition((5, bonus), seed + 1)
    return (
        f"It lands, and you {'win' if second.ahead == 0 else 'miss'} the next"
    )


compare(trial, times=3_000, title="A second-year spell, between equals")
