"""Hogwarts, as the kit knows it."""

from macros.kit import Cover, Font, Game, Look, Rule, WidgetEntry, die_face
from rules_py.core import skill_faults, spent_on
from rules_py.hogwarts import (
    OPTIONS,
    Pupil,
    check,
    clocks,
    competition,
    flying,
    force,
    house_points,
    knocks,
    landing,
    learning,
    lessons,
    misfires,
    npc,
    potions,
    pupil,
    spells,
    stats,
    together,
    years,
)

__all__ = ["GAME"]

_RUNNING, _YEAR = "hogwarts/running/", "hogwarts/year/"
_RULES = {
    "hogwarts-kit": Rule("What you need", "hogwarts/", advice=True),
    "hogwarts-name": Rule("Your name", "hogwarts/birth/", (pupil.name_faults,)),
    "hogwarts-birth": Rule("Your birth", "hogwarts/birth/", (pupil.limits_of_birth, pupil.points_over)),
    "hogwarts-stats": Rule(
        "The six statistics", "hogwarts/statistics/", (pupil.stat_faults, pupil.scores_in_play)
    ),
    "hogwarts-points": Rule("By points", "hogwarts/scores/", (stats.cost_of, stats.cost, pupil.point_faults)),
    "hogwarts-rolls": Rule(
        "By dice",
        "hogwarts/scores/",
        (stats.roll_stats, stats.player_score, stats.matches_rolls, stats.worth),
    ),
    "hogwarts-lucky": Rule("Lucky rolls", "hogwarts/scores/", (stats.is_lucky, pupil.luck_faults)),
    "hogwarts-reroll": Rule("Poor rolls", "hogwarts/scores/", (stats.is_poor,)),
    "hogwarts-house": Rule("Your house", "hogwarts/houses/", (stats.houses_for, pupil.houses_open_to)),
    "hogwarts-advantages": Rule(
        "One for one", "hogwarts/advantages/", (pupil.advantage_faults, check.advantage_and_flaw)
    ),
    "hogwarts-skills": Rule(
        "Buying skills", "hogwarts/skills/", (years.skill_points, spent_on, skill_faults)
    ),
    "hogwarts-year": Rule("Growing up", "hogwarts/skills/", (years.youth, years.grown, years.later_points)),
    "hogwarts-check": Rule(
        "Making a check",
        "hogwarts/checks/",
        (check.bonus_for, check.check_total, check.check_succeeds, competition.side_behind),
    ),
    "hogwarts-youth": Rule(
        "Youth", "hogwarts/checks/", (check.youth_allowed, check.total_with_youth, competition.next_to_spend)
    ),
    "hogwarts-knocks": Rule(
        "Knocks", "hogwarts/checks/", (knocks.knocks_after_check, knocks.knocks_to_go_out, knocks.is_out)
    ),
    "hogwarts-spells": Rule(
        "Casting", "hogwarts/spells/", (spells.spell_difficulty, spells.is_taught, competition.knocks_after)
    ),
    "hogwarts-npc": Rule(
        "Non-player characters",
        "hogwarts/npcs/",
        (stats.non_player_score, npc.scores_in_order, npc.npc_house, npc.npc_birth),
    ),
    "hogwarts-difficulty": Rule("Setting a difficulty", _RUNNING, advice=True),
    "hogwarts-helping": Rule("Helping a friend", _RUNNING, (together.bonus_with_help,)),
    "hogwarts-group": Rule("Group checks", _RUNNING, (together.group_succeeds,)),
    "hogwarts-clocks": Rule("Clocks", _RUNNING, (clocks.is_full,)),
    "hogwarts-scramble": Rule("Scrambles", _RUNNING, (clocks.scramble_result,)),
    "hogwarts-misfire": Rule("When a spell fails", _RUNNING, (misfires.highest_misfire, misfires.casting)),
    "hogwarts-landing": Rule(
        "Spells in a wand duel", _RUNNING, (landing.spell_lands, landing.bonus_under_spell)
    ),
    "hogwarts-fairness": Rule("Fair upbringings and flaws", _RUNNING, advice=True),
    "hogwarts-terms": Rule("Terms", _YEAR, advice=True),
    "hogwarts-lessons": Rule("Lessons", _YEAR, (lessons.lesson_difficulty, lessons.points_for_lesson)),
    "hogwarts-learning": Rule(
        "Learning a spell early",
        _YEAR,
        (learning.study_clock, learning.segments_studied, learning.most_early_spells),
    ),
    "hogwarts-potions": Rule("Potions", _YEAR, (potions.brew_for, potions.doses)),
    "hogwarts-flying": Rule("Flying", _YEAR, (flying.segments_flown, flying.knocks_in_flight)),
    "hogwarts-force": Rule("Force", _YEAR, (force.size_short, force.force_difficulty)),
    "hogwarts-exams": Rule(
        "Exams", _YEAR, (lessons.exam_difficulty, lessons.exam_grade, lessons.points_for_exam)
    ),
    "hogwarts-house-points": Rule(
        "House points",
        _YEAR,
        (
            house_points.points_for_evening,
            house_points.has_detention,
            house_points.points_for_cup,
            house_points.cup_bonus,
            house_points.cup_winners,
        ),
    ),
}

