"""A draw or a duel as a short program, which gives the same result through the public functions."""

from collections.abc import Iterable, Sequence
from dataclasses import MISSING, fields
from textwrap import indent

from macros.faerie.contests import caps_in, contest_result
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
from rules_py.faerie import Move
from rules_py.faerie.duel import Side
from rules_py.faerie.fray import Choice, Fighter, Fray


def _program(widget: Widget, *lines: str, imports: Sequence[str] = ()) -> str:
    rules = as_call("HouseRules", **widget.rules.only(widget.house_rules.options).changes)
    return "\n".join(
        ["from rules_py import HouseRules, faerie", *imports, "", f"rules = {rules}", *lines, ""]
    )


def _cards(name: str, cards: Sequence[Card]) -> str:
    return f"{name} = {as_literal(cards or '')}"


def _draw_again(count: int) -> str:
    return f"# To draw again:\n# cards = faerie.shuffled_pack(seed=1)[:{count}]"


def task_program(widget: Widget) -> str:
    values, rules = widget.form.values, widget.rules
    cards = task_result(values, rules).draw.cards
    named = {"skill": skill_in(values, rules), "difficulty": values["difficulty"]}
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


def contest_program(widget: Widget) -> str:
    values, rules = widget.form.values, widget.rules
    result, caps = contest_result(values, rules), caps_in(values, rules)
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


def _fighter(fighter: Fighter) -> str:
    ways = ["ways=[", *(f"    {as_literal(way)}," for way in fighter.ways), "],"]
    more = [f"joins={fighter.joins},"] * (fighter.joins > 1) + ["hangs_back=True,"] * fighter.hangs_back
    return "\n".join(
        ["fray.Fighter(", indent("\n".join([f"{_side(fighter.side)},", *ways, *more]), "    "), "),"]
    )


def _choice(choice: Choice) -> str:
    if isinstance(choice, Move):
        return f"faerie.{_move(choice)}"
    values = (getattr(choice, each.name) for each in fields(choice))
    given = (as_literal([value] if isinstance(value, Card) else value) for value in values if value != ())
    return f"fray.{type(choice).__name__}({', '.join(given)})"


def _listed(name: str, lines: Iterable[str]) -> str:
    return "\n".join([f"{name} = [", *(indent(line, "    ") for line in lines), "]"])


def fray_program(widget: Widget, start: Fray, choices: Sequence[Choice]) -> str:
    values = widget.form.values
    named = {"seed": values["seed"], "magic_level": start.magic_level, "top": values["top"] or None}
    return _program(
        widget,
        _listed("blades", map(_fighter, start.fighters[: start.party])),
        _listed("foes", map(_fighter, start.fighters[start.party :])),
        f"now = {as_call('fray.start_fray', 'blades', 'foes', 'rules=rules', **named)}",
        "",
        "# Fighters are numbered from 0, Blades first.",
        _listed("choices", (f"{_choice(choice)}," for choice in choices)),
        "for choice in choices:",
        "    now = fray.play_fray(now, choice)",
        "now",
        imports=["from rules_py.faerie import fray"],
    )
