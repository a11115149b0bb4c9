"""Ideas for a pupil."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from macros.features.builder import shared_out
from rules_py.core import Chance, Rules, Skills, name_key, spent_on
from rules_py.hogwarts import years
from rules_py.hogwarts.pupil import ALTERS, BIRTHS, MIS_SORTED, MOST_ADVANTAGES, YOUNG_AT_HEART, Pupil
from rules_py.hogwarts.stats import ADDED_TO_CHECKS, BOUGHT_SIZE, SCORE, STAT_POINTS, Stats, cost

BIRTH_WORDS = {
    "pureblood": ("Pureblood", "Wizards as far back as anyone admits."),
    "half-breed": ("Half-breed", "A foot in each world, and a bicycle in the broom shed."),
    "muggle-born": ("Muggle-born", "The letter came as a considerable surprise."),
}
STAT_WORDS = {
    "ambition": "Drive, and getting your way.",
    "bravery": "Nerve, when it is dangerous.",
    "fortitude": "Willpower, and keeping on.",
    "intellect": "Reasoning and invention.",
    "agility": "Grace and coordination.",
    "size": "Mass and strength.",
}

ADVANTAGE_KINDS = {
    "From your family": {
        "Wealthy": "Your things are new, and you can pay for other people’s.",
        "Famous": "Everyone knows your name, and doors open out of curiosity.",
        "A sibling in the sixth year": "You have been told which stair, which teacher and which excuse.",
    },
    "Objects": {
        "A loyal toad": "It, or an owl or a cat, fetches, keeps watch and has opinions.",
        "An heirloom wand": "It has done all this before, and helps with one branch of magic.",
        "A second-hand textbook": "Somebody brilliant has written in the margins.",
    },
    "Aptitudes": {
        "An honest face": "Adults believe you, against all their experience.",
        "Born to the broom": "You are more at ease fifty feet up than in company.",
        "Friend to ghosts": "The dead and the painted stop to chat.",
        YOUNG_AT_HEART: "You still jump in puddles, and they still turn out to be shallow.",
        MIS_SORTED: "The Hat had its reasons. You may be in any house.",
    },
    "Those that alter a statistic": {
        name: f"Add {more} to your {stat.title()}." for name, (stat, more) in ALTERS.items()
    },
}
FLAW_KINDS = {
    "From your family": {
        "Disgraced family": "They backed the wrong side, and people remember.",
        "Hand-me-downs": "Nothing that you own fits, matches or entirely works.",
        "A perfect older sister": "Every teacher expects you to be her.",
        "Anxious parents": "They write daily, and sometimes to your teachers.",
    },
    "In your psyche": {
        "Afraid of heights": "Unfortunate, in a school made largely of towers.",
        "Hot temper": "You have usually finished shouting before you hear the question.",
        "Cannot keep a secret": "It shows on your face, and then it comes out of your mouth.",
        "Homesick": "Worst after dark, and when the post comes.",
        "Know-all": "You cannot let a mistake pass, even when hiding.",
    },
    "In your magic": {
        "Hopeless at Potions": "Your cauldron has been replaced twice.",
        "Hopeless at Charms": "The words are right, and yet.",
        "Hopeless at Transfiguration": "Whatever you change keeps its whiskers.",
    },
}
ADVANTAGES, FLAWS = (
    {name: about for kind in kinds.values() for name, about in kind.items()}
    for kinds in (ADVANTAGE_KINDS, FLAW_KINDS)
)
SKILLS = {
    "magical": (
        "Charms", "Transfiguration", "Potions", "Herbology", "Defence", "Jinxes", "Flying",
        "Magical creatures", "Wizarding history", "Divination",
    ),
    "muggle": (
        "Bicycles", "Football", "Machines", "Arithmetic", "First aid", "Card tricks", "Picking locks",
        "Detective stories", "Camping", "Photography",
    ),
    "general": (
        "Sneaking", "Noticing", "Fibbing", "Making friends", "Running", "Climbing", "Libraries", "Listening",
        "Baking", "Chess",
    ),
}  # fmt: skip


class Spell(NamedTuple):
    name: str
    year: int
    skill: str
    statistic: str
    does: str


# Links store the ids.
SPELLS = {
    "light": Spell(
        "Wand-light", 1, "Charms", "intellect", "The tip of your wand shines like a small lantern."
    ),
    "lift": Spell(
        "Hovering", 1, "Charms", "ambition", "Something that you could carry floats where you point."
    ),
    "unlock": Spell(
        "Unlocking", 1, "Charms", "ambition", "An ordinary lock opens. Teachers seldom use ordinary locks."
    ),
    "mend": Spell(
        "Mending", 1, "Charms", "fortitude", "A small broken thing is whole, if you have all the bits."
    ),
    "needle": Spell(
        "Small change", 1, "Transfiguration", "intellect", "One little object becomes another of like size."
    ),
    "legs": Spell(
        "Stuck legs", 1, "Jinxes", "bravery", "Your victim can only hop, until somebody takes pity."
    ),
    "disarm": Spell(
        "Disarming", 2, "Defence", "bravery", "Whatever they are holding leaves their hand, briskly."
    ),
    "sprout": Spell(
        "Quick growth", 2, "Herbology", "fortitude", "A plant does a month’s growing while you watch."
    ),
    "cheer": Spell(
        "Cheering", 3, "Charms", "ambition", "Someone feels much better. Overdone, they cannot stop laughing."
    ),
    "teapot": Spell(
        "Borrowed life", 3, "Transfiguration", "intellect", "An object is a small animal for an hour."
    ),
    "fetch": Spell(
        "Summoning",
        4,
        "Charms",
        "ambition",
        "A thing that you can picture flies to you, through whatever is between.",
    ),
    "shield": Spell("Shielding", 4, "Defence", "bravery", "The next jinx bounces off, and goes somewhere."),
    "stun": Spell("Stunning", 5, "Jinxes", "bravery", "Your target falls asleep in mid-sentence."),
    "vanish": Spell(
        "Vanishing", 5, "Transfiguration", "intellect", "A thing is nowhere. Getting it back is next term."
    ),
    "water": Spell(
        "Fresh water", 6, "Charms", "fortitude", "Your wand pours like a tap for as long as you concentrate."
    ),
    "guardian": Spell(
        "Bright guardian", 7, "Defence", "bravery", "A shining creature stands between you and despair."
    ),
}

_FIRST_NAMES = (
    "Agnes", "Barnaby", "Cressida", "Dilys", "Edwin", "Farida", "Gethin", "Hester", "Idris", "Jocasta",
    "Kwame", "Lorna", "Mungo", "Nisha", "Osbert", "Philippa", "Ravi", "Senga", "Tobias", "Una", "Wilfred",
    "Mei",
)  # fmt: skip
_SURNAMES = (
    "Ackroyd", "Bellweather", "Chaudhry", "Dimmock", "Entwhistle", "Fairlie", "Gudgeon", "Hibbert",
    "Inchbald", "Lau", "Mossop", "Nankivell", "Okafor", "Pomfret", "Quarrie", "Rudge", "Sandhu", "Tregear",
    "Umpleby", "Voyle",
)  # fmt: skip
# Each fits a talent, as the rule advises.
PUNS = {
    "Ivy Trellis": "Herbology",
    "Al Embick": "Potions",
    "Gale Updraught": "Flying",
    "Claire Voyce": "Divination",
    "Warden Parry": "Defence",
    "Morph Varley": "Transfiguration",
    "Hexter Bane": "Jinxes",
    "Kit Warren": "Magical creatures",
    "Annie Dominey": "Wizarding history",
    "Lilt Cantrip": "Charms",
}
QUIRKS = (
    "Owes everyone a quill", "Is writing a list, and you are on it", "Has a toad in each pocket",
    "Knows a short cut that is longer", "Wants desperately to be a prefect", "Sells homework, mostly wrong",
    "Never seems to be at meals", "Believes anything said in a whisper", "Is feuding with a portrait",
    "Smells faintly of singed wool", "Saw something, and is enjoying not saying what",
    "Apologises to furniture",
)  # fmt: skip


SPELL_WORDS = {id: f"{spell.name} (year {spell.year})" for id, spell in SPELLS.items()}


def spells_among(names: Iterable[str]) -> dict[str, Spell]:
    """Those of the book's spells that have these names, by id."""
    keys = set(map(name_key, names))
    return {id: spell for id, spell in SPELLS.items() if name_key(spell.name) in keys}