GAME = Game(
    id="hogwarts",
    title="Hogwarts",
    package=__name__,
    folder="hogwarts/",
    rules=_RULES,
    options=OPTIONS,
    widgets={
        "pupil-builder": WidgetEntry(
            "macros.hogwarts.widgets.builder:PupilBuilder", "hogwarts/builder/#pupil"
        ),
        "check": WidgetEntry("macros.hogwarts.widgets.check:CheckWidget", "hogwarts/checks/#check"),
        "npc": WidgetEntry("macros.hogwarts.widgets.npc:NpcWidget"),
        "procedure": WidgetEntry(
            "macros.hogwarts.widgets.procedure:SchoolProcedures", "hogwarts/year/#lesson"
        ),
        "mystery": WidgetEntry("macros.hogwarts.widgets.mystery:Mystery", "hogwarts/mysteries/#mystery"),
    },
    page_macros="macros.hogwarts.pages:MACROS",
    page_figures="macros.hogwarts.pages:FIGURES",
    quoted_figures="macros.hogwarts.quoted_figures",
    character=Pupil,
    sheet="macros.hogwarts.sheet:PupilSheet",
    builder="pupil-builder",
    table="macros.hogwarts.at_table:SchoolTable",
    lab={
        "check": "macros.hogwarts.in_lab:CHECKS",
        "rolls": "macros.hogwarts.in_lab:ROLLS",
        "competition": "macros.hogwarts.in_lab:COMPETITIONS",
        "named-check": "macros.hogwarts.in_lab:NAMED_CHECKS",
        "school-spell": "macros.hogwarts.in_lab:SPELLS",
        "evening": "macros.hogwarts.in_lab:EVENINGS",
        "all-round-pupil": "macros.hogwarts.in_lab:ALL_ROUNDERS",
        "bought": "macros.hogwarts.in_lab:BOUGHT",
        "misfire": "macros.hogwarts.in_lab:MISFIRES",
        "landed-spell": "macros.hogwarts.in_lab:LANDED_SPELLS",
        "study": "macros.hogwarts.in_lab:STUDY",
        "exam": "macros.hogwarts.in_lab:EXAMS",
    },
    odds={"check": "macros.hogwarts.odds_tables:CHECK"},
    look=Look(
        colours={
            "paper": ("#f9f3e6", "#191517"),
            "panel": ("#fffbf1", "#231d20"),
            "wash": ("#f1e7d2", "#2d2528"),
            "line": ("#dccdaf", "#473b3f"),
            "accent": ("#76202b", "#f0b3a8"),
            "on-accent": ("#fffdf7", "#2a1214"),
            "cloth": ("#541a24", "#3f171f"),
        },
        font=Font(
            "IM Fell English",
            "@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2",
            "400 700",
        ),
        ornament="styles/quill.svg",
        styles=("styles/school.css",),
        pdf_styles=("styles/pdf.css",),
        cover=Cover(
            blurb="An unofficial fan game about being eleven and out of bed",
            imprint="A non-commercial fan work, from an unsigned blog",
            pieces=lambda: [die_face(5), die_face(20, sides=20), die_face(3)],
        ),
    ),
)
