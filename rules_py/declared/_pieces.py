"""A game's own dice and packs, and what an expression sees of a face or a card."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules_py.core import (
    DICE,
    TAROT,
    Die,
    Limit,
    Pack,
    Phrase,
    card_corner,
    card_name,
    playing_cards,
    say,
    suit_name,
    total_odds,
    worth_of,
)
from rules_py.declared._groups import Group
from rules_py.declared._tree import Kind

_COLOURS = {
    **dict.fromkeys(("spades", "clubs"), Phrase("Black", meaning="the colour of a card")),
    **dict.fromkeys(("hearts", "diamonds"), Phrase("Red", meaning="the colour of a card")),
}


class Pieces:
    """A die with faces of its own, or a pack."""

    def __init__(self, source: Die | Pack, label: str) -> None:
        self.source, self.label = source, label
        self.faces: Sequence[Any] = source.cards if isinstance(source, Pack) else source.faces
        symbols = [symbols_of(face) for face in self.faces]
        worths = [worth_of(face) for face in self.faces]
        words = {word: None for each in symbols for word in each}
        ranks = {word: rank for face in self.faces for word, rank in _named_rank(face).items()}
        self.kind = Kind(
            "dice",
            min(worths),
            max(worths),
            words={**words, **ranks},
            has_numbers=any(worths),
            repeats=max((each.count(word) for each in symbols for word in each), default=1),
        )

    def printed_words(self) -> dict[str, str]:
        """Each word for a card, which an expression has in English, in the book's language."""
        words: dict[str, str] = {}
        for card in self.faces if isinstance(self.source, Pack) else ():
            suit = say("Major arcana") if card.suit == "major" else suit_name(card.suit)
            words |= {card.name: card_name(card), card.suit.capitalize(): suit}
            words |= dict.fromkeys(_named_rank(card), card_corner(card))
        return words | ({each: str(each) for each in _COLOURS.values()} if "Hearts" in words else {})

    def counted(self, count: int) -> int:
        if isinstance(self.source, Pack):
            return Limit(Phrase("The number of cards"), 0, min(len(self.faces), DICE.high)).check(count)
        return DICE.check(count)


class Drawn(NamedTuple):
    """So many of a game's own dice, or cards from one of its packs."""

    pieces: Pieces
    size: int

    def with_size(self, size: int) -> "Drawn":
        return Drawn(self.pieces, size)

    def faces_in(self, die: Any) -> list[Any]:
        return [die]


def die_called(name: str, faces: Sequence[int | str]) -> Pieces:
    return Pieces(Die(name, faces), name)


def pack_called(name: str, pack: Mapping[str, Any]) -> Pieces:
    cards, jokers = pack["cards"], pack.get("jokers", 0)
    known = {"playing": playing_cards().cards, "tarot": TAROT.cards}
    cards = known[cards] if isinstance(cards, str) else cards
    return Pieces(Pack(name, [*cards, *playing_cards(jokers=jokers).cards[52:]]), pack["label"])


def pieces_in(declaration: Mapping[str, Any]) -> dict[str, Pieces]:
    return {
        **{name: die_called(name, faces) for name, faces in declaration.get("faces", {}).items()},
        **{name: pack_called(name, pack) for name, pack in declaration.get("packs", {}).items()},
    }


@lru_cache(maxsize=256)
def faces_of(what: Group | Drawn) -> Sequence[Any]:
    return what.pieces.faces if isinstance(what, Drawn) else list(total_odds(what.die.rstrip("!")))


def match_of(face: Any) -> str:
    """What two faces that match have in common. Cards match by rank, and trumps and jokers by name."""
    return str(face.rank) if getattr(face, "suit", "") not in ("", "major") else name_of(face)


def name_of(face: Any) -> str:
    return " + ".join(face) if type(face) is tuple else str(getattr(face, "name", face))


def _named_rank(face: Any) -> dict[str, int]:
    word = name_of(face).partition(" of ")[0].capitalize()
    is_named = getattr(face, "suit", "") not in ("", "major") and (face.rank == 1 or face.rank > 10)
    return {word: face.rank} if is_named else {}


@lru_cache(maxsize=1024)
def symbols_of(face: Any) -> tuple[str, ...]:
    """The words that a face shows. A card shows its name, its suit, its colour, and any word for its rank."""
    if isinstance(face, int):
        return ()
    if not (suit := str(getattr(face, "suit", ""))):
        return face if type(face) is tuple else (name_of(face),)
    colour = [_COLOURS[suit][:]] if suit in _COLOURS else []
    return (name_of(face), suit.capitalize(), *colour, *_named_rank(face))
