"""A link that holds dice as they fell, for a result that no one roller can show, such as an attack.

It has no sheet in it, so it tells a player nothing of a foe but what the log says.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from markupsafe import Markup

from macros.features.table.entries import LONGEST_SAID
from macros.kit import Book, Link, Visit, result_address, say
from rules_py.core import (
    DEFAULT_RULES,
    SEED,
    Card,
    Limit,
    NamedCard,
    RuleError,
    Throw,
    json_files,
    parse_cards,
)

INPUT = "shown_dice"
_SIDES = Limit("", 1, 1000)
_MOST_GROUPS = 20
_MOST_DICE = 5000


class SentAttack(NamedTuple):
    """An attack that is not over. From its seed the table throws the same dice.

    A player's has no `target` yet. A miss may have `choices`, each with its words and its odds.
    """

    weapon: str
    seed: int
    settings: Mapping[str, str]
    taken: tuple[tuple[str, int], ...] = ()
    target: str = ""
    choices: Mapping[str, tuple[str, str]] = {}


class ShownDice(NamedTuple):
    """Each of `groups` is a caption and its throws."""

    game: str
    said: str
    groups: Sequence[tuple[str, Sequence[Throw]]]
    sent_attack: SentAttack | None = None

    def picture(self, book: Book, dom_id: str) -> Markup:
        """Each group is drawn with ids of its own, which begin with `dom_id`."""
        groups = [
            (caption, throws, SimpleNamespace(dom_id=lambda part, place=place: f"{dom_id}{place}-{part}"))
            for place, (caption, throws) in enumerate(self.groups[:_MOST_GROUPS])
        ]
        return book.render("table/shown_dice.html", groups=groups)

    def address(self, visit: Visit, outcome: str) -> str:
        """Its link, from the front page, to the widget that is being used."""
        groups = [[str(caption), [*map(_written, throws)]] for caption, throws in self.groups[:_MOST_GROUPS]]
        text = json_files.compact([self.game, self.said[:LONGEST_SAID], groups, self.sent_attack or []])
        return result_address(visit.book, visit.widget, {INPUT: text}, outcome, DEFAULT_RULES)


def _written(throw: Throw) -> list[Any]:
    """Of a pack it has only the cards that were drawn."""
    idle = [place for place in range(len(throw.faces)) if not throw.counts(place)]
    cards = [
        [each.name, each.rank, each.suit, each.corner] if isinstance(each, NamedCard) else str(each)
        for each in throw.cards
    ]
    return [
        throw.sides,
        throw.faces,
        idle,
        () if cards else throw.marks,
        str(throw.label),
        throw.rerolled,
        cards,
    ]


# Whatever is wrong in a link, the reader is told one thing, so these name no part of it.
_items, _pairs = partial(json_files.items, where=""), partial(json_files.pairs, where="")
_line, _whole = partial(json_files.line, where=""), partial(json_files.whole, where="")


def _card(found: object) -> Card | NamedCard:
    if isinstance(found, str):
        (card,) = parse_cards(found)
        return card
    name, rank, suit, corner = _items(found)
    return NamedCard(_line(name), _whole(rank), _line(suit), _line(corner))


def _throw(found: object) -> Throw:
    sides, faces, idle, marks, label, rerolled, cards = _items(found)
    face = Limit("", 1, _SIDES.check(_whole(sides)))
    throw = Throw(
        face.high,
        tuple(map(face.check, _figures(faces))),
        dropped=_figures(idle),
        marks=tuple(map(_line, _items(marks))),
        label=_line(label),
        rerolled=_figures(rerolled),
        cards=tuple(map(_card, _items(cards))),
    )
    if len(throw.marks) not in (0, face.high) or len(throw.cards) not in (0, len(throw.faces)):
        raise ValueError
    return throw


def _figures(found: object) -> tuple[int, ...]:
    return tuple(map(_whole, _items(found)))


def _attack(found: list[Any]) -> SentAttack:
    weapon, seed, settings, taken, target, choices = found
    return SentAttack(
        _line(weapon),
        SEED.check(_whole(seed)),
        {name: _line(each) for name, each in _pairs(settings)},
        tuple((_line(id), SEED.check(_whole(after))) for id, after in map(_items, _items(taken))),
        _line(target),
        {id: (_line(words), _line(odds)) for id, each in _pairs(choices) for words, odds in [_items(each)]},
    )


@lru_cache(maxsize=16)
def read_shown_dice(text: str) -> ShownDice:
    try:
        game, said, found, sent = _items(json_files.parse(text))
        groups = [
            (_line(caption), [*map(_throw, _items(throws))]) for caption, throws in map(_items, _items(found))
        ]
        if sum(len(throw.faces) + 1 for _, throws in groups for throw in throws) > _MOST_DICE:
            raise ValueError
        return ShownDice(_line(game), _line(said), groups, _attack(sent) if _items(sent) else None)
    except ValueError as error:
        raise RuleError(say("Its dice cannot be read.")) from error


def shown_dice_in(link: Link) -> ShownDice | None:
    return read_shown_dice(link.inputs[INPUT]) if link.inputs.get(INPUT) else None
