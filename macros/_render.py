"""The Jinja environment that draws widgets, at build time and in the browser alike."""

from fractions import Fraction
from functools import cache
from os.path import dirname
from typing import Any

import jinja2
from markupsafe import Markup

from macros._art import cards, dice
from macros._house_rules import DEFAULT_RULES, HOUSE_RULES
from macros._manoeuvres import CONDITIONS, effect
from macros._rules import RULES, root_from, rule_address
from rules_py.faerie.draw import count_of
from rules_py.faerie.duel import MANOEUVRES, STALEMATE_AFTER, Band, Side

# A plain string, since in the browser it lies within a zip file.
TEMPLATES = dirname(__file__) + "/templates"  # noqa: PTH120


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    figure = float(chance) * 100
    if chance in (0, 1) or 1 <= figure <= 99:
        return f"{int(figure + 0.5)}%"
    if figure < 0.1:
        return "under 0.1%"
    return "over 99.9%" if figure > 99.9 else f"{figure:.1f}%"


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def strength(side: Side) -> str:
    """A side's figures, in a few words."""
    if isinstance(side, Band):
        said = [counted(side.mooks, "mook")]
    else:
        said = [f"Fencing {side.skill}", f"Toughness {side.toughness}" if side.toughness else ""]
        said += [f"on {counted(side.hit_points, 'hit point')}"] if side.hit_points else []
        said += [f"Iron ({side.iron_flaw})"] if side.iron_flaw else []
    return ", ".join(filter(None, [*said, "armed with iron" * side.iron_weapon]))


@cache
def environment() -> jinja2.Environment:
    # The bundle holds each template compiled to a module, and a checkout holds its source.
    in_bundle = ".zip/" in TEMPLATES
    env = jinja2.Environment(
        loader=jinja2.ModuleLoader(TEMPLATES) if in_bundle else jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.filters.update(
        percent=percent,
        counted=counted,
        face=cards.face,
        inline=cards.inline,
        sign=cards.sign,
        effect=effect,
        strength=strength,
        d6=dice.d6,
        d20=dice.d20,
    )
    env.globals.update(
        HOUSE_RULES=HOUSE_RULES,
        RULES=RULES,
        rule_address=rule_address,
        root_from=root_from,
        DEFAULT_RULES=DEFAULT_RULES,
    )
    env.globals.update(
        CONDITIONS=CONDITIONS, MANOEUVRES=MANOEUVRES, STALEMATE_AFTER=STALEMATE_AFTER, count_of=count_of
    )
    return env


def render(template: str, /, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))
