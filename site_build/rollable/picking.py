"""Whether the words round some dice pick among them, so that "4d6, and drop the lowest" is no sum."""

import re

from rules_py.core import say
from site_build.rollable.clues import with_clues

_EXTREME = r"\b(?:<highest>|<lowest>)\b"
_UP_TO_OTHER_DICE = r"(?:(?!<twice>|\b\d*[^\W\d][0-9])[^\0]){0,80}?"
_AFTER = with_clues(
    r"(?<=[0-9][^\W\d]20)(?:\s?\([2-9]d20)?\)?\s(?:to hit|<to hit>|for\s(?:\w+\s){0,5}attack)|"
    r"\)?\s(?:with\s(?:dis)?advantage|<advantage>)|"
    r"\.[\s\0]+(?:keep|take|drop|discard)\sthe\s(?:\w+\s)?(?:high|low)est\s(?:\w+\s)?di[ce]|"
    rf"\.[\s\0]+(?:<keep>|<drop>)\s(?:\w+\s){{1,4}}{_EXTREME}|"
    r"[^.\0\d]{0,50}?\buse\s(?:each|either)\s(?:roll|die)|"
    r"(?:\sfor each[^.\0]{0,120})?(?:(?!twice|times|d[0-9])[^\0]){0,50}?"
    r"\b(?:keep|tak|drop|discard|us|pick|choos|ignor|remov)"
    r"\w{0,4}\s(?:\w+\s){0,3}(?:(?:high|low)(?:est|er)?|best|worst?|worse|better)\b|"
    # German puts its verb before the die or after it.
    rf"(?={_UP_TO_OTHER_DICE}\b(?:<keep>|<drop>|<die>|<result>)\b){_UP_TO_OTHER_DICE}{_EXTREME}|"
    rf"\s?[,(]\s?<your>\s{_EXTREME}"
)
_BEFORE = with_clues(
    rf"(?:\b(?:(?:high|low)e(?:st|r)|best|worst|better|worse)|{_EXTREME})\s(?:\w+\s){{0,2}}(?:of|<of>)\s\Z"
)


def picks_a_die(text: str, start: int, end: int) -> bool:
    """The dice are `text[start:end]`."""
    if _AFTER.match(text, end) or _BEFORE.search(text, max(0, start - 60), start):
        return True
    # A language that an author has added has no clues, but has this message.
    words = say(
        "highest, lowest", meaning="how each word starts that picks the best or the worst of some dice"
    )
    if words == "highest, lowest":
        return False
    sentence = re.split(r"[.\0]", text[end : end + 80])[0].casefold()
    return any(word.strip() in sentence for word in words.casefold().split(",") if word.strip())
