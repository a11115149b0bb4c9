"""Corners of the castle. Pages name them by their ids, and links depend on their order."""

from typing import NamedTuple


class Place(NamedTuple):
    """`hazard` is got past by a check with that statistic and skill. `token` could come from nowhere else."""

    name: str
    about: str
    hazard: str
    statistic: str
    skill: str
    failure: str
    token: str


PLACES = {
    "drying-loft": Place(
        "the Drying Loft",
        "A quarter of a mile of wet sheets, under the roof. It has its own fog.",
        "The sheets fold anything that stands still.",
        "bravery",
        "Running",
        "is folded in three and put on a shelf, which is a knock",
        "a wooden clothes peg, still snapping",
    ),
    "cistern": Place(
        "the Great Cistern",
        "All the castle’s bath water, waiting in the dark among pillars. There is a punt.",
        "The only way across is along a pipe, which sweats.",
        "bravery",
        "Climbing",
        "goes in, and drips a trail that anyone can follow, which is a black mark",
        "a bath plug the size of a saucer",
    ),
    "winding-room": Place(
        "the Winding Room",
        "Every clock in the school is driven from here, by one rope and a good deal of optimism.",
        "A pendulum sweeps the doorway, in a rhythm that can be worked out.",
        "intellect",
        "Noticing",
        "is struck, like one o’clock, and takes a knock",
        "a brass cog that is still going round",
    ),
    "essay-vault": Place(
        "the Essay Vault",
        "Nothing that was ever handed in has been thrown away. The lower layers have turned to peat.",
        "The stacks mutter their opening sentences, and it is very hard to stay awake.",
        "fortitude",
        "Libraries",
        "wakes a little later with an essay printed on one cheek, and has lost something from a pocket",
        "the corner of an essay, marked “See me” three centuries ago",
    ),
    "cold-larder": Place(
        "the Cold Larder",
        "It has been the same January in here since 1740. The hams wear scarves.",
        "The far end is ten minutes off, through a snowdrift.",
        "fortitude",
        "Camping",
        "gets chilblains, which are a knock",
        "an icicle that will not melt, with a pea in it",
    ),
    "leads": Place(
        "the Leads",
        "Four acres of roof, with valleys, ridges and the initials of everyone who was ever expelled.",
        "There is a gap between two gutters. It is not wide, but it is extremely deep.",
        "bravery",
        "Climbing",
        "arrives by way of a skylight, and takes a knock",
        "a strip of lead, with half of somebody’s initials on it",
    ),
    "half-maze": Place(
        "the Half Maze",
        "The money ran out before they planted the way out. It makes up for this by moving.",
        "The hedges change places when nobody is keeping count.",
        "intellect",
        "Chess",
        "comes out somewhere else, alone, and can neither make the next check nor help with it",
        "a sprig of yew, clipped perfectly square",
    ),
    "broom-mews": Place(
        "the Broom Mews",
        "Retired school brooms roost here in rows. They are moulting, and they remember every landing.",
        "They must be shown who is in charge, quietly, or they all go up at once.",
        "ambition",
        "Flying",
        "is swept out of the door, and takes a knock",
        "a grey birch twig that hovers an inch above the hand",
    ),
    "stillroom": Place(
        "the Old Stillroom",
        "Nine hundred jars, whose labels fell off in the same damp winter and were put back by guesswork.",
        "The floor is sticky in some places and worse in others, and the stains show which.",
        "intellect",
        "Potions",
        "is bright green to the knee until morning, which is a black mark",
        "a label reading “Perfectly Safe”, with a hole burnt in it",
    ),
    "spare-stair": Place(
        "the Spare Staircase",
        "It is kept in a long cupboard, in case one of the others goes off sick. It has never been sent for.",
        "It is touchy, and turns into a slide unless it is admired.",
        "ambition",
        "Fibbing",
        "goes down ninety steps sitting, and takes a knock",
        "a tuft of red stair carpet that has never been trodden on",
    ),
}
