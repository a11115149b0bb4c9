"""People for a faerie to fight. Links store the ids."""

from typing import NamedTuple

from rules_py.core import DEFAULT_RULES
from rules_py.faerie import Foe
from rules_py.faerie.duel import Side


class Opponent(NamedTuple):
    foe: Foe
    about: str
    gives_up: str

    @property
    def side(self) -> Side:
        """Without their Panache, as edition 0.1.0 had them."""
        return self.foe.side()

    @property
    def in_full(self) -> Side:
        tracks = self.foe.tracks(DEFAULT_RULES).items()
        return self.foe.side_at({name: track.start for name, track in tracks}, DEFAULT_RULES) or self.side


OPPONENTS = {
    "watch": Opponent(
        Foe("The Watch", mooks=3, weapon="iron"),
        "Three honest men with halberds and head colds.",
        "when somebody in a better hat tells them to",
    ),
    "goblins": Opponent(
        Foe("Goblins", mooks=4),
        "They work for anyone, and fight with whatever they were carrying.",
        "for a better offer",
    ),
    "hounds": Opponent(
        Foe("White hounds", mooks=5),
        "Red-eared, silent, and the Hunt is never far behind them.",
        "at running water",
    ),
    "cutlery": Opponent(
        Foe("The best cutlery", mooks=7),
        "Enchanted to guard the house. It attacks from the outside in.",
        "when dinner is announced",
    ),
    "fop": Opponent(
        Foe("Lord Minnow", fencing=1),
        "He has had two lessons, and will tell you about both.",
        "at the first tear in his coat",
    ),
    "witchfinder": Opponent(
        Foe("Goodman Pry", fencing=2, weapon="iron"),
        "A witchfinder with a poker. He is a poor fencer, but it is a very cold poker.",
        "when he is proved right, which is all that he ever wanted",
    ),
    "captain": Opponent(
        Foe("Captain Sloe", fencing=3, panache=1),
        "Of the Unseelie guard. She is always sent on the same errand as you, by somebody else.",
        "when she is fairly beaten, and keeps her word after",
    ),
    "knight": Opponent(
        Foe("Sir Hugh", fencing=3, weapon="iron"),
        "A mortal knight who once slept under the wrong tree, and wants his hundred years back.",
        "to anyone who says sorry and means it",
    ),
    "troll": Opponent(
        Foe("Old Toll", fencing=4, toughness=10, iron_flaw="half"),
        "A troll, who fences with a signpost and brings his own bridge.",
        "when the east turns grey",
    ),
    "reflection": Opponent(
        Foe("Your reflection", fencing=4, panache=1),
        "It has been watching you practise for years.",
        "if you close your eyes",
    ),
    "huntsman": Opponent(
        Foe("The Huntsman", fencing=7, panache=2, trade=5, iron_flaw="whole"),
        "Antlered, courteous and far too good for you. Bring iron, or bring friends, or run.",
        "for nobody, though he admires a good escape",
    ),
    "marines": Opponent(
        Foe("Marines", mooks=6, weapon="iron"),
        "Very clean, very tall, and trained to repel boarders from any of six directions.",
        "when an officer does",
    ),
    "admiral": Opponent(
        Foe("Admiral Lady Fathom", fencing=4, panache=1, trade=4),
        "Eighty years old, and has never lost a ship, though she has put several down and forgotten where.",
        "at the second wound, or at the sight of a chest of tea",
    ),
    "oberon": Opponent(
        Foe("Oberon", fencing=8, panache=3, trade=6, magic=6),
        "The King, with Dreams. He fences as if he were thinking of something else, and he is.",
        "as soon as he has been properly entertained",
    ),
    "witch": Opponent(
        Foe("Mother Damp", fencing=1, panache=1, magic=5),
        "A fen witch, with Water. She stands behind whoever she has hired, and makes the floor unreliable.",
        "as soon as there is nobody left to stand behind",
    ),
}
