"""The cards that are out of their packs."""

from collections.abc import Callable, Iterable, Mapping

from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say
from rules_py.core._limits import Limit
from rules_py.core._packs import Pack

_CARDS = Limit(Phrase("The number of cards in one draw"), 0, 100)

Dealt = Mapping[str, Iterable[int]]


class PacksInPlay:
    """It has, by each pack's name, the cards dealt `before` this roll and those drawn `in_roll`."""

    def __init__(self, dealt: Dealt) -> None:
        self.before = {name: tuple(numbers) for name, numbers in dealt.items()}
        self.in_roll: dict[str, tuple[int, ...]] = {}
        self._marks: dict[str, tuple[str, ...]] = {}

    def dealt(self) -> dict[str, list[int]]:
        names = self.before | self.in_roll
        out = {name: [*self.before.get(name, ()), *self.in_roll.get(name, ())] for name in names}
        return {name: numbers for name, numbers in out.items() if numbers}

    def shuffle(self, pack: Pack) -> None:
        self.before[pack.name] = self.in_roll[pack.name] = ()

    def heaps(self, pack: Pack, count: int) -> list[tuple[list[int], int]]:
        """What a draw comes from, and how many. A pack that runs out takes back its earlier deals."""
        if not isinstance(pack, Pack):
            raise RuleError(f"Cards are drawn from a Pack, such as playing_cards(), not from {quoted(pack)}.")
        if self._marks.setdefault(pack.name, pack.marks) != pack.marks:
            raise RuleError(f"Two different packs are called {quoted(pack.name)}. Give each its own name.")
        _CARDS.check(count)
        places = range(1, len(pack.cards) + 1)
        before, in_roll = self.before.get(pack.name, ()), self.in_roll.get(pack.name, ())
        out = {*before, *in_roll}
        left = [number for number in places if number not in out] if out else list(places)
        if count <= len(left):
            return [(left, count)]
        back = [number for number in places if number in before]
        if count > len(left) + len(back):
            raise RuleError(
                say(
                    "This roll draws {drawn} cards, and the pack has {size}.",
                    drawn=len(in_roll) + count,
                    size=len(places),
                )
            )
        return [(left, len(left)), (back, count - len(left))]

    def deal(
        self, pack: Pack, count: int, pick: Callable[[Pack, list[int]], int]
    ) -> tuple[tuple[int, ...], bool]:
        """The cards that `pick` takes from those that are left, and whether the pack ran out."""
        heaps, drawn = self.heaps(pack, count), []
        for left, many in heaps:
            for _ in range(many):
                drawn.append(pick(pack, left))
                left.remove(drawn[-1])
        self.note(pack, tuple(drawn))
        return tuple(drawn), len(heaps) > 1

    def note(self, pack: Pack, drawn: tuple[int, ...]) -> None:
        self.in_roll[pack.name] = self.in_roll.get(pack.name, ()) + drawn
        if not set(self.before.get(pack.name, ())).isdisjoint(drawn):  # the pack ran out
            self.before[pack.name] = ()