def an_ordinary_name(chance: Chance) -> str:
    return f"{chance.pick(_FIRST_NAMES)} {chance.pick(_SURNAMES)}"


def _bought_scores(chance: Chance, rules: Rules) -> Stats:
    stats = Stats(*[SCORE.low] * len(Stats._fields))._replace(size=1 + chance.below(BOUGHT_SIZE.high))
    while raises := [
        raised
        for stat in ADDED_TO_CHECKS
        if getattr(stats, stat) < SCORE.high
        and cost(raised := stats._replace(**{stat: getattr(stats, stat) + 1}), rules) <= rules[STAT_POINTS]
    ]:
        stats = chance.pick(raises)
    return stats


def a_pupil(chance: Chance, rules: Rules, year: int = 1) -> Pupil:
    """A whole, legal pupil, by points, with every point spent."""
    birth, count = chance.pick(list(BIRTHS)), min(1 + chance.below(2), rules[MOST_ADVANTAGES])
    limits, later = BIRTHS[birth], years.later_points(year, rules)
    most = years.advised_level(year) - 1

    def skills(kind: str, points: int) -> Skills:
        return shared_out(points, chance.shuffled(SKILLS[kind])[: (points + 2) // 3], most, chance)

    points = years.skill_points(year, rules)
    magical = skills("magical", min(points, rules[limits.magical] + later * 4 // 5))
    muggle = skills("muggle", min(points - spent_on(magical), rules[limits.muggle]))
    puns = [name for name, talent in PUNS.items() if magical and talent == magical[0].name]
    pupil = Pupil(
        name=puns[0] if puns and not chance.below(3) else an_ordinary_name(chance),
        birth=birth,
        year=year,
        stats=_bought_scores(chance, rules),
        advantages=chance.shuffled(ADVANTAGES)[:count],
        flaws=chance.shuffled(FLAWS)[:count],
        magical=magical,
        muggle=muggle,
        general=skills("general", points - spent_on(magical + muggle)),
    )
    return replace(pupil, house=chance.pick(pupil.houses))
