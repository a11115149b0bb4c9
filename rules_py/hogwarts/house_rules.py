"""Every house rule of the game, in the order in which they are listed. Each is declared beside its rule."""

from rules_py.hogwarts import (
    check,
    house_points,
    landing,
    learning,
    lessons,
    misfires,
    pupil,
    spells,
    stats,
    together,
    years,
)

OPTIONS = (
    *(stats.LUCKY_ABOVE, stats.REROLL_BELOW, stats.STAT_POINTS, *stats.COSTS.values()),
    *(years.FIRST_YOUTH, years.FIRST_POINTS, years.POINTS_A_YEAR),
    *(limit for limits in pupil.BIRTHS.values() for limit in limits),
    *(pupil.MOST_ADVANTAGES, check.ADVANTAGE_ADDS, check.FLAW_TAKES, *check.DIFFICULTIES.values()),
    *(spells.BASE_DIFFICULTY, spells.HARDER_EACH_YEAR, spells.UNTAUGHT_ADDS),
    *(together.FRIEND_ADDS, misfires.MISFIRE_FROM, landing.LANDED_TAKES),
    *(lessons.TERM_LASTS, lessons.LESSON_POINTS, learning.STUDY_A_YEAR, lessons.EXAM_ADDS),
    *(house_points.MYSTERY_POINTS, house_points.BLACK_MARK_TAKES, house_points.DETENTION_AT),
)
