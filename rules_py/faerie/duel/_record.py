"""A duel written down with a stacked pack. The manual's page on formats lays a record out."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules_py.core import RuleError, Rules, as_cards, as_flag, as_pair, listed, one_of, quoted, within
from rules_py.faerie.duel._duel import Duel, IllegalMoveError, Move
from rules_py.faerie.duel._manoeuvres import MANOEUVRES
from rules_py.faerie.duel._round import play, start_duel
from rules_py.faerie.duel._sides import Band, Fencer, Side
from rules_py.faerie.duel._table import MANOEUVRE, DuelStep


def replay(record: Mapping[str, Any]) -> Duel:
    """The duel as it stands after the record's last round."""
    return played_out(record)[0]


def played_out(record: Mapping[str, Any]) -> tuple[Duel, list[Move]]:
    record = _fields(record, "A duel's record", needs=("sides", "deck"), may_have=("rounds", "rules"))
    first, second = map(side_from, as_pair(record["sides"], "“sides”"))
    rules, rounds = record.get("rules"), record.get("rounds", [])
    if isinstance(rules, Mapping):
        rules = _house_rules(rules)
    if not isinstance(rounds, list | tuple):
        raise RuleError(f"“rounds” is a list, not {quoted(rounds)}.")

    duel = start_duel(first, second, None, rules, top=record["deck"])
    moves: list[Move] = []
    for number, steps in enumerate(rounds, 1):
        with within(f"Round {number}"):
            duel = _round(duel, _fields(steps, "A round", needs=(), may_have=("panache", *DuelStep)), moves)
    return duel, moves


def _house_rules(choices: Mapping[object, object]) -> Rules:
    # A record may name any house rule in the book, and only the façade knows them all.
    from rules_py import HouseRules

    return HouseRules(**{str(name): choice for name, choice in choices.items()})


def side_from(entry: object) -> Side:
    if isinstance(entry, Mapping) and "mooks" in entry:
        return Band(**_fields(entry, "A band", ("name", "mooks"), may_have=("iron_weapon", "reason_to_stop")))
    extras = ("toughness", "hit_points", "iron_flaw", "iron_weapon", "full_hit_points", "panache", "spared")
    return Fencer(**_fields(entry, "A fencer", ("name", "skill"), (*extras, "gives_up", "reason_to_stop")))


def _round(duel: Duel, steps: dict[str, Any], moves: list[Move]) -> Duel:
    if duel.ending:
        raise IllegalMoveError("The duel is already over.")
    number = duel.table.round
    for side, spends in enumerate(as_pair(steps.pop("panache", (False, False)), "“panache”")):
        if as_flag(spends, "panache"):
            moves.append(Move(side, panache=True))
            duel = play(duel, moves[-1])
    while duel.table.round == number and not duel.ending:
        for move in _moves(duel, steps):
            duel = play(duel, move)
            moves.append(move)
    if unused := [step for step, entry in steps.items() if entry is not None]:
        raise IllegalMoveError(f"The rules allow no {listed(unused)} here.")
    return duel


def _moves(duel: Duel, steps: dict[str, Any]) -> list[Move]:
    """Take the current step out of `steps`, and give its moves."""
    step, leader = duel.table.step, duel.waiting[0]
    entry = steps.pop(step, None)
    if step is MANOEUVRE:
        return [Move(leader, manoeuvre=None if entry is None else one_of(MANOEUVRES, entry, "A manoeuvre"))]
    if entry is None:
        raise IllegalMoveError(f"The {step} step is missing.")
    return [Move(side, as_cards(as_pair(entry, f"“{step}”")[side])) for side in (leader, 1 - leader)]


def _fields(entry: object, what: str, needs: tuple[str, ...], may_have: Iterable[str]) -> dict[str, Any]:
    if not isinstance(entry, Mapping):
        raise RuleError(f"{what} is an object with named fields, not {quoted(entry)}.")
    known = (*needs, *may_have)
    for name in entry:
        if name not in known:
            raise RuleError(f"{what} has no field {quoted(name)}. It has {listed(known, 'and')}.")
    if missing := [name for name in needs if name not in entry]:
        raise RuleError(f"{what} needs {listed(missing, 'and')}.")
    return dict(entry)
