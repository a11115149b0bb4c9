"""Worked duels, and the pictures and tables of the chapters on fencing."""

from collections.abc import Callable, Iterator
from typing import Any

from macros._book.examples import Caller, hold, told
from macros._book.page import BookError, Page
from macros._book.play import opponent
from macros._book.stash import stash
from macros._book.widgets import widget
from macros._render import render
from macros._widgets.account import by_round, history_of
from macros._widgets.sides import PRESETS, facing, matchup
from rules_py import faerie
from rules_py.core import Reason
from rules_py.faerie.duel import MANOEUVRES, played_out


def _shown_by(reason: Reason) -> Iterator[str]:
    for score in reason.facts.get("scores", ()):
        if score.bonus:
            yield f"{reason.kind} bonus"
        if score.value < score.card.rank:
            yield "wound cap"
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
    history = history_of(faerie.start_duel(*end.table.sides, None, top=deck), moves)
    shows = sorted({shown for duel in history for reason in duel.reasons for shown in _shown_by(reason)})
    hold(id, claims, ending=end.ending, winner=end.winner, remaining=list(end.remaining), shows=shows)
    if not end.ending:
        raise BookError(f"The example {id} stops before its duel is over.")
    if astray := remarks.keys() - {"start", *(f"{duel.table.round} {duel.table.step}" for duel in history)}:
        raise BookError(f"The example {id} has a remark on {min(astray)!r}, a step that it never reaches.")

    lines = "\n".join(f"{step}: {' '.join(remark.split())}" for step, remark in remarks.items())
    inputs = matchup(*end.table.sides) | {"top": deck, "moves": moves, "at": 0, "players": "watch"}
    account = render("book/duel_account.html", rounds=by_round(history), table=end.table, page=page.url)
    table = widget(page, id, widget="duel", title=title, remarks=lines, **inputs)
    return f"{told(caller, end, account)}\n{table}\n"


def duel(page: Page, id: str = "", *, preset: str = "", against: str = "", **inputs: Any) -> str:
    """The duel widget, which may take its sides from a preset, or its second side from the opponents."""
    if preset and preset not in PRESETS:
        raise BookError(f"There is no preset {preset!r}. There are: {', '.join(PRESETS)}.")
    sides = facing(opponent(page, against)) if against else matchup(*PRESETS[preset][1:]) if preset else {}
    return widget(page, id, widget="duel", **sides | inputs)


def round_diagram(page: Page) -> str:
    return stash(render("book/round.html"))


def manoeuvre_list(page: Page, colour: dict[str, str]) -> str:
    """Every manoeuvre, after a line of colour where the page gives one."""
    if unknown := colour.keys() - MANOEUVRES.keys():
        raise BookError(f"There is no manoeuvre {min(unknown)!r}.")
    return stash(render("book/manoeuvres.html", colour=colour))


MACROS: dict[str, Callable[..., str]] = {
    "duel": duel,
    "duel_example": duel_example,
    "round_diagram": round_diagram,
    "manoeuvre_list": manoeuvre_list,
}
