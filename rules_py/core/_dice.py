"""The dice that a rule throws, the cards that it draws, and the choices that it offers."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules_py.core._chance import Chance
from rules_py.core._dealing import Dealt, PacksInPlay
from rules_py.core._errors import RuleError
from rules_py.core._faces import Die, as_die
from rules_py.core._kinds import Kind, Scoring, places_of
from rules_py.core._notation import DICE, Notation, parse_notation
from rules_py.core._notation_throws import as_group, die_of, throw_exploding, throw_group, throw_term
from rules_py.core._packs import Pack
from rules_py.core._pools import Fallen, answers_of, as_shown, handfuls, take_label
from rules_py.core._throws import KEEP, Offer, Throw
from rules_py.core._typed import Typed

_MOST_THROWS = 50


class Dice:
    """The dice that a rule throws. A seed decides the faces, except for any `typed` from real dice.

    `typed` is text, such as "+ - 0" or "7H joker", or a list of what each die or card shows. `taken`
    has the id of each choice that the player has taken, in order, with a seed for the dice after it. `dealt`
    has the cards that are out of their packs, as an earlier roll left them. `throws` lists each `Throw`, as
    it fell. Typed faces come first.
    """

    waiting: int | None = None
    """How many throws may be shown, if the rule threw more past an open offer. Take that, or `KEEP`."""

    def __init__(
        self,
        seed: int | Chance = 0,
        typed: str | Iterable[int | str] = (),
        *,
        taken: Iterable[tuple[str, int]] = (),
        dealt: Dealt | None = None,
    ) -> None:
        self._chance = seed if isinstance(seed, Chance) else Chance(seed)
        self._to_take, self._dealer = list(taken), PacksInPlay(dealt or {})
        typed = typed if isinstance(typed, str | tuple) else tuple(typed)
        self._typed = Typed(typed) if typed else None
        self._given = (self._chance.state, typed, tuple(self._to_take), dict(self._dealer.before))
        self._throws: list[Throw] = []
        self._sources: dict[object, Die | Pack] = {}  # what each throw was of, by its marks or its sides
        self._offers: dict[str, Offer] = {}
        self._times_thrown = 0

    @property
    def throws(self) -> list[Throw]:
        """Each throw so far, with its faces as they fell."""
        return self._throws

    @property
    def offers(self) -> list[Offer]:
        """The choices that are open, once the rule has run."""
        return list(self._offers.values())

    @property
    def is_counting(self) -> bool:
        """Whether odds are being counted, so that a rule may leave out a throw which decides nothing."""
        return False

    @property
    def dealt(self) -> dict[str, list[int]]:
        """The places of the cards that are now out of each pack, by its name, to give to the next roll."""
        return self._dealer.dealt() if self.waiting is None else self._dealt_at_wait

    def roll(self, count: int | str, sides: int | Die = 6, *, label: str = "") -> tuple[Any, ...]:
        """The faces, lowest first. Throw dice separately if the rule must tell them apart.

        `count` may be dice of one kind in notation, such as "4d6kh3", which gives those that are kept.
        """
        self._begin_throw()
        if isinstance(count, str):
            kept, throw = throw_group(as_group(count), self._faces)
            self._throws.append(throw._replace(label=label))
            return tuple(sorted([value for value, _ in kept]))
        die = as_die(sides)
        faces, _ = throw_exploding(DICE.check(count), die, die.explodes_at, self._faces)
        self._throws.append(Throw(len(die.faces), faces, None, (), die.marks, label))
        return die.in_order(faces)

    def pool(
        self, count: int | str | Mapping[Any, int], sides: int | Die = 6, **kinds: Kind
    ) -> dict[str, Any]:
        """How many dice show each kind of face: `pool(5, hits=(5, 6), ones=(1,))["hits"]`.

        A kind may also be a score for each face, as a dict or a function, or one of `Total`, `Highest`,
        `Lowest`, `SetSize` and `SetFace`. With no kinds, a `Die` gives the count of each of its symbols.
        The rule never sees the faces, so there are far fewer ways to count. The first kind is the good one.

        `count` may be notation, as for `roll`, or the number of each kind of die: `{8: 1, 6: 2, OMEN: 1}`.
        A `label` that is text is no kind, and is shown over the dice.
        """
        self._begin_throw()
        label = take_label(kinds)
        if isinstance(count, str):
            kept, throw = throw_group(group := as_group(count), self._faces)
            shown, places = [value for value, _ in kept], [places for _, places in kept]
            return self._answers([Fallen(throw._replace(label=label), die_of(group), shown, places)], kinds)
        fallen, dice = [], handfuls(count, sides)
        for die, size in dice:
            faces, _ = throw_exploding(size, die, die.explodes_at, self._faces)
            name = die.name if die.marks and len(dice) > 1 else ""
            throw = Throw(len(die.faces), faces, None, (), die.marks, label or name)
            fallen.append(Fallen(throw, die, [die.faces[face - 1] for face in faces]))
        return self._answers(fallen, kinds)

    def total(self, notation: str | Notation, *, label: str = "") -> int:
        """What a throw such as "4d6kh3 + 2" comes to. Each group of dice in it is one of `throws`."""
        self._begin_throw()
        total, throws = throw_term(parse_notation(notation).term, self._faces)
        self._throws += [throw._replace(label=label) for throw in throws] if label else throws
        return total

    def draw(self, pack: Pack, count: int = 1, *, label: str = "") -> tuple[Any, ...]:
        """The cards, in the pack's order. Draw them separately if the rule must tell them apart.

        If the pack runs out, the cards that were dealt before this roll are shuffled back into it.
        """
        self._throws.append(throw := self._deal(pack, count, label))
        return pack.in_order(throw.faces)

    def hand(self, pack: Pack, count: int, *, label: str = "", **kinds: Kind) -> dict[str, Any]:
        """A draw, of which the rule learns only what it asks, as of a `pool`: `hand(pack, 5, aces=[1])`.

        A kind lists the names, suits or ranks of its cards. With no kinds, it gives the count of each name.
        """
        throw = self._deal(pack, count, label)
        return self._answers([Fallen(throw, pack, throw.cards)], kinds)

    def shuffle(self, pack: Pack) -> None:
        """Put every card back in the pack."""
        self._dealer.shuffle(pack)

    def offer(self, id: str, words: str) -> bool:
        """Offer the player a choice, such as a push, and say whether they have taken it.

        The dice after it come from a seed that is given only when it is taken, so they cannot be foreseen.
        To take a choice is to pass over those that were offered before it.
        """
        if self.waiting is None and not self._takes(id):
            self._offers.setdefault(id, Offer(id, words))
            return False
        return self.waiting is None

    def pick_up(
        self, faces: Scoring | None = None, *, label: str | None = None, most: int | None = None
    ) -> None:
        """Show dice as picked up, to be thrown again. The rule then throws as many new ones.

        They are those that show one of `faces`, or all, in the latest throw, or the latest with that `label`.
        With `most`, they are so many at most, from the lowest up.
        """
        if self.waiting is not None:
            return
        found = [at for at, throw in enumerate(self._throws) if label in (None, throw.label)]
        if not found:
            raise RuleError("Dice are picked up from a throw that has been made. Check its label.")
        throw = self._throws[found[-1]]
        source = self._sources[throw.marks or throw.sides]
        named = throw.faces if faces is None else places_of(source, faces)
        places = [at for at, face in enumerate(throw.faces) if face in named and at not in throw.rerolled]
        picked = sorted(places, key=throw.faces.__getitem__)[:most]
        self._throws[found[-1]] = throw._replace(rerolled=tuple(sorted([*throw.rerolled, *picked])))

    def drop(self, label: str) -> None:
        """Show the dice or cards that have that label as not counting, such as the lower of two totals."""
        if not (found := [at for at, throw in enumerate(self._throws) if throw.label == label]):
            raise RuleError("Dice are dropped from a throw that has been made. Check its label.")
        for at in found if self.waiting is None else ():
            self._throws[at] = self._throws[at]._replace(dropped=tuple(range(len(self._throws[at].faces))))

    def check_typed(self) -> None:
        """Raise a `RuleError` if the rule has run, and has left some of what was typed unused."""
        if self._typed and self.waiting is None:
            self._typed.check_all_read()

    def _takes(self, id: str) -> bool:
        if not self._to_take or self._to_take[0][0] != id:
            return False
        self._chance, self._offers = Chance(self._to_take.pop(0)[1]), {}
        return True

    def _begin_throw(self) -> None:
        if self._times_thrown == _MOST_THROWS:
            raise RuleError(f"A rule may throw dice {_MOST_THROWS} times at most. Give its rerolls an end.")
        self._times_thrown += 1
        if self._offers and self.waiting is None and not self._takes(KEEP):
            self.waiting, self._dealt_at_wait = len(self._throws), self._dealer.dealt()

    def _faces(self, count: int, die: Die) -> tuple[int, ...]:
        self._sources[die.marks or len(die.faces)] = die
        # The seed's die is thrown even when one is typed, so that typing one changes no other.
        faces = self._by_chance(count, len(die.faces))
        if self._typed and self.waiting is None:
            return tuple([self._typed.face(die) or face for face in faces])
        return tuple(faces)

    def _by_chance(self, count: int, sides: int) -> list[int]:
        return [1 + self._chance.below(sides) for _ in range(count)]

    def _card(self, pack: Pack, left: list[int]) -> int:
        card = left[self._by_chance(1, len(left))[0] - 1]
        return (self._typed.card(pack, left) or card) if self._typed and self.waiting is None else card

    def _deal(self, pack: Pack, count: int, label: str) -> Throw:
        self._begin_throw()
        numbers, ran_out = self._dealer.deal(pack, count, self._card)
        self._sources[pack.marks] = pack
        cards = tuple([pack.cards[number - 1] for number in numbers])
        return Throw(len(pack.cards), numbers, None, (), pack.marks, label, (), cards, ran_out)

    def _answers(self, fallen: list[Fallen], kinds: Mapping[str, Kind]) -> dict[str, Any]:
        answers = answers_of(fallen, kinds)
        self._throws += as_shown(fallen, kinds)
        return answers
