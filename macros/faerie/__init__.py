"""Titania's Blades, as the kit knows it."""

from macros.kit import Cover, Font, Game, Look, Rule, WidgetEntry, card_face
from rules_py.core import parse_cards
from rules_py.faerie import OPTIONS, Faerie, character, contest, draw, duel, magic, task, wounds

__all__ = ["GAME"]

_RULES = {
    "faerie-cards": Rule("The cards", "faerie/", (draw.count_of, draw.shuffled_pack)),
    "faerie-task": Rule("Drawing for a task", "faerie/tasks/", (task.cards_for_task, task.resolve_task)),
    "faerie-contest": Rule(
        "The contest", "faerie/fencing/", (contest.cards_for_contest, contest.resolve_contest)
    ),
    "faerie-wounds": Rule(
        "Hit points and wounds",
        "faerie/wounds/",
        (
            wounds.full_hit_points,
            wounds.cap_for,
            wounds.iron_damage,
            wounds.after_scene,
            wounds.after_an_hour,
        ),
    ),
    "faerie-duel": Rule("The round", "faerie/duel/", (duel.start_duel, duel.play)),
    "faerie-duel-end": Rule("How a duel ends", "faerie/duel/", (duel.play,)),
    "faerie-mooks": Rule("Fighting a band", "faerie/mooks/", (duel.Band,)),
    "faerie-manoeuvres": Rule("Making a manoeuvre", "faerie/manoeuvres/", (duel.Manoeuvre, duel.play)),
    "faerie-magic": Rule("Domains, verbs and worlds", "faerie/magic/", (magic.Verb,)),
    "faerie-spell": Rule("Casting a spell", "faerie/magic/", (magic.cards_for_spell, magic.resolve_spell)),
    "faerie-fitting": Rule("Faerie-like magic", "faerie/magic/", (magic.cards_for_spell,)),
    "faerie-spell-difficulty": Rule("A spell’s difficulty", "faerie/magic/", (magic.spell_difficulty,)),
    "faerie-mishap": Rule("Mishaps", "faerie/magic/", (magic.mishap, magic.size_within)),
    "faerie-identity": Rule("Who you are", "faerie/character/", (Faerie.broken_rules,)),
    "faerie-merits": Rule("Merits and flaws", "faerie/character/", (character.weight, Faerie.broken_rules)),
    "faerie-skills": Rule("Skills and domains", "faerie/character/", (Faerie.broken_rules,)),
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
        "duel": WidgetEntry("macros.faerie.widgets.duel:Duel", "faerie/duel/#duel"),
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
        id: f"macros.faerie.in_lab:{id.upper().replace('-', '_')}S"
        for id in ("duel", "task", "spell", "contest", "named-task", "priced-spell", "rest", "all-rounder")
    },
    odds={id: f"macros.faerie.odds_tables:{id.upper()}" for id in ("task", "contest", "wounds", "spell")},
    look=Look(
        colours={"accent": ("#1b5c49", "#8ed3b6"), "cloth": ("#1d4a3c", "#17362d")},
        font=Font("Almendra", "@fontsource/almendra/files/almendra-latin-700-normal.woff2"),
        ornament="styles/blades.svg",
        styles=("styles/duel.css", "styles/mission.css"),
        pdf_styles=("styles/pdf.css",),
        cover=Cover(
            blurb="A game of swashbuckling faeries, played with a pack of cards",
            imprint="From the notes of Whymme",
            pieces=lambda: [card_face(card) for card in parse_cards("AS QH KD JC 7H")],
            file_name="titanias-blades",
        ),
    ),
)
