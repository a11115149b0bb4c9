"""People for a faerie to fight. Links store the ids."""

from typing import NamedTuple

from rules_py.faerie import Band, Fencer
from rules_py.faerie.duel import Side


class Opponent(NamedTuple):
    side: Side
    about: str
    gives_up: str


OPPONENTS = {
    "watch": Opponent(
        Band("The Watch", 3, iron_weapon=True),
        "Three honest men with halberds and head colds.",
        "when somebody in a better hat tells them to",
    ),
    "goblins": Opponent(
        Band("Goblins", 4),
        "They work for anyone, and fight with whatever they were carrying.",
        "for a better offer",
    ),
    "hounds": Opponent(
        Band("White hounds", 5),
        "Red-eared, silent, and the Hunt is never far behind them.",
        "at running water",
    ),
    "cutlery": Opponent(
        Band("The best cutlery", 7),
        "Enchanted to guard the house. It attacks from the outside in.",
        "when dinner is announced",
    ),
    "fop": Opponent(
        Fencer("Lord Minnow", 1),
        "He has had two lessons, and will tell you about both.",
        "at the first tear in his coat",
    ),
    "witchfinder": Opponent(
        Fencer("Goodman Pry", 2, iron_weapon=True),
        "A witchfinder with a poker. He is a poor fencer, but it is a very cold poker.",
        "when he is proved right, which is all that he ever wanted",
    ),
    "captain": Opponent(
        Fencer("Captain Sloe", 3),
        "Of the Unseelie guard. She is always sent on the same errand as you, by somebody else.",
        "when she is fairly beaten, and keeps her word after",
    ),
    "knight": Opponent(
        Fencer("Sir Hugh", 3, iron_weapon=True),
        "A mortal knight who once slept under the wrong tree, and wants his hundred years back.",
        "to anyone who says sorry and means it",
    ),
    "troll": Opponent(
        Fencer("Old Toll", 4, toughness=10, iron_flaw="half"),
        "A troll, who fences with a signpost and brings his own bridge.",
        "when the east turns grey",
    ),
    "reflection": Opponent(
        Fencer("Your reflection", 4), "It has been watching you practise for years.", "if you close your eyes"
    ),
    "huntsman": Opponent(
        Fencer("The Huntsman", 7, iron_flaw="whole"),
        "Antlered, courteous and far too good for you. Bring iron, or bring friends, or run.",
        "for nobody, though he admires a good escape",
    ),
}
