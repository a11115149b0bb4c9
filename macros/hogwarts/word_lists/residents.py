"""Who and what lives in the castle. Pages name them by their ids, and links depend on their order."""

from typing import NamedTuple

from rules_py.hogwarts.foe import Foe


class Resident(NamedTuple):
    """`haunt` is the id of a place. `trouble` and `trace` are for a mystery in which they are the culprit."""

    foe: Foe
    haunt: str
    about: str
    if_it_wins: str
    soft_spot: str
    trouble: str
    trace: str


CREATURES = {
    "blotting-moth": Resident(
        Foe("The Blotting Moth", good_at="Not being caught", bonus=8, other_bonus=2, size=1),
        "essay-vault",
        "It is as big as an open atlas, and drinks ink. "
        "Whatever it last ate can be read on its wings, backwards.",
        "It drinks the most important thing that you have written down.",
        "It cannot pass a really long word.",
        "Essays are going blank overnight, beginning with the good ones.",
        "soft grey dust, with very small handwriting in it",
    ),
    "stumblehound": Resident(
        Foe("The Stumblehound", good_at="Getting underfoot", bonus=9, other_bonus=3, size=4),
        "spare-stair",
        "It is the extra step that you try to climb in the dark. "
        "By day it is flat, carpeted and affectionate.",
        "You go headlong, for a knock, and it stands on you to be patted.",
        "Nobody has ever taken it for a walk on the level.",
        "Steps are missing from the staircases, and nobody knows which until too late.",
        "paw prints with square corners, and a chewed stair rod",
    ),
    "lesser-draught": Resident(
        Foe("The Lesser Draught", good_at="Getting in anywhere", bonus=10, other_bonus=1, size=1),
        "cold-larder",
        "A wind the size of a cat, with the same opinion of closed doors. It can be carried in a hat.",
        "Every light goes out, and the door slams with you on the wrong side.",
        "It will curl up in any whistle, flute or kettle, and purr.",
        "No fire or candle will stay lit after supper, and the first-years are sleeping in their gloves.",
        "a thin line of frost that rubs round the leg of every chair",
    ),
    "darning-worm": Resident(
        Foe("The Darning Worm", good_at="Tangling", bonus=7, other_bonus=3, size=3),
        "drying-loft",
        "Eleven feet of dragon, no thicker than a sausage. "
        "It hoards wool, and breathes a warm smell of ironing.",
        "You are knitted to the nearest person until somebody finds the end.",
        "It cannot see a hole without stopping to mend it.",
        "Scarves and jerseys are unravelling, sometimes with people inside them.",
        "a scorch the shape of a flat-iron, and one scale with four holes in it like a button",
    ),
    "minute-beetles": Resident(
        Foe("The Minute Beetles", good_at="Getting there first", bonus=8, other_bonus=2, size=2),
        "winding-room",
        "There are sixty of them, and they march in a circle. They eat time, and only the nice parts.",
        "It is suddenly ten minutes later, and whatever you were about to prevent has happened.",
        "Anything truly boring sends them to sleep.",
        "Break lasts four minutes, pudding is over before it arrives, and Tuesday afternoon will not end.",
        "a brass wing case, ticking",
    ),
    "answerback": Resident(
        Foe("The Answerback", good_at="Other people’s voices", bonus=9, other_bonus=2, size=2),
        "cistern",
        "An echo that has grown legs. It saves up what it hears, "
        "and gives it back when it will do most harm.",
        "It says what you said about your best friend, in your voice, to your best friend.",
        "It has never been asked what it thinks.",
        "Secrets are being shouted down corridors, in the voices of the people who swore to keep them.",
        "wet footprints, each of which is followed by two fainter ones",
    ),
    "leftover": Resident(
        Foe("The Leftover", good_at="Being in the way", bonus=6, other_bonus=1, size=9),
        "cold-larder",
        "Six centuries of unfinished suet pudding, in roughly the shape of a bear. "
        "It is very gentle, and takes it personally.",
        "It hugs you. That is a knock, and you stay in until somebody pulls you out by force.",
        "Ask it for seconds.",
        "Every pudding in the school vanishes on its way to the table.",
        "a custard handprint, seven feet up the wall",
    ),
    "gutter-goose": Resident(
        Foe("The Gutter Goose", good_at="Standing its ground", bonus=8, other_bonus=4, size=5),
        "leads",
        "A stone waterspout that has left its post. It has the temper of a goose and the weight of a font.",
        "You get last night’s rain, all at once, and a knock.",
        "It has to hold still while anybody is drawing it.",
        "It is raining indoors, on one person at a time.",
        "moss, webbed dents in the floor, and a feather that weighs two pounds",
    ),
    "stray-shadow": Resident(
        Foe("The Stray Shadow", good_at="Hiding", bonus=11, other_bonus=2, size=1),
        "half-maze",
        "A boy left it behind at the end of term in 1911. "
        "It still wears the cap, and follows anyone who looks kind.",
        "It changes places with your own shadow, and makes rude signs behind teachers.",
        "It longs to be picked for a team.",
        "People’s shadows are going missing, or coming back on the wrong people.",
        "the outline of an old-fashioned school cap, lying on the floor with no cap to cast it",
    ),
    "topiary-lion": Resident(
        Foe("The Topiary Lion", good_at="Pouncing", bonus=9, other_bonus=4, size=8),
        "half-maze",
        "It was meant to be a peacock, and has never got over it. "
        "It roars like somebody falling into a hedge.",
        "You are dragged through it backwards, for a knock.",
        "Admire its tail. It is also terrified of scissors.",
        "Everything with a blade is disappearing, and the school is cutting its toast with rulers.",
        "claw marks full of sap, and a bird’s nest that has fallen out of something tall",
    ),
    "latch-crab": Resident(
        Foe("The Latch Crab", good_at="Locks", bonus=10, other_bonus=3, size=1),
        "stillroom",
        "It lives in a keyhole until it outgrows it, and then takes the keyhole with it to the next door.",
        "The door that you came in by now leads to a broom cupboard on another floor.",
        "It will leave any lock for a roomier one.",
        "Doors are opening on the wrong rooms. A professor has stepped out of the bath and into a lesson.",
        "a row of oily scratches, going sideways, and a cast shell in the shape of a key",
    ),
    "hush-heron": Resident(
        Foe("The Hush Heron", good_at="Hearing you", bonus=12, other_bonus=5, size=6),
        "broom-mews",
        "It is nine feet tall and the colour of an exam. It stands on one leg, and spears noises.",
        "It swallows your voice, and you can cast nothing until the end of the scene.",
        "It is too polite to interrupt a lullaby.",
        "The bells have lost their rings, the choir has lost its top notes, and everybody is late.",
        "a long grey feather, near which nothing can be heard",
    ),
}
STAFF = {
    "tench": Resident(
        Foe("Mr Tench", good_at="Pipes", bonus=12, other_bonus=4, size=8),
        "cistern",
        "The Keeper of the Pipes. He hears everything that is said near a tap, and wishes that he did not.",
        "You hold a spanner for him, in silence, for an hour.",
        "Ask him how something works, and stay for the answer.",
        "The taps are running with cold tea, and the radiators knock out what sounds like a message.",
        "the print of a wader, size thirteen, and a washer laid tidily on a ledge",
    ),
    "dunnock": Resident(
        Foe("Mrs Dunnock", good_at="Knowing where you have been", bonus=14, other_bonus=5, size=7),
        "drying-loft",
        "The Mistress of the Linen. She can read a week of your life from one sock.",
        "She turns out your pockets, and keeps the most useful thing.",
        "Take the other end of a sheet without being asked.",
        "Everyone’s robes are coming back from the wash with the pockets sewn shut and emptied.",
        "a smell of starch, and dust that has been folded",
    ),
    "verrill": Resident(
        Foe("Dr Anjali Verrill", good_at="Clockwork", bonus=15, other_bonus=5, size=7),
        "winding-room",
        "She keeps the clocks and writes the timetable. "
        "She is four minutes fast, and answers before you ask.",
        "She is already standing where you were going to run.",
        "Be exactly on time. Nobody ever is.",
        "The timetable rewrites itself each night, and leaves one corridor empty all day.",
        "an eyeglass, and a note of the time, which is still four minutes away",
    ),
    "bezant": Resident(
        Foe("Professor Bezant", good_at="Potions", bonus=16, other_bonus=4, size=9),
        "stillroom",
        "He takes the younger years for Potions, tastes everything, "
        "and has not been the same colour two days running.",
        "You are volunteered to try something, and have its side effect until morning.",
        "Bring him a smell that he cannot place.",
        "Something is getting into the cocoa, and whole dormitories are having the same dream.",
        "a teaspoon with its bowl dissolved, and a ginger eyebrow",
    ),
    "larkin": Resident(
        Foe("Miss Adaeze Larkin", good_at="Flying", bonus=15, other_bonus=6, size=7),
        "broom-mews",
        "She looks after the brooms, and coaches those who fall off. "
        "She has not been seen to touch the floor since Easter.",
        "You are carried back to bed by the collar, round the outside of the building.",
        "Own up to being frightened, and do it anyway.",
        "Small belongings are turning up on top of the highest spires, neatly tied on.",
        "broom wax on the ceiling, and no footprints at all",
    ),
    "anselm": Resident(
        Foe("Brother Anselm", good_at="Old records", bonus=14, other_bonus=3, size=1),
        "essay-vault",
        "The archivist. He died in 1302, and means to take some time off as soon as the filing is done.",
        "He files you, under a heading that takes your friends a scene to guess.",
        "Turn a page for him. He has been on this one since the spring.",
        "Everything in the school is being put into alphabetical order, including the beds.",
        "a cold patch, and a note in Latin apologising for the cold patch",
    ),
}
RIVALS = {
    "perpetua": Resident(
        Foe("Perpetua Stroud", good_at="Defence", bonus=9, other_bonus=4, size=6, youth=3),
        "spare-stair",
        "A fifth-year prefect, who has read the school rules and sent in corrections. "
        "She is lonelier than she has time for.",
        "She takes your name, which is a black mark, and spells it properly.",
        "Ask for her advice before you do it.",
        "New school rules appear on the walls each morning, and the castle has begun to enforce them.",
        "a smear of badge polish, and a line that has been ruled twice",
    ),
    "jago": Resident(
        Foe("Jago Minns", good_at="Bargaining", bonus=7, other_bonus=3, size=3, youth=4),
        "leads",
        "A second-year who can get you anything by Thursday. Quite often it is yours already.",
        "You owe him a favour, and he has it in writing.",
        "Give him something, and want nothing for it. He will be upset for days.",
        "Things are being swapped in the night for other things of very slightly less value.",
        "a toffee paper with a sum on it, which comes out in somebody’s favour",
    ),
}
