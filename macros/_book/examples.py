"""Worked examples. Each states what its text claims, and stops the build if the rules say otherwise."""

from collections.abc import Callable
from typing import Any

from macros._book.page import BookError, Page
from macros._book.stash import stash
from macros._house_rules import DEFAULT_RULES
from macros._render import render
from rules_py import faerie
from rules_py.faerie.magic import cards_for_spell
from rules_py.faerie.task import cards_for_task

Caller = Callable[..., str]


def hold(what: str, claims: dict[str, Any], **found: object) -> None:
    """Hold an example's claims against what the engine found."""
    if not claims:
        raise BookError(f"The example {what} claims nothing. State any of: {', '.join(found)}.")
    for name, claimed in claims.items():
        if name not in found:
            raise BookError(f"The example {what} claims {name!r}. It can claim: {', '.join(found)}.")
        if claimed != found[name]:
            raise BookError(
                f"The example {what} claims {name}={claimed!r}, but the rules give {found[name]!r}."
            )


def told(caller: Caller, result: object, picture: str) -> str:
    """The example's box. Its text may take the result: `{% call(result) … %}`."""
    text = caller(result) if getattr(caller, "arguments", ()) else caller()
    return f'<div class="example" markdown>\n\n{text.strip()}\n\n{picture and stash(picture)}\n\n</div>\n'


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
    hold(cards, {"cards": len(result.draw.cards)}, cards=cards_for_task(skill, DEFAULT_RULES))
    odds = faerie.task_odds(skill, difficulty, cap)
    hold(cards, claims, total=result.total, success=result.success, odds=str(odds))
    return told(
        caller, result, render("book/draws.html", draws=[result.draw], counted=result.counted, astray=None)
    )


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
    hold(cards, {"cards": len(result.draw.cards)}, cards=cards_for_spell(skill, magic_level))
    odds = faerie.spell_odds(skill, magic_level, difficulty, cap)
    mishap = result.mishap and f"{result.mishap.verb} {result.mishap.strength}"
    hold(cards, claims, total=result.total, success=result.success, mishap=mishap, odds=str(odds))
    astray = result.mishap and result.mishap.verb.suit
    return told(
        caller, result, render("book/draws.html", draws=[result.draw], counted=result.counted, astray=astray)
    )


def contest_example(
    page: Page, first: str, second: str, *, caps: Any = (None, None), caller: Caller, **claims: Any
) -> str:
    result = faerie.resolve_contest(first, second, caps=caps)
    hold(f"{first} against {second}", claims, values=list(result.values), winner=result.winner)
    return told(
        caller, result, render("book/draws.html", draws=result.draws, counted=result.best, astray=None)
    )


MACROS: dict[str, Callable[..., str]] = {
    "task_example": task_example,
    "spell_example": spell_example,
    "contest_example": contest_example,
}
