"""Jokers, tarot and an author's own cards. Their names are left to the page, which can fit any script."""

from markupsafe import Markup

from rules_py.core import NamedCard, card_corner, card_name

_RED, _BLUE, _GOLD = "#b81f2e", "#28457a", "#d9a93c"
_LONGEST_SIGN = 3
_LONGEST_NAME, _LONGEST_WORD = 26, 9  # that fit in the usual type

# Each is drawn in a box 40 each way.
_SUN = (
    f'<path d="M20 1l3 12l10-6l-6 10l12 3l-12 3l6 10l-10-6l-3 12l-3-12l-10 6l6-10l-12-3l12-3l-6-10l10 6z" '
    f'fill="{_GOLD}"/>'
    f'<circle cx="20" cy="20" r="7.5" fill="{_BLUE}"/>'
    '<path d="M21 15a5 5 0 1 0 4 7a4.6 4.6 0 0 1-4-7z" fill="#fffdf7"/>'
)
_EMBLEMS = {
    "major": _SUN,
    "wands": '<path d="M11 38L27 3l3.5 1.5L14 39.5z" fill="#8a6a3b"/>'
    '<path d="M24 12q-9 0-9-8q8 0 9 8zM25 16q5-7 12-3q-5 7-12 3zM18 25q-9 1-10-7q8-1 10 7z" fill="#3d7a45"/>',
    "cups": f'<path d="M8 4h24q0 16-10 19v8q7 2 7 6h-18q0-4 7-6v-8q-10-3-10-19z" fill="{_GOLD}"/>'
    f'<path d="M8.3 8h23.4l-.7 4h-22z" fill="{_RED}"/>',
    "swords": '<path d="M20 0l3.5 6v21h-7v-21z" fill="#7d8ca3"/>'
    f'<path d="M11 26h18v3.5h-7v6h-4v-6h-7z" fill="{_BLUE}"/><circle cx="20" cy="37" r="3" fill="{_GOLD}"/>',
    "pentacles": f'<circle cx="20" cy="20" r="17" fill="{_GOLD}"/>'
    '<g fill="none" stroke="#6b4a12" stroke-width="1.4">'
    '<circle cx="20" cy="20" r="14"/><path d="M20 7l7.6 23.5l-20-14.5h24.8l-20 14.5z"/></g>',
}
_STAR = "M9 4l1.5 4.5h4.5l-3.7 2.7l1.4 4.5l-3.7-2.8l-3.7 2.8l1.4-4.5l-3.7-2.7h4.5z"
_JESTER = (
    f'<path d="M15 21q-1-11 5-17q6 6 5 17z" fill="{_BLUE}"/>'
    f'<path d="M12 22q-2-7-9-5q3-11 17 2q14-13 17-2q-7-2-9 5zM9 40l5-8h12l5 8l-7-3l-4 3l-4-3z" '
    f'fill="{_RED}"/>'
    '<path d="M13 22h14q0 13-7 13t-7-13z" fill="#f6dfc2"/>'
    '<path d="M16 26.5h2m4 0h2m-7.5 3q3.5 3.5 7 0" fill="none" stroke="#1d1b24"/>'
    f'<g fill="{_GOLD}"><path d="M12 20.5h16v3h-16z"/><circle cx="20" cy="3" r="2.5"/>'
    '<circle cx="3" cy="19" r="2.5"/><circle cx="37" cy="19" r="2.5"/></g>'
)


def _joker() -> Markup:
    """It is of a size with the playing cards among which it lies."""
    star = f'<path d="{_STAR}" fill="{_RED}"/>'
    return Markup(
        '<svg viewBox="0 0 60 84" aria-hidden="true">'
        '<rect x=".5" y=".5" width="59" height="83" rx="5" fill="#fffdf7" stroke="#b9b09c"/>'
        f'{star}<g transform="rotate(180 30 42)">{star}</g>'
        f'<g transform="translate(8 20) scale(1.1)">{_JESTER}</g></svg>'
    )


def named_card(card: NamedCard) -> Markup:
    if card.name == "Joker":
        return _joker()
    name, corner, emblem = card_name(card), card_corner(card), _EMBLEMS.get(card.suit, "")
    is_long = len(name) > _LONGEST_NAME or max(map(len, name.split())) > _LONGEST_WORD
    size = "sign" if len(name) <= _LONGEST_SIGN else "long" if is_long else ""
    parts = (
        Markup("<b>{}</b>").format(corner) if corner not in ("", name) else "",
        Markup(f'<svg viewBox="0 0 40 40">{emblem}</svg>') if emblem else "",
        Markup('<span class="{}" dir="auto">{}</span>').format(size, name),
        Markup('<i dir="auto">{}</i>').format(card.suit) if card.suit and not emblem else "",
    )
    return Markup('<span class="titled" aria-hidden="true">{}</span>').format(Markup().join(parts))
