"""Titania's Blades, as the kit knows it."""

from macros.kit import Cover, Font, Game, Look, Rule, WidgetEntry, card_face
from rules_py.core import parse_cards, skill_faults, spent_on
from rules_py.faerie import (
    OPTIONS,
    Faerie,
    character,
    contest,
    draw,
    duel,
    helping,
    iron,
    magic,
    night,
    panache,
    task,
    wounds,
)
from rules_py.faerie import fray as in_a_fray

__all__ = ["GAME"]

_RULES = {
    "faerie-cards": Rule("The cards", "faerie/", (draw.count_of, draw.fresh_pack)),
    "faerie-task": Rule(
        "Drawing for a task", "faerie/tasks/", (task.cards_for_task, task.cards_that_add, task.task_succeeds)
    ),
    "faerie-helping": Rule(
        "Helping, and making do", "faerie/tasks/", (helping.helped_skill, helping.nearest_skill)
    ),
    "faerie-contest": Rule(
        "The contest",
        "faerie/fencing/",
        (contest.cards_for_contest, contest.card_shown, contest.contest_winner),
    ),
    "faerie-wounds": Rule(
        "Hit points and wounds",
        "faerie/wounds/",
        (
            wounds.hit_points_unhurt,
            wounds.after_damage,
            wounds.wound_cap,
            wounds.card_value,
            wounds.iron_damage,
            wounds.after_scene,
            wounds.after_an_hour,
        ),
    ),
    "faerie-panache": Rule(
        "Panache",
        "faerie/wounds/",
        (
            panache.may_spend_panache,
            panache.cap_with_panache,
            panache.is_still_spared,
            panache.panache_after_trouble,
        ),
    ),
    "faerie-iron": Rule("Carrying iron", "faerie/wounds/", (iron.may_wield_iron, iron.may_work_magic)),
    "faerie-healing": Rule(
        "Healing by magic", "faerie/wounds/", (magic.healing_difficulty, magic.after_healing)
    ),
    "faerie-duel": Rule(
        "The round",
        "faerie/duel/",
        (
            duel.full_hand,
            duel.initiative_winner,
            duel.initiative_margin,
            duel.suit_bonus,
            duel.attack_hits,
            duel.new_margin,
            duel.damage_dealt,
        ),
    ),
    "faerie-duel-end": Rule(
        "How a duel ends", "faerie/duel/", (duel.ending_after_harm, duel.is_stalemate, duel.duel_winner)
    ),
    "faerie-mooks": Rule(
        "Fighting a band",
        "faerie/mooks/",
        (duel.band_fencing, duel.mooks_felled, duel.band_cap, duel.may_manoeuvre),
    ),
    "faerie-manoeuvres": Rule(
        "Making a manoeuvre",
        "faerie/manoeuvres/",
        (
            duel.paid_for,
            duel.perform,
            duel.initiative_score,
            duel.disarmed_score,
            duel.hampered_hand,
            duel.after_hit,
            duel.after_initiative,
            duel.highest_card,
        ),
    ),
    "faerie-fray": Rule(
        "A round of a fray",
        "faerie/fray/",
        (in_a_fray.after_handing_over, in_a_fray.off_the_point, in_a_fray.meddles_while_fencing),
    ),
    "faerie-meddling": Rule(
        "Meddling",
        "faerie/fray/",
        (in_a_fray.meddling_total, in_a_fray.meddling_works, in_a_fray.meddling_strength),
    ),
    "faerie-fray-end": Rule(
        "How a fray ends",
        "faerie/fray/",
        (in_a_fray.starting_nerve, in_a_fray.nerve_after, in_a_fray.blades_are_beaten, in_a_fray.mooks_flee),
    ),
    "faerie-magic": Rule("Domains, verbs and worlds", "faerie/magic/", (magic.suit_of,)),
    "faerie-spell": Rule(
        "Casting a spell", "faerie/magic/", (magic.cards_to_cast, magic.cards_of_verb, magic.spell_works)
    ),
    "faerie-fitting": Rule("Faerie-like magic", "faerie/magic/", (magic.cards_allowed,)),
    "faerie-spell-difficulty": Rule("A spell’s difficulty", "faerie/magic/", (magic.sum_of_entries,)),
    "faerie-mishap": Rule("Mishaps", "faerie/magic/", (magic.mishap, magic.goes_astray)),
    "faerie-again": Rule("Trying a spell again", "faerie/magic/", (magic.tried_again,)),
    "faerie-resisting": Rule(
        "Resisting and undoing",
        "faerie/magic/",
        (magic.size_of_target, magic.resisted, panache.may_shrug_off),
    ),
    "faerie-identity": Rule("Who you are", "faerie/character/", (character.identity_faults,)),
    "faerie-merits": Rule(
        "Merits and flaws", "faerie/character/", (character.merit_faults, character.weight)
    ),
    "faerie-skills": Rule(
        "Skills and domains", "faerie/character/", (character.skill_points, spent_on, skill_faults)
    ),
    "faerie-favour": Rule("Favour", "faerie/character/", (character.favour_earned, character.favour_left)),
    "faerie-night": Rule("The night", "faerie/running/", (night.hours_taken, night.is_dawn)),
}

