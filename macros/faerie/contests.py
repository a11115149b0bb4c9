"""A contest as its inputs describe it, for its widget and the table alike."""

from macros.faerie.draws import Values, cap_in, skill_in
from rules_py.core import Rules, written
from rules_py.faerie import ContestResult, resolve_contest
from rules_py.faerie.contest import Caps, deal_contest
from rules_py.faerie.draw import dealing_order


def skills_in(values: Values, rules: Rules) -> tuple[int, int]:
    return skill_in(values, rules), skill_in(values, rules, "rival_")


def caps_in(values: Values, rules: Rules) -> Caps:
    return cap_in(values, rules), cap_in(values, rules, "rival_")


def contest_result(values: Values, rules: Rules) -> ContestResult:
    pack = dealing_order(values["seed"], values.get("top", ()))
    typed = values.get("cards", ()), values.get("rival_cards", ())
    hands = deal_contest(skills_in(values, rules), pack, typed=typed)
    return resolve_contest(*hands, rules, caps=caps_in(values, rules))


def contest_outcome(result: ContestResult) -> str:
    cards = written(result.draws[0].cards + result.draws[1].cards)
    return " ".join(map(str, (cards, *result.values, result.winner)))
