"""The tables from which a mission is dealt, each from the ace up.

A link holds the cards, so a row keeps its place.
"""

from typing import NamedTuple


class World(NamedTuple):
    name: str
    magic_level: int
    mood: str
    trouble: str
    someone: str


class Opposition(NamedTuple):
    words: str
    opponent: str


WORLDS = (
    World(
        "The Parish",
        1,
        "Hedges, bells and damp. Nobody believes in you, and everybody leaves out a saucer just in case.",
        "The new vicar is having the old thorn felled on Friday, and it is the only door out.",
        "Granny Mossop, who saw you when she was six and has been waiting to have a word.",
    ),
    World(
        "Millwater",
        2,
        "A green country of brooks and weirs, where each stream has a small god with a large opinion.",
        "The miller has dammed three of them into one pond, and they are not on speaking terms.",
        "The miller’s dog, who is the miller’s elder brother and would like that looked into.",
    ),
    World(
        "Candlemarket",
        3,
        "A city of steep roofs where the sun was pawned long ago. Everything is for sale, by very good "
        "lighting.",
        "Wax is running short, and there are things in the unlit streets that used to be customers.",
        "Mrs Tallow the auctioneer, who has never told a lie or asked where anything came from.",
    ),
    World(
        "The Admiralty of Air",
        4,
        "No ground at all. Ships, towns and orchards hang under sail, and manners are terribly good.",
        "The West Wind has been press-ganged, and half the world is becalmed and running out of tea.",
        "Midshipman Wren, aged nine, who is the only officer still awake.",
    ),
    World(
        "The Long Forest",
        5,
        "Every path is a story, and drags you towards its ending. Youngest sons are a traffic hazard.",
        "Somebody has been stealing the endings, and the same wolf has been knocking for eleven years.",
        "A witch who has gone over to savoury, and cannot get anyone to visit.",
    ),
    World(
        "Underwave",
        6,
        "A drowned kingdom that has decided not to notice. The balls go on, slowly, with fish in the "
        "chandeliers.",
        "The tide has begun to go out, a stair each day, and the king will not hear it mentioned.",
        "The Lord High Lobster, who knows exactly how long is left and has packed.",
    ),
    World(
        "The Unfinished",
        7,
        "It is still being dreamed. Hills are sketched in, and whatever you say confidently tends to be so.",
        "The dreamer is stirring, and there is a smell of toast.",
        "A half-made knight, all left side, who would like to be completed before the end.",
    ),
    World(
        "Monday",
        0,
        "Iron rails, iron railings and a fine grey rain. It has been the same day here for a long time.",
        "A clerk has found a faerie in the accounts, and is very close to explaining her away.",
        "Miss Pym of Lost Property, who has a crown, two wings and a voice, all correctly labelled.",
    ),
)

ERRANDS = (
    "Bring back something that the Queen lent, and has only now missed",
    "Put a changeling back before anybody notices the improvement",
    "Deliver an insult, word for word, and wait for a reply",
    "See that a wedding happens",
    "See that a wedding does not",
    "Collect a firstborn who is now forty, and a magistrate",
    "Steal a tune, so that nobody there can remember it",
    "Rescue the Blades who were sent last time",
    "Lift a curse that the Queen laid on the wrong family",
    "Win a contest on her behalf, without being seen to cheat",
    "Escort an ambassador who is at present a goose",
    "Fetch the first of something: snowdrop, snowflake or grey hair",
    "Find out what Oberon is doing there, and do it first",
)

OPPOSITION = (
    Opposition("the local Watch, who have a form for this", "watch"),
    Opposition("goblins, hired by the hour", "goblins"),
    Opposition("a witchfinder who is right for once", "witchfinder"),
    Opposition("a young lord with everything to prove", "fop"),
    Opposition("Captain Sloe, with orders just like yours", "captain"),
    Opposition("a knight with a grudge against the whole of Faerie", "knight"),
    Opposition("a troll who owns the only way in", "troll"),
    Opposition("a house that defends itself", "cutlery"),
    Opposition("a pack of hounds that has your scent", "hounds"),
    Opposition("your own reflections, who have had enough", "reflection"),
    Opposition("a bishop, with bells, and men to ring them", "watch"),
    Opposition("the Queen’s last favourite, and his hired help", "goblins"),
    Opposition("the Huntsman himself, on his day off", "huntsman"),
)

FIGHT_ALONE = ("huntsman",)

TWISTS = (
    "Whoever it concerns is perfectly happy as they are",
    "There are two, and each says that the other is the false one",
    "It has been done already, badly, and must first be undone",
    "The Queen is there too, in disguise, and must not be recognised",
    "One of you is worshipped here",
    "One of you is wanted here, and the likeness is excellent",
    "Dawn comes early in this world",
    "The opposition begs for your help",
    "A child has seen everything, and wants to come",
    "The way home has been sold",
    "It is all a wager, and the Queen has bet against you",
    "The magic level drops by one with every scene",
    "The orders were misheard. One word was something that rhymes with it",
)
