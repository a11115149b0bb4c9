"""What a roller's form holds besides its roll's inputs."""

import json
import re
from collections.abc import Sequence

from macros.features.roller.rolled import Dealt, Taken
from macros.kit import Input, Text, say
from rules_py.core import SEED, Pack, Phrase, RuleError

_LONGEST_TYPED = 1000
_MOST_CHOICES = 50


class RealDice(Text):
    """Dice and cards as they are typed. A page may also give them as a list."""

    has_cards = True

    def __init__(self) -> None:
        super().__init__(Phrase("Your real dice or cards"), longest=_LONGEST_TYPED)

    def write(self, value: str | Sequence[object]) -> str:
        return value if isinstance(value, str) else ", ".join(map(str, value))


class ChoicesTaken(Input[Taken]):
    """Each choice is its id, as JSON, and then its seed."""

    def __init__(self) -> None:
        super().__init__(Phrase("The choices taken"), ())

    def write(self, value: Taken) -> str:
        return "".join(f"{json.dumps(id)}{seed}" for id, seed in value)

    def read(self, text: str) -> Taken:
        pairs = re.findall(
            r'("(?:[ !#-\[\]-~]|\\["\\]|\\u[0-9a-f]{4})*")([0-9]+)', text[: _LONGEST_TYPED * 5]
        )
        if len(pairs) > _MOST_CHOICES or "".join(map("".join, pairs)) != text:
            raise RuleError(say("These are not choices that a roll can take."))
        return tuple((json.loads(id), SEED.read(seed)) for id, seed in pairs)


class DealtCards(Input[Dealt | None]):
    """For each pack, a number in hexadecimal with a bit for each card that is out."""

    def __init__(self, packs: Sequence[Pack], default: Dealt | None) -> None:
        super().__init__(Phrase("The cards dealt"), default)
        self._packs = packs

    def write(self, value: Dealt | None) -> str:
        if value is None:
            return ""
        return " ".join(f"{sum(1 << at - 1 for at in value.get(pack.name, ())):x}" for pack in self._packs)

    def read(self, text: str) -> Dealt | None:
        if not text:
            return self.default
        if len(words := text.split(" ")) != len(self._packs) or not re.fullmatch("[0-9a-f]+", "".join(words)):
            raise RuleError(say("These are not cards of this roll’s packs."))
        out = {
            pack.name: tuple(at + 1 for at in range(len(pack.cards)) if int(word or "0", 16) >> at & 1)
            for pack, word in zip(self._packs, words, strict=True)
        }
        return {name: places for name, places in out.items() if places}
