"""The range that a figure may take."""

import re
from typing import NamedTuple

from rules_py.core._errors import RuleError, quoted
from rules_py.core._language import Phrase, say, spoken
from rules_py.core._words import plain_figures


class Limit(NamedTuple):
    """A figure's range. `what` begins its messages, as "A pool" does in "A pool runs from 1 to 10"."""

    what: str
    low: int
    high: int

    def allows(self, figure: int) -> bool:
        """Whether the figure is in range."""
        return self.low <= figure <= self.high

    def clamp(self, figure: int) -> int:
        """The nearest figure that is in range."""
        return min(max(figure, self.low), self.high)

    def check(self, figure: object) -> int:
        """The figure, if it is a whole number in range. Anything else raises `RuleError`."""
        if type(figure) is not bool and isinstance(figure, int) and self.allows(figure):
            return figure
        blanks = self._asdict() | {"typed": quoted(figure)}
        if type(figure) is int:
            raise RuleError(say("{what} runs from {low} to {high}, not {typed}.", **blanks))
        raise RuleError(say("{what} is a whole number from {low} to {high}, not {typed}.", **blanks))

    def read(self, typed: str) -> int:
        """The figure in a piece of text, such as `3`, ` +3 `, `3.0` or `2,000`, by the book's language.

        No text is one figure in one language and another figure in another.
        """
        if not (text := plain_figures(typed).strip()):
            raise RuleError(say("{what} needs a number from {low} to {high}.", **self._asdict()))
        point = spoken().point
        if grouped := re.fullmatch(r"[-+]?[1-9]\d{0,2}([.,\s'’])\d{3}(\1\d{3})*", text):
            if grouped[1] != point:
                text = text.replace(grouped[1], "")
            elif text.endswith("000") and max(self.high, -self.low) >= 1000:
                raise RuleError(
                    say("{typed} could mean either of two figures. Type only its digits.", typed=quoted(text))
                )
        whole = re.fullmatch(rf"([-+]?\d{{1,30}})(?:[.{point}]0*)?", text)
        return self.check(int(whole[1]) if whole else typed.strip())


DIFFICULTY = Limit(Phrase("A difficulty"), 1, 200)
"""The range of a difficulty."""
