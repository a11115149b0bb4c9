"""A small invented game with one roll for each thing that a roller can show."""

from macros.features.book import open_book
from macros.features.odds import OddsTable
from macros.features.roller import Dealer, Roll, Roller, roll_comparison
from macros.kit import Game, Number, Rule, WidgetEntry
from rules_py.core import FATE, TAROT, Die, Limit, Pack, RollResult, figure, playing_cards

NEEDED = figure("needed", 2, between=(1, 4), rule="odd", label="Hits needed")
IDLE = figure("spare", 3, between=(1, 4), rule="odd", label="Spare")
OMEN = Die("Omen", ["Sun", "Moon", "An unspeakably long <b>winter</b>", "Sun + Moon", "", ""])
SIGNS = Die("Signs", ["★", "💀", "☠️", "🌙", "", "12"])
FOUR = Pack("weather", ["Calm", "Calm", "Gale", "Thunderstorms over the <i>estuary</i>"])
CARDS = playing_cards(jokers=2)
PASS_OR_FAIL = {"bands": {"hit": "A hit", "miss": "A miss"}, "successes": ("hit",)}


def hit_if(it, total):
    return RollResult("hit" if it else "miss", total)


def fate(dice, rules):
    total = sum(dice.roll(4, FATE)) + 2
    return RollResult(
        "style" if total > 4 else "hit" if total > 2 else "tie" if total == 2 else "miss", total
    )


def omen(dice, rules):
    faces = dice.roll(3, OMEN, label="Omens")
    dice.roll(2, SIGNS, label="Signs")
    return RollResult("yes" if "Sun" in faces else "no", 0)


def wild(dice, rules):
    total = max(dice.total("d8!", label="Trait"), dice.total("d6!", label="Wild die"))
    return RollResult("raise" if total >= 8 else "hit" if total >= 4 else "miss", total)


def push(dice, rules, size):
    hits = dice.pool(size, hits=(6,))["hits"]
    if hits < size and dice.offer("push", "Push"):
        dice.pick_up(range(1, 6))
        hits += dice.pool(size - hits, hits=(6,))["hits"]
    return hit_if(hits >= rules[NEEDED], hits)


def spend(dice, rules):
    total = dice.total("d6") + 2 * dice.offer("spend", "Spend a point")
    return RollResult("", total)


def duet(dice, rules):
    (mine,) = dice.roll(1, label="Yours")
    if dice.offer("again", "Throw again"):
        dice.pick_up()
        (mine,) = dice.roll(1)
    (theirs,) = dice.roll(1, label="Theirs")
    return hit_if(mine > theirs, mine - theirs)


def crowd(dice, rules):
    """Each die is thrown apart, so there are too many ways to count."""
    total = sum(dice.roll(1, 20)[0] for _ in range(4))
    return hit_if(total > 40 + rules[NEEDED] - 2 and total != 76 + rules[IDLE], total)


def weather(dice, rules, count):
    calm = dice.hand(FOUR, count, calm=["Calm"])["calm"]
    return hit_if(calm, calm)


def twist(dice, rules):
    total = sum(card.rank for card in dice.draw(CARDS, 2))
    if dice.offer("twist", "Twist"):
        total += dice.draw(CARDS)[0].rank
    return hit_if(15 <= total <= 21, total)


def bank(dice, rules):
    (mine,) = dice.draw(CARDS, label="Yours")
    if dice.offer("swap", "Swap it"):
        dice.pick_up()
        (mine,) = dice.draw(CARDS)
    return hit_if(mine.rank > dice.draw(CARDS, label="The bank")[0].rank, mine.rank)


def _roll(title, resolve, **rest):
    return Roll(title=title, rule="odd", resolve=resolve, **{"inputs": {}, **rest})


ROLLS = {
    "fate": _roll(
        "Overcome",
        fate,
        bands={"style": "With style", "hit": "A success", "tie": "A tie", "miss": "A failure"},
        successes=("style", "hit"),
        ladder={-1: "Poor", 0: "Mediocre", 1: "Average", 2: "Fair", 3: "Good", 4: "Great"},
    ),
    "omen": _roll("Read the omens", omen, bands={"yes": "Yes", "no": "No"}, has_total=False),
    "wild": _roll(
        "A wild card",
        wild,
        bands={"raise": "A raise", "hit": "A hit", "miss": "A miss"},
        successes=("raise", "hit"),
    ),
    "damage": _roll(
        "Damage", lambda dice, rules: RollResult("", dice.total("4d6kh3")), unit=("wound", "wounds")
    ),
    "hundred": _roll(
        "Roll under",
        lambda dice, rules: hit_if((total := dice.total("d100")) <= 45 and total % 11, total),
        **PASS_OR_FAIL,
    ),
    "push": _roll("Try", push, inputs={"size": Number("Dice", Limit("A pool", 1, 8), 3)}, **PASS_OR_FAIL),
    "spend": _roll("Haggle", spend),
    "duet": _roll("Outdo them", duet, **PASS_OR_FAIL),
    "crowd": _roll("A crowd", crowd, **PASS_OR_FAIL),
    "weather": _roll(
        "Set sail",
        weather,
        inputs={"count": Number("Cards", Limit("A hand", 1, 3), 1)},
        stays_dealt=(FOUR,),
        **PASS_OR_FAIL,
    ),
    "bank": _roll("Beat the bank", bank, stays_dealt=(CARDS,), **PASS_OR_FAIL),
    "twist": _roll("Twenty-one", twist, stays_dealt=(CARDS,), **PASS_OR_FAIL),
}
WIDGETS = {name: type("Rolling", (Roller,), {"roll": roll}) for name, roll in ROLLS.items()} | {
    name: type("Dealing", (Dealer,), {"pack": pack, "stays_dealt": pack is not TAROT})
    for name, pack in {"sky": FOUR, "deal": CARDS, "tarot": TAROT}.items()
}

_HITS = _roll(
    "Hits",
    lambda dice, rules, size: RollResult("", dice.pool(size, hits=(6,))["hits"]),
    inputs={"size": Number("Dice", Limit("A pool", 1, 3), 2)},
    unit=("hit", "hits"),
)
GAME = Game(
    id="odd",
    title="Odd rolls",
    package=__package__,
    rules={"odd": Rule("The roll", "", (push,))},
    options=(NEEDED, IDLE),
    widgets={name: WidgetEntry(kind, f"#{name}") for name, kind in WIDGETS.items()},
    odds={
        "crowd": OddsTable(
            "A crowd",
            "Result",
            {"A hit": "hit"},
            "",
            {"All": ()},
            lambda band, _, rules: ROLLS["crowd"].chance({}, rules, band),
        )
    },
    lab={"crowd": roll_comparison(ROLLS["crowd"]), "hits": roll_comparison(_HITS)},
)


def book():
    return open_book("0.1.0", [f"{__name__}:GAME"], {"lab": "lab/#lab", "workbench": "bench/#workbench"})