GAME = Game(
    id="faerie",
    title="Titania’s Blades",
    package=__name__,
    folder="faerie/",
    rules=_RULES,
    options=OPTIONS,
    widgets={
        "task": WidgetEntry("macros.faerie.widgets.task:Task", "faerie/tasks/#task"),
        "contest": WidgetEntry("macros.faerie.widgets.contest:Contest", "faerie/fencing/#contest"),
        "spell": WidgetEntry("macros.faerie.widgets.spell:Spell", "faerie/magic/#timas"),
        "duel": WidgetEntry("macros.faerie.widgets.duel:DuelWidget", "faerie/duel/#duel"),
        "fray": WidgetEntry("macros.faerie.widgets.fray:FrayWidget", "faerie/fray/#fray"),
        "faerie-builder": WidgetEntry(
            "macros.faerie.widgets.builder:FaerieBuilder", "faerie/builder/#faerie"
        ),
        "mission": WidgetEntry("macros.faerie.widgets.mission:Mission"),
    },
    template_helpers="macros.faerie.wording",
    page_macros="macros.faerie.pages:MACROS",
    page_figures="macros.faerie.pages:FIGURES",
    quoted_figures="macros.faerie.quoted_figures",
    character=Faerie,
    sheet="macros.faerie.sheet:FaerieSheet",
    builder="faerie-builder",
    table="macros.faerie.at_table:FaerieTable",
    lab={
        "duel": "macros.faerie.in_lab:DUELS",
        "task": "macros.faerie.in_lab:TASKS",
        "spell": "macros.faerie.in_lab:SPELLS",
        "contest": "macros.faerie.in_lab:CONTESTS",
        "named-task": "macros.faerie.in_lab:NAMED_TASKS",
        "priced-spell": "macros.faerie.in_lab:PRICED_SPELLS",
        "rest": "macros.faerie.in_lab:RESTS",
        "all-rounder": "macros.faerie.in_lab:ALL_ROUNDERS",
        "fray": "macros.faerie.fray.in_lab:FRAYS",
    },
    odds={
        "task": "macros.faerie.odds_tables:TASK",
        "contest": "macros.faerie.odds_tables:CONTEST",
        "wounds": "macros.faerie.odds_tables:WOUNDS",
        "spell": "macros.faerie.odds_tables:SPELL",
    },
    look=Look(
        colours={"accent": ("#1b5c49", "#8ed3b6"), "cloth": ("#1d4a3c", "#17362d")},
        font=Font("Almendra", "@fontsource/almendra/files/almendra-latin-700-normal.woff2"),
        ornament="styles/blades.svg",
        styles=("styles/duel.css", "styles/fray.css", "styles/worked.css"),
        pdf_styles=("styles/pdf.css",),
        cover=Cover(
            blurb="A game of swashbuckling faeries, played with a pack of cards",
            imprint="From the notes of Whymme",
            pieces=lambda: [card_face(card) for card in parse_cards("AS QH KD JC 7H")],
            file_name="titanias-blades",
        ),
    ),
)
