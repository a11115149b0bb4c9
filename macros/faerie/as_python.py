"""A draw or a duel as a short program, which gives the same result through the public functions."""

from collections.abc import Sequence
from dataclasses import MISSING, fields

from macros.faerie.draws import (
    Values,
    cap_in,
    pricing_in,
    skill_in,
    spell_cards_due,
    spell_result,
    task_result,
)
from macros.kit import Widget, as_call, as_literal
from rules_py.core import Card
from rules_py.faerie import ContestResult, Move
from rules_py.faerie.duel import Side


def _program(widget: Widget, *lines: str) -> str:
    rules = as_call("HouseRules", **widget.rules.only(widget.house_rules.options).changes)
    return "\n".join(["from rules_py import HouseRules, faerie", "", f"rules = {rules}", *lines, ""])


def _cards(name: str, cards: Sequence[Card]) -> str:
    return f"{name} = {as_literal(cards or '')}"


def _draw_again(count: int) -> str:
    return f"# To draw again:\n# cards = faerie.shuffled_pack(seed=1)[:{count}]"


def task_program(widget: Widget) -> str:
    values, rules = widget.form.values, widget.rules
    cards, named = (
        task_result(values, rules).draw.cards,
        {"skill": skill_in(values, rules), "difficulty": values["difficulty"]},
    )
    last = as_call("faerie.attempt_task", "cards", "rules=rules", **named, cap=cap_in(values, rules))
    return _program(widget, _cards("cards", cards), _draw_again(len(cards)), "", last)


def _difficulty(values: Values) -> str:
    entries = pricing_in(values)
    return (
        as_call("faerie.spell_difficulty", "rules=rules", **entries) if entries else str(values["difficulty"])
    )


def spell_program(widget: Widget) -> str:
    values, rules = widget.form.values, widget.rules
    named = {"cap": cap_in(values, rules), "fitting": False if values["unfitting"] else None}
    return _program(
        widget,
        f"difficulty = {_difficulty(values)}",
        _cards("cards", spell_result(values, rules).draw.cards),
        _draw_again(spell_cards_due(values, rules)),
        "",
        as_call(
            "faerie.resolve_spell", "cards", as_literal(values["verb"]), "difficulty", "rules=rules", **named
        ),
    )


def contest_program(widget: Widget, result: ContestResult, caps: Sequence[int | None]) -> str:
    hands = (_cards(name, draw.cards) for name, draw in zip(("first", "second"), result.draws, strict=True))
    last = as_call("faerie.resolve_contest", "first", "second", "rules", caps=caps if any(caps) else None)
    return _program(widget, *hands, "", last)


def _side(side: Side) -> str:
    values = {each: getattr(side, each.name) for each in fields(side)}
    named = {
        each.name: value for each, value in values.items() if each.default is MISSING or value != each.default
    }
    return as_call(f"faerie.{type(side).__name__}", as_literal(named.pop("name")), **named)


def _move(move: Move) -> str:
    cards = [as_literal(move.cards)] if move.cards else []
    flags = {"yields": move.yields or None, "panache": move.panache or None}
    return as_call("Move", str(move.side), *cards, manoeuvre=move.manoeuvre, **flags)


def duel_program(widget: Widget, sides: Sequence[Side], moves: Sequence[Move]) -> str:
    values = widget.form.values
    start = as_call(
        "faerie.start_duel", "first", "second", "rules=rules", seed=values["seed"], top=values["top"] or None
    )
    playing = [
        "Move = faerie.Move  # side 0 is the first",
        "moves = [",
        *(f"    {_move(move)}," for move in moves),
        "]",
    ]
    playing += ["for move in moves:", "    duel = faerie.play(duel, move)"]
    fencers = (f"{name} = {_side(side)}" for name, side in zip(("first", "second"), sides, strict=True))
    return _program(widget, *fencers, f"duel = {start}", "", *(playing if moves else ()), "duel")
