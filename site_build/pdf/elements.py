"""Making elements, and counting their words."""

import re

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

# Chinese and Japanese have no spaces, and a line may end after any of their characters.
_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_WORD = re.compile(rf"[{_UNSPACED}]{{1,2}}|[^\s{_UNSPACED}]+")


def parsed(html: str) -> Tag:
    return BeautifulSoup(html, "html.parser").select("*")[0]


def element(name: str, *contents: PageElement | str, kind: str = "") -> Tag:
    # Without `is_xml`, each `select` within it would first search all of it for an `<is_xml>`.
    made = Tag(name=name, attrs={"class": kind} if kind else {}, is_xml=False)
    made.extend(list(contents))
    return made


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)
