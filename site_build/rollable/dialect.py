"""How a book writes its dice, as it says under `dice:` in its settings."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from rules_py.core import Limit, RuleError, one_of, quoted

_SIDES = Limit("The number of sides", 2, 100)
_LETTERS = {
    "de": "W",
    "fi": "n",
    "he": "ק",
    **dict.fromkeys(("cs", "hu", "pl", "sk"), "k"),
    **dict.fromkeys(("da", "nb", "nn", "no", "sv"), "T"),
    **dict.fromkeys(("be", "ru", "uk"), "кд"),
}
# Few dice of many sides, which the 8k6 of "roll eight and keep six" is not.
_OTHER_DICE = re.compile(rf"(?i)<[^<>]*>|\b[1-5]([{''.join(_LETTERS.values())}])(?:6|8|1[02]|20|100)\b")
_ENOUGH_TO_TELL = 3


class Dialect(NamedTuple):
    letters: str = "d"
    """Each letter that stands for a die, in lower case."""
    plus: str = ""
    """What `d8+d8` comes to: "sum", "highest" or "lowest", or nothing if the book has not said."""
    sides: int = 0
    """The sides of the dice in `2d`, if the book has said."""
    is_on: bool = True

    def on_page(self, html: str) -> "Dialect":
        """If the book has no letter of its own, a page has any that it writes dice with several times."""
        if self.letters != "d":
            return self
        used = Counter(letter.lower() for letter in _OTHER_DICE.findall(html) if letter)
        return self._replace(letters="d" + "".join(each for each in used if used[each] >= _ENOUGH_TO_TELL))

    def standard(self, text: str) -> str:
        """The text as the notation has it: `2W6` becomes `2d6`, and so may `2d`."""
        text = re.sub(rf"(?i)(?:(?<![\w%!])|(?<=x))(\d*)[{self.letters}](\d+|%|f)", r"\1d\2", text)
        return (
            re.sub(rf"(?i)\b(\d+)[{self.letters}](?![\w%])", rf"\1d{self.sides}", text)
            if self.sides
            else text
        )


def dice_letters(language: str) -> str:
    """The letters that players of a language write in `2d6`, with the commonest first."""
    return _LETTERS.get(re.split("[-_]", language.strip().lower())[0], "d")


def read_dialect(data: object, language: str = "en") -> Dialect:
    """A book is given its language's letter for a die, as well as `d` and any that it names."""
    if data is False:
        return Dialect(is_on=False)
    if data is None or data is True:
        data = {}
    if not isinstance(data, Mapping):
        raise RuleError(
            f"Under dice, write lines such as “letter: W” or “plus: highest”, not {quoted(data)}."
        )
    given = {one_of(("letter", "plus", "sides"), name, "A setting under dice"): data[name] for name in data}
    letter = given.get("letter", "d")
    if not isinstance(letter, str) or not re.fullmatch(r"[^\W\d_x]", letter := letter.strip().lower()):
        raise RuleError(
            f"The dice's letter is any one letter but x, like the W of 2W6, not {quoted(letter)}."
        )
    letters = "d" + dice_letters(language).lower() + letter
    plus = one_of(("sum", "highest", "lowest"), given["plus"], "The dice's plus") if "plus" in given else ""
    sides = _SIDES.check(given["sides"]) if "sides" in given else 0
    return Dialect("".join(dict.fromkeys(letters)), plus, sides)
