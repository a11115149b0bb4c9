"""Dice. Like the cards, they carry their own colours."""

import re

from markupsafe import Markup

from rules_py.core import say, spoken

_MOST_ON_A_CUBE = 2
_CORNERS, _SIDES, _MIDDLE = ((11, 11), (29, 29), (29, 11), (11, 29)), ((11, 20), (29, 20)), ((20, 20),)
_SPOTS = {
    1: _MIDDLE,
    2: _CORNERS[:2],
    3: _CORNERS[:2] + _MIDDLE,
    4: _CORNERS,
    5: _CORNERS + _MIDDLE,
    6: _CORNERS + _SIDES,
}


def _d6(face: int) -> Markup:
    return _cube("".join(f'<circle cx="{x}" cy="{y}" r="3.7"/>' for x, y in _SPOTS[face]))


def _cube(drawing: str) -> Markup:
    return Markup(
        '<svg viewBox="0 0 40 40" aria-hidden="true">'
        '<rect x="1" y="1" width="38" height="38" rx="7" fill="#fffaee" stroke="#b9b09c" stroke-width="1.5"/>'
        f'<g fill="#2a1c1a">{drawing}</g></svg>'
    )


def _d20(face: int) -> Markup:
    return Markup(
        '<svg viewBox="0 0 60 64" aria-hidden="true">'
        '<g stroke="#6b4a12" stroke-width="1.2" stroke-linejoin="round">'
        '<path d="M30 1L57 16.5V47.5L30 63L3 47.5V16.5z" fill="#c4922c"/>'
        '<path d="M3 16.5L30 11L10 45zM57 16.5L30 11L50 45zM10 45H50L30 63z" fill="#e0b24e"/>'
        '<path d="M30 11L50 45H10z" fill="#f9e2a0"/>'
        '<path d="M30 1V11M3 47.5L10 45M57 47.5L50 45"/></g>'
        f'<text x="30" y="41" text-anchor="middle" font-size="19" font-weight="700" fill="#2a1c1a">'
        f"{face}</text></svg>"
    )


_OUTLINES = {4: "M20 2L39 37H1z", 8: "M20 1L39 20L20 39L1 20z", 10: "M20 1L38 16V25L20 39L2 25V16z"}
_ROUNDISH = "M20 1L39 15L32 38H8L1 15z"


def die_in_words(face: int, sides: int, marks: tuple[str, ...] = ()) -> str:
    if not marks:
        return say("{die} showing {face}", die=f"{spoken().die}{sides}", face=face)
    mark = marks[face - 1]
    return say("a die showing {mark}", mark=mark) if mark else say("a die showing a blank")


def _width(mark: str) -> int:
    """About how many letters wide it is. An emoji is two, however many code points it is made of."""
    signs = re.sub("\u200d.|[\u0300-\u036f\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]", "", mark)
    return sum(1 if sign < "\u2300" else 2 for sign in signs)


def _marked(mark: str, marks: tuple[str, ...]) -> Markup:
    """All the faces of a die have one shape. Words are left to the page, which can fit them in any script."""
    if max(map(_width, marks)) > _MOST_ON_A_CUBE:
        return Markup('<span class="words" dir="auto">{}</span>').format(mark)
    size, down = (30, 30) if _width(mark) < 2 else (23, 28)
    text = Markup('<text x="20" y="{}" text-anchor="middle" font-size="{}" font-weight="700">{}</text>')
    return _cube(text.format(down, size, mark))


def die_face(face: int, sides: int = 6, marks: tuple[str, ...] = ()) -> Markup:
    """The picture of a die. `marks` has what each face shows, where that is not its number."""
    if marks:
        return _marked(marks[face - 1], marks)
    if sides in (6, 20):
        return _d6(face) if sides == 6 else _d20(face)
    size = 17 if face < 100 else 14 if face < 1000 else 11
    return Markup(
        '<svg viewBox="0 0 40 40" aria-hidden="true">'
        f'<path d="{_OUTLINES.get(sides, _ROUNDISH)}" fill="#fffaee" stroke="#b9b09c" stroke-width="1.5" '
        f'stroke-linejoin="round"/><text x="20" y="{31 if sides == 4 else 26}" text-anchor="middle" '
        f'font-size="{size}" font-weight="700" fill="#2a1c1a">{face}</text></svg>'
    )
