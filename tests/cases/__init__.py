"""Inputs with the results that the rules give. This module also runs inside the browser's bundle."""

import json
from fractions import Fraction
from pathlib import Path

from rules_py import HouseRules, RuleError, faerie, hogwarts, load_character, parse_cards

INPUTS = Path(__file__).parent / "inputs"


def load(name):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def check_draw(case):
    given = {"difficulty": case["difficulty"], "cap": case["cap"], "rules": HouseRules(**case["rules"])}
    cards = parse_cards(case["cards"])
    if case["kind"] == "task":
        result, more = faerie.resolve_task(cards, **given), {}
    else:
        result = faerie.resolve_spell(cards, verb=case["verb"], **given)
        more = {"mishap": result.mishap and {"verb": result.mishap.verb, "strength": result.mishap.strength}}
    assert {"total": result.total, "success": result.success, **more} == case["expect"], case


def check_odds(case):
    rules = HouseRules(**case["rules"])
    if case["kind"] == "contest":
        assert faerie.contest_odds(*case["skills"], rules=rules) == tuple(map(Fraction, case["expect"])), case
        return
    given = {name: case[name] for name in ("skill", "magic_level", "difficulty", "cap") if name in case}
    odds = faerie.task_odds if case["kind"] == "task" else faerie.spell_odds
    assert odds(**given, rules=rules) == Fraction(case["expect"]), case


def check_duel(case):
    try:
        duel = faerie.replay(case["record"])
    except RuleError:
        assert case["expect"] == "RuleError", case
        return
    expect = case["expect"]
    assert expect != "RuleError", case
    assert [duel.ending, duel.winner, list(duel.remaining)] == [
        expect[name] for name in ("ending", "winner", "remaining")
    ], case
    if "hands" in expect:
        assert list(map(set, duel.hands)) == [set(parse_cards(hand)) for hand in expect["hands"]], case
    if "conditions" in expect:
        assert list(map(set, duel.conditions)) == list(map(set, expect["conditions"])), case


def check_check(case):
    assert hogwarts.check_odds(case["bonus"], case["difficulty"], case["youth"]) == Fraction(
        case["expect"]
    ), case


def check_character(case):
    character = load_character(json.dumps(case["character"]).encode("utf-16"))
    assert (
        sorted({problem.rule for problem in character.problems(HouseRules(**case["rules"]))})
        == case["expect"]
    ), case
    assert load_character(character.to_json()) == character, case


CHECKS = {
    "checks": check_check,
    "characters": check_character,
    "draws": check_draw,
    "odds": check_odds,
    "duels": check_duel,
}
