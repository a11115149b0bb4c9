"""Real dice in a competition, typed an exchange at a time."""

from macros.hogwarts.checks import OPPOSED
from macros.kit import Figures, Input, LiveField, Part
from rules_py.core import RuleError
from rules_py.hogwarts.check import D20, YOUTH_SPENT
from rules_py.hogwarts.competition import Turn
from rules_py.hogwarts.stats import D6

Faces = tuple[int, ...]

_ONE_EXCHANGE = Figures("The dice on your table", D20, 2 + 2 * YOUTH_SPENT.high)
_MOST_EXCHANGES = 1000


def _faces(text: str) -> Faces:
    faces = _ONE_EXCHANGE.read(text)
    for face in faces[2:]:
        D6.check(face)
    return faces


class LaterDice(Input[tuple[Faces, ...]]):
    """Those of each exchange after the first, with a stroke between exchanges."""

    def __init__(self) -> None:
        super().__init__("The dice of later exchanges", ())

    def read(self, text: str) -> tuple[Faces, ...]:
        if text.count("/") > _MOST_EXCHANGES:
            raise RuleError(f"There is room for the dice of {_MOST_EXCHANGES:,} exchanges.")
        return tuple(map(_faces, text.split("/"))) if text.strip("/ ") else ()

    def write(self, value: tuple[Faces, ...]) -> str:
        return "/".join(" ".join(map(str, faces)) for faces in value)


class RealDice(Part):
    """The first exchange's are in the input `dice`. The field `exchange_dice` takes those of any other."""

    @property
    def _moves(self) -> str:
        return str(self.form.values["moves"])

    @property
    def exchange(self) -> int:
        """Counted from 0."""
        return self._moves.count(Turn.EXCHANGE)

    @property
    def typed(self) -> list[Faces]:
        """For each exchange so far."""
        return [self.form.values["dice"], *self.form.values["later_dice"], *[()] * self.exchange][
            : self.exchange + 1
        ]

    @property
    def used(self) -> int:
        return 2 + self._moves.rpartition(Turn.EXCHANGE)[2].count(Turn.SPEND)

    @property
    def are_awaited(self) -> bool:
        """Whether the players roll their own, and this exchange needs one that they have yet to type."""
        return self.form.values["real"] and len(self.typed[-1]) < self.used

    @property
    def awaits_a_d6(self) -> bool:
        return self.are_awaited and len(self.typed[-1]) >= 2 and self._moves.endswith(Turn.SPEND)

    @property
    def stand_by_the_throw(self) -> bool:
        return self.form.values["mode"] in OPPOSED and (self.form.values["real"] or any(self.typed[:-1]))

    def live_field(self, name: str) -> LiveField | None:
        if name != "exchange_dice" or not self.exchange:
            return None
        return LiveField(_ONE_EXCHANGE.write(self.typed[-1]), _faces, self._throw)

    def _throw(self, faces: Faces) -> None:
        self._keep([*self.typed[:-1], faces])
        before = self._moves.rpartition(Turn.EXCHANGE)[0]
        self.form.set("moves", before + Turn.EXCHANGE + Turn.SPEND * max(0, len(faces) - 2))

    def _keep(self, typed: list[Faces]) -> None:
        self.form.set("dice", typed[0])
        self.form.set("later_dice", tuple(typed[1:]) if any(typed[1:]) else ())

    def drop_unused(self) -> None:
        """A d6 that nobody could spend must not become the next d20."""
        self._keep([*self.typed[:-1], self.typed[-1][: self.used]])
        self.form.forget_typing("exchange_dice")
