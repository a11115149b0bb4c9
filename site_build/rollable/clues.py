"""Patterns for the words that say how dice are rolled, in English and in each language of `clues.yml`."""

import re
from pathlib import Path

import yaml

_LANGUAGES = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8")).values()

NUMBERS: dict[str, int] = {
    word: number for clues in _LANGUAGES for word, number in clues.get("numbers", {}).items()
}


_WIDE = {ord(each) + 0xFEE0: each for each in "0123456789Dd+-*%~"} | {0x301C: "~"}


def narrowed(text: str) -> str:
    """With the usual width for the figures and signs that Chinese and Japanese set wide. Nothing moves."""
    return text.translate(_WIDE)


def numbers(low: int, high: int) -> str:
    """A pattern for those numbers in words."""
    return "|".join(word for word, number in NUMBERS.items() if low <= number <= high)


def with_clues(pattern: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """In the pattern, `<roll>` stands for any other language's words for "roll", in either case."""

    def words(clue: re.Match[str]) -> str:
        lists = [clues[clue[1]] for clues in _LANGUAGES if clue[1] in clues]
        assert lists, f"clues.yml has no {clue[0]}."
        return "(?i:" + ", ".join(lists).replace(", ", "|").replace("*", r"\w*").replace(" ", r"\s") + ")"

    return re.compile(re.sub("(?<!P)<([a-z ]+)>", words, pattern), flags)
