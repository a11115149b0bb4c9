"""The tables that make a mystery. Links depend on the order of their rows."""

from typing import NamedTuple

from macros.hogwarts.word_lists.residents import CREATURES, RIVALS, STAFF

# The witnesses come first, so that one row number means one person in both tables.
CULPRITS = STAFF | RIVALS | CREATURES


class Motive(NamedTuple):
    """Any culprit can have any of these, so none needs hands or speech. `clue` is what the witness knows."""

    why: str
    clue: str
    remedy: str
    clock: str
    when_full: str


MOTIVES = (
    Motive(
        "An egg is hatching in the lair, and the culprit will try anything that might be good for it.",
        "Somebody has been taking hot-water bottles, one a night, "
        "and lately there is a tapping in the walls.",
        "Offer to take a turn with the egg",
        "The egg hatches",
        "It hatches with nobody there, and something the size of a pony goes looking for its mother.",
    ),
    Motive(
        "The lair is about to fall in. Nobody heeded the first warning, so the warnings have got odder.",
        "There is plaster dust wherever the trouble has been, "
        "and each time it is left in the shape of an arrow.",
        "Say that you believe it, and help to prop the place up",
        "The crack spreads",
        "The lair falls in, and a dormitory is rehoused in tents for the rest of the term.",
    ),
    Motive(
        "A seventh-year has the culprit’s dearest possession, and is giving orders for a bet.",
        "One of the seventh-years has been winning a great deal "
        "of money by guessing what will go wrong next.",
        "Promise to get it back, and say how",
        "The last dare",
        "The last dare is carried out at dinner, on the Deputy Headmistress, and all outings are cancelled.",
    ),
    Motive(
        "The lair is to be cleared out and made into an office. "
        "The culprit hopes to frighten off the inspector.",
        "It began the day that a man from the governors came round with a tape measure. "
        "He comes again tomorrow.",
        "Think of a reason why the place must be kept",
        "The inspector comes",
        "The inspector sees the trouble for himself, and has the lair bricked up with everything in it.",
    ),
    Motive(
        "The culprit has swallowed a cursed cough sweet from the war, and cannot stop.",
        "Each time, just beforehand, there was a hiccup and a smell of aniseed. It sounded miserable.",
        "Give the culprit a really good fright",
        "The curse spreads",
        "It turns out to be catching. Each pupil begins the next evening with a knock and the hiccups.",
    ),
    Motive(
        "A homesick first-year is hiding in the lair, and the culprit is keeping everyone busy elsewhere.",
        "One bed has had a bolster in it since Sunday, "
        "and somebody has been asking about the times of trains.",
        "Tell the runaway about your own worst night here",
        "The runaway sets off",
        "The runaway starts for home across the hills, in slippers, and the whole school is out all night.",
    ),
    Motive(
        "The culprit promised to keep this up until a friend came back from the war. "
        "The friend is not coming.",
        "It used to happen years ago, as a private joke with a pupil. That name is on the new memorial.",
        "Break the news kindly, and stay afterwards",
        "The anniversary",
        "The day comes and nobody else does. The culprit goes away for good, "
        "and the castle is the worse for it.",
    ),
    Motive(
        "The culprit is in love with a portrait, and believes that all this is impressive.",
        "It only ever happens in sight of a picture, "
        "and the same painted shepherd has been seen fleeing through each.",
        "Arrange a proper introduction",
        "The grand gesture",
        "The grand gesture is made. Every portrait in the school walks out, "
        "and no password works for a week.",
    ),
    Motive(
        "Something much worse is asleep under the lair, and the trouble is the only thing that soothes it.",
        "On the one night when there was no trouble, the floors were warm, and went slowly up and down.",
        "Suggest another way to keep it asleep",
        "It wakes",
        "It turns over. One tower now leans, and there is a door in the cellars that was not there before.",
    ),
    Motive(
        "It is the culprit’s birthday this week, and nobody has ever remembered.",
        "One candle is left behind each time, "
        "and somebody has ringed tomorrow on every calendar in the school.",
        "Arrive with a cake, or at least a song",
        "The birthday ends",
        "Midnight strikes. The sulk lasts all term, and so does the trouble.",
    ),
)
ACCUSED = (
    "whichever of the party had the lowest total in the lesson, who may be sent home",
    "a pet belonging to one of the party, or to a friend, which will be put in a crate",
    "Wilfred Gudgeon, who has that sort of face, and is on his last warning",
    "the party’s least favourite classmate, who has had to come and ask them for help",
    "the best flyer in one of their houses, who will miss the match",
    "a new teacher whom everybody likes, and who has already begun to pack",
)
