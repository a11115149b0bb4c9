"""A widget that only deals from a pack."""

from typing import Any, ClassVar

from macros.features.roller.roll import Roll
from macros.features.roller.widget import Roller
from macros.kit import Number
from rules_py.core import Dice, Limit, Pack, Phrase, RollResult, Rules

_MOST_AT_ONCE = 20


class Dealer(Roller):
    """A widget that deals cards. A subclass names its `pack`, and perhaps a `heading`. It has a `count`."""

    pack: ClassVar[Pack]
    """The pack that it deals from."""
    rule: ClassVar[str] = ""
    """The id of the rule that explains it, if any does."""
    stays_dealt: ClassVar[bool] = True
    """Whether its cards stay out until it is shuffled. Any roll that has the same pack shares them."""

    def __init_subclass__(cls) -> None:
        def deal(dice: Dice, rules: Rules, **inputs: Any) -> RollResult:
            dice.draw(cls.pack, inputs["count"])
            return RollResult("", 0)

        most = Limit(Phrase("The number of cards"), 1, min(len(cls.pack.cards), _MOST_AT_ONCE))
        cls.roll = Roll(
            title=vars(cls).get("heading") or Phrase("Deal some cards"),
            rule=cls.rule,
            resolve=deal,
            inputs={"count": Number(Phrase("Cards", meaning="how many to deal"), most, 1)},
            has_total=False,
            stays_dealt=(cls.pack,) if cls.stays_dealt else (),
        )
        super().__init_subclass__()
