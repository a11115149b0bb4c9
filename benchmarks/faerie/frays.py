"""Whether the fray is tuned: the fight with the Huntsman, and whether one way of meddling is always best."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from benchmarks.common import Row, book
from macros.faerie.fray.fighters import opponents, typical_party, with_side
from macros.faerie.pages.frays import blades_of
from macros.features.book import page_of
from rules_py.core import DEFAULT_RULES
from rules_py.faerie import Fencer
from rules_py.faerie.fray import (
    By,
    Choice,
    Effect,
    Fighter,
    Fray,
    HoldBack,
    Meddle,
    fray_move,
    frayed_out,
    meddlings,
    start_fray,
)
from tools.checkout import ROOT

FRAYS = 300
FIRST_SEED = 1_000_000  # the rules and the computer were tuned on lower ones

Player = Callable[[Fray], Choice]


def only(kind: Effect | By) -> Player:
    """The computer, if it may meddle only to that effect, or in that way."""

    def choose(fray: Fray) -> Choice:
        if not isinstance(choice := fray_move(fray), Meddle):
            return choice
        ways = fray.fighters[choice.who].ways
        allowed = [
            (worth, each)
            for worth, each in meddlings(fray, choice.who)
            if worth > 0 and kind in (each.effect, ways[each.way].by)
        ]
        return max(allowed, key=lambda pair: pair[0])[1] if allowed else HoldBack(choice.who)

    return choose


def fought(
    blades: Sequence[Fighter],
    foes: Sequence[Fighter],
    player: Player,
    frays: int = FRAYS,
    magic_level: int = 2,
) -> tuple[float, float]:
    """The share that the Blades win, and the mean number of rounds."""
    starts = (
        start_fray(blades, foes, seed, magic_level=magic_level)
        for seed in range(FIRST_SEED, FIRST_SEED + frays)
    )
    ends = [frayed_out(start, player)[0] for start in starts]
    return sum(end.outcome == "won" for end in ends) / frays, sum(end.round for end in ends) / frays


def run() -> Iterator[Row]:
    page = page_of(book(), ROOT / "docs", lambda: "faerie/fray/")
    four, huntsman = (
        blades_of(page, ["timas", "nettle", "hemlock", "pip"]),
        opponents(["huntsman"], DEFAULT_RULES),
    )
    won, rounds = fought(four, huntsman, fray_move, 2000)
    yield Row(
        "The four Blades against the Huntsman",
        f"win {won:.1%}, in {rounds:.1f} rounds",
        "55% to 80%, in 8",
        0.55 <= won <= 0.8 and rounds <= 8,
    )

    two = typical_party(2, DEFAULT_RULES)
    novices = [replace(each, side=Fencer(each.name, 0)) for each in two]
    hurt = [with_side(each, hit_points=11, panache=0) for each in two]
    fights = {
        "Two Blades against the Huntsman": (two, huntsman, 2),
        "Two Blades against ten goblins": (two, opponents(["goblins"], DEFAULT_RULES, {"goblins": 10}), 2),
        "Two who cannot fence against Sir Hugh, at magic level 7": (
            novices,
            opponents(["knight"], DEFAULT_RULES),
            7,
        ),
        "Two on 11 hit points against Lord Minnow, at magic level 0": (
            hurt,
            opponents(["fop"], DEFAULT_RULES),
            0,
        ),
    }
    best: list[Effect | By] = []
    for name, (blades, foes, level) in fights.items():
        kinds: list[Effect | By] = [*Effect, *By]
        wins = {kind: fought(blades, foes, only(kind), magic_level=level)[0] for kind in kinds}
        best += [max(Effect, key=wins.__getitem__), max(By, key=wins.__getitem__)]
        figures = ", ".join(f"{kind} {share:.0%}" for kind, share in wins.items())
        yield Row(f"{name}, meddling in only one way", figures)
    yield Row(
        "The ways that are best in one of those fights",
        ", ".join(dict.fromkeys(best)),
        "no one way in all",
        max(map(best.count, best)) < len(fights),
    )
