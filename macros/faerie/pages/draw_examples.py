"""Worked examples of a task, a spell and a contest."""

from collections.abc import Callable, Sequence
from typing import Any

from macros.faerie.draws import mishap_of
from macros.kit import as_call, as_literal
from macros.kit.pages import Caller, Page, check_claims, example_box, python_link
from rules_py import faerie
from rules_py.core import DEFAULT_RULES, Suit
from rules_py.faerie.draw import Draw
from rules_py.faerie.magic import cards_for_spell
from rules_py.faerie.task import cards_for_task


def _picture(
    page: Page, draws: Sequence[Draw], counted: object, call: str, astray: Suit | None = None
) -> str:
    cards = page.html("faerie/pages/draws.html", draws=draws, counted=counted, astray=astray)
    return cards + python_link(page, f"from rules_py import faerie\n\n{call}")


def task_example(
    page: Page,
    cards: str,
    *,
    skill: int,
    difficulty: int,
    cap: int | None = None,
    caller: Caller,
    **claims: Any,
) -> str:
    result = faerie.resolve_task(cards, difficulty, cap)
    check_claims(cards, {"cards": len(result.draw.cards)}, cards=cards_for_task(skill, DEFAULT_RULES))
    odds = faerie.task_odds(skill, difficulty, cap)
    check_claims(cards, claims, total=result.total, success=result.success, odds=str(odds))
    call = as_call("faerie.resolve_task", as_literal(cards), difficulty=difficulty, cap=cap)
    return example_box(caller, result, _picture(page, [result.draw], result.counted, call))


def spell_example(
    page: Page,
    cards: str,
    *,
    skill: int,
    magic_level: int,
    verb: str,
    difficulty: int,
    cap: int | None = None,
    caller: Caller,
    **claims: Any,
) -> str:
    result = faerie.resolve_spell(cards, verb, difficulty, cap)
    check_claims(cards, {"cards": len(result.draw.cards)}, cards=cards_for_spell(skill, magic_level))
    odds = faerie.spell_odds(skill, magic_level, difficulty, cap)
    check_claims(
        cards, claims, total=result.total, success=result.success, mishap=mishap_of(result), odds=str(odds)
    )
    astray = result.mishap.verb.suit if result.mishap else None
    call = as_call("faerie.resolve_spell", *map(as_literal, (cards, verb)), difficulty=difficulty, cap=cap)
    return example_box(caller, result, _picture(page, [result.draw], result.counted, call, astray))


def contest_example(
    page: Page, first: str, second: str, *, caps: Any = (None, None), caller: Caller, **claims: Any
) -> str:
    result = faerie.resolve_contest(first, second, caps=caps)
    check_claims(f"{first} against {second}", claims, values=list(result.values), winner=result.winner)
    call = as_call(
        "faerie.resolve_contest", *map(as_literal, (first, second)), caps=caps if any(caps) else None
    )
    return example_box(caller, result, _picture(page, result.draws, result.best, call))


MACROS: dict[str, Callable[..., str]] = {
    "task_example": task_example,
    "spell_example": spell_example,
    "contest_example": contest_example,
}
