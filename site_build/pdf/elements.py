"""Making elements."""

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement


def parsed(html: str) -> Tag:
    return BeautifulSoup(html, "html.parser").select("*")[0]


def element(name: str, *contents: PageElement | str, kind: str = "") -> Tag:
    made = Tag(name=name, attrs={"class": kind} if kind else {})
    made.extend(list(contents))
    return made
