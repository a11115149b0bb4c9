"""Worked duels, and the pictures and tables of the chapters on fencing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from macros.faerie.duel.sides import PRESETS, TIMAS, facing, matchup
from macros.faerie.fight_history import replayed
from macros.faerie.pages.beats import beats_by_round
from macros.faerie.pages.figures import QUOTED_MANOEUVRES, quoted_effect
from macros.faerie.quoted_figures import wounded_to
from macros.faerie.word_lists.opponents import OPPONENTS
from macros.kit import BookError
from macros.kit.pages import Caller, Page, check_claims, draw_widget, example_box, following, try_link
from rules_py import faerie
from rules_py.core import DEFAULT_RULES, Reason
from rules_py.faerie.duel import MANOEUVRES, Side, played_out
from rules_py.faerie.panache import starting_panache


def _shown_by(reason: Reason) -> Iterator[str]:
    for score in reason.facts.get("scores", ()):
        if score.bonus:
            yield f"{reason.kind} bonus"
        if score.value < score.card.rank:
            yield "wound cap"
    if reason.kind == "spent":
        yield "panache"
    if manoeuvre := reason.facts.get("manoeuvre"):
        yield manoeuvre.id


def duel_example(
    page: Page,
    id: str,
    *,
    title: str,
    sides: list[dict[str, Any]],
    deck: str,
    rounds: list[dict[str, Any]],
    remarks: dict[str, str],
    caller: Caller,
    **claims: Any,
) -> str:
    """A duel to step through. `remarks` are keyed by `start`, or by a round and a step, as in `2 attack`."""
    end, moves = played_out({"sides": sides, "deck": deck, "rounds": rounds})
    history = replayed(faerie.start_duel(*end.table.sides, None, top=deck), moves, faerie.play)
    shows = sorted({shown for duel in history for reason in duel.reasons for shown in _shown_by(reason)})
    check_claims(id, claims, ending=end.ending, winner=end.winner, remaining=list(end.remaining), shows=shows)
    if not end.ending:
        raise BookError(f"The example {id} stops before its duel is over.")
    if astray := remarks.keys() - {"start", *(f"{duel.table.round} {duel.table.step}" for duel in history)}:
        raise BookError(f"The example {id} has a remark on {min(astray)!r}, a step that it never reaches.")

    lines = "\n".join(f"{step}: {' '.join(remark.split())}" for step, remark in remarks.items())
    inputs = matchup(*end.table.sides) | {"top": deck, "moves": moves, "at": 0, "players": "watch"}
    account = page.html(
        "faerie/pages/duel_account.html",
        hands=history[0].hands,
        rounds=beats_by_round(history, remarks),
        table=end.table,
    )
    table = draw_widget(page, "duel", id, title=title, remarks=lines, **inputs)
    return f"{example_box(caller, end, account)}\n{table}\n"


def duel(page: Page, id: str = "", *, preset: str = "", against: str = "", **inputs: Any) -> str:
    """The duel widget, which may take its sides from a preset, or its second side from the opponents."""
    if preset and preset not in PRESETS:
        raise BookError(f"There is no preset {preset!r}. There are: {', '.join(PRESETS)}.")
    sides = facing(opponent(page, against)) if against else matchup(*PRESETS[preset][1:]) if preset else {}
    if sides.get("cap"):
        sides["cap"] = following(wounded_to)(sides["cap"])
    return draw_widget(page, "duel", id, **sides | inputs)


def opponent(page: Page, id: str) -> Side:
    if id not in OPPONENTS:
        raise BookError(f"There is no opponent {id!r}. There are: {', '.join(OPPONENTS)}.")
    return OPPONENTS[id].side


def duel_link(page: Page, id: str, words: str, *, panache: bool = False) -> str:
    """With `panache`, the foe has their own, and Timas has what a mission starts with."""
    foe, hero = opponent(page, id), TIMAS
    if panache:
        foe, hero = OPPONENTS[id].in_full, replace(hero, panache=starting_panache(DEFAULT_RULES))
    return try_link(page, "duel", words, **facing(foe, hero))


def round_diagram(page: Page) -> str:
    return page.html("faerie/pages/round.html")


def manoeuvre_list(page: Page, colour: dict[str, str]) -> str:
    """Every manoeuvre, after a line of colour where the page gives one."""
    if unknown := colour.keys() - MANOEUVRES.keys():
        raise BookError(f"There is no manoeuvre {min(unknown)!r}.")
    return page.html(
        "faerie/pages/manoeuvres.html", colour=colour, manoeuvres=QUOTED_MANOEUVRES, effect=quoted_effect
    )


MACROS: dict[str, Callable[..., Any]] = {
    "opponent": opponent,
    "duel_link": duel_link,
    "duel": duel,
    "duel_example": duel_example,
    "round_diagram": round_diagram,
    "manoeuvre_list": manoeuvre_list,
}
