"""Where each rule stands in the book. The build checks this against the pages."""

from typing import NamedTuple


class Rule(NamedTuple):
    title: str
    page: str


BOOKS = {"faerie": "Titania’s Blades", "hogwarts": "Hogwarts"}

RULES = {
    "faerie-cards": Rule("The cards", "faerie/"),
    "faerie-task": Rule("Drawing for a task", "faerie/tasks/"),
    "faerie-contest": Rule("The contest", "faerie/fencing/"),
    "faerie-wounds": Rule("Hit points and wounds", "faerie/wounds/"),
    "faerie-duel": Rule("The round", "faerie/duel/"),
    "faerie-duel-end": Rule("How a duel ends", "faerie/duel/"),
    "faerie-mooks": Rule("Fighting a band", "faerie/mooks/"),
    "faerie-manoeuvres": Rule("Making a manoeuvre", "faerie/manoeuvres/"),
    "faerie-magic": Rule("Domains, verbs and worlds", "faerie/magic/"),
    "faerie-spell": Rule("Casting a spell", "faerie/magic/"),
    "faerie-fitting": Rule("Faerie-like magic", "faerie/magic/"),
    "faerie-spell-difficulty": Rule("A spell’s difficulty", "faerie/magic/"),
    "faerie-mishap": Rule("Mishaps", "faerie/magic/"),
    "faerie-identity": Rule("Who you are", "faerie/character/"),
    "faerie-merits": Rule("Merits and flaws", "faerie/character/"),
    "faerie-skills": Rule("Skills and domains", "faerie/character/"),
    "hogwarts-kit": Rule("What you need", "hogwarts/"),
    "hogwarts-name": Rule("Your name", "hogwarts/birth/"),
    "hogwarts-birth": Rule("Your birth", "hogwarts/birth/"),
    "hogwarts-stats": Rule("The six statistics", "hogwarts/statistics/"),
    "hogwarts-points": Rule("By points", "hogwarts/scores/"),
    "hogwarts-rolls": Rule("By dice", "hogwarts/scores/"),
    "hogwarts-lucky": Rule("Lucky rolls", "hogwarts/scores/"),
    "hogwarts-reroll": Rule("Poor rolls", "hogwarts/scores/"),
    "hogwarts-house": Rule("Your house", "hogwarts/houses/"),
    "hogwarts-advantages": Rule("One for one", "hogwarts/advantages/"),
    "hogwarts-skills": Rule("Buying skills", "hogwarts/skills/"),
    "hogwarts-year": Rule("Growing up", "hogwarts/skills/"),
    "hogwarts-check": Rule("Making a check", "hogwarts/checks/"),
    "hogwarts-youth": Rule("Youth", "hogwarts/checks/"),
    "hogwarts-knocks": Rule("Knocks", "hogwarts/checks/"),
    "hogwarts-spells": Rule("Casting", "hogwarts/spells/"),
    "hogwarts-npc": Rule("Non-player characters", "hogwarts/npcs/"),
}


def root_from(page: str) -> str:
    """The way from a page's address back up to the front page."""
    return "../" * page.count("/") or "./"


def rule_address(rule: str, page: str) -> str:
    """A rule's address, as seen from a page."""
    return f"{root_from(page)}{RULES[rule].page}#{rule}"
