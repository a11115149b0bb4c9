"""Two texts of a rule, with the words that differ marked."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_TOO_UNLIKE = 0.4  # to be read as one paragraph that was changed


class Words(NamedTuple):
    """A run of words. `mark` is `del`, `ins`, or nothing for words that stayed."""

    mark: str
    text: str


def _pieces(text: str) -> list[str]:
    """A text's words, spaces and punctuation, each apart, so that a figure is marked alone."""
    return re.findall(r"\d+(?:[.,]\d+)?%?|[\w’']+|\s+|.", text)


def _marked(old: str, new: str) -> list[Words]:
    before, after = _pieces(old), _pieces(new)
    found: list[Words] = []
    gone = came = ""
    for change, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        was, now = "".join(before[a:b]), "".join(after[c:d])
        if change != "equal" or (now == " " and (gone or came)):  # a lone space does not split a change
            gone, came = gone + was, came + now
        else:
            found += [Words("del", gone), Words("ins", came), Words("", now)]
            gone = came = ""
    return [words for words in (*found, Words("del", gone), Words("ins", came)) if words.text]


def _likeness(old: str, new: str) -> float:
    return SequenceMatcher(None, old.split(), new.split(), autojunk=False).ratio()


def _paired(old: Sequence[str], new: Sequence[str]) -> Iterator[list[Words]]:
    """Each old paragraph with the next new one that is like it. The rest were taken out or put in."""
    waiting = list(new)
    for paragraph in old:
        like = (place for place, each in enumerate(waiting) if _likeness(paragraph, each) >= _TOO_UNLIKE)
        if (place := next(like, None)) is None:
            yield [Words("del", paragraph)]
            continue
        yield from ([Words("ins", each)] for each in waiting[:place])
        yield _marked(paragraph, waiting[place])
        del waiting[: place + 1]
    yield from ([Words("ins", each)] for each in waiting)


def changed_paragraphs(old: Sequence[str], new: Sequence[str]) -> list[list[Words]]:
    """The paragraphs that differ between two texts, with the words that went and came marked."""
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [
        each for change, a, b, c, d in changes if change != "equal" for each in _paired(old[a:b], new[c:d])
    ]
