"""Some potions. Links store the ids."""

from typing import NamedTuple


class Potion(NamedTuple):
    name: str
    year: int
    needs: str
    does: str
    side_effect: str


POTIONS = {
    "bruise-broth": Potion(
        "Bruise broth",
        1,
        "dock leaves, picked while they are stinging somebody",
        "It mends one knock, once an evening.",
        "The bruise moves to your nose, and is tartan.",
    ),
    "owl-eye": Potion(
        "Owl-eye drops",
        1,
        "a candle end that has been out all night",
        "You see in the dark.",
        "You can only look at things by turning your whole head, and you say “Who?”",
    ),
    "wallflower": Potion(
        "Wallflower water",
        2,
        "dust from behind a portrait",
        "Nobody notices you while you stand still and say nothing.",
        "Your friends forget you too, and leave without you.",
    ),
    "thistledown": Potion(
        "Thistledown tonic",
        3,
        "a feather that has never touched the ground",
        "You weigh no more than a hat, and no fall costs a knock.",
        "You must be kept on a string.",
    ),
    "ox-tea": Potion(
        "Ox tea",
        4,
        "rust from the portcullis",
        "Your Size counts twice when you use force.",
        "So does your voice, and you pull off door handles.",
    ),
    "second-thoughts": Potion(
        "Second thoughts",
        6,
        "an apology, freshly made",
        "The last thing that you said is forgotten by all who heard it.",
        "They remember the thing that you nearly said instead.",
    ),
}
