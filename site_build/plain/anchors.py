"""The anchors of one page, and finding one by any of the names that other programs give it."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from lxml.html import Element, HtmlElement
from markdown.extensions.toc import slugify

from macros.kit.anchors import github_anchor, numbered
from site_build.plain.dice_calls import shown_for
from site_build.plain.emoji import with_emoji
from site_build.plain.names import folded
from site_build.plain.obsidian import block_id
from site_build.plain.records import PageHeading

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


class Ids:
    """The ids that a page has used."""

    def __init__(self) -> None:
        self.taken: set[str] = set()
        self._uses: Counter[str] = Counter()

    def take(self, wanted: str) -> str:
        """The id itself, or else with the next number."""
        uses = self._uses[wanted]
        id = numbered(wanted if not uses else f"{wanted}-{uses}", self.taken)
        self._uses[wanted] += 1
        self.taken.add(id)
        return id


def words_of(element: HtmlElement) -> str:
    """Its plain text, without the numbers of footnotes."""
    if element.get("data-note") or not isinstance(element.tag, str):
        return ""
    if element.tag == "br":
        return " "
    if element.tag == "code" and (words := shown_for(element.text or "")):
        return words
    return (element.text or "") + "".join(words_of(each) + (each.tail or "") for each in element)


def _loose(text: str) -> str:
    return github_anchor(folded(text)).replace("-", "").replace("_", "")


def _kramdowns(text: str) -> str:
    return re.sub(r"^[^a-zA-Z]+|[^a-zA-Z0-9 -]", "", text)


class Anchors:
    """Gives each heading of a page its anchor, and leaves no id there twice."""

    def __init__(self, page: HtmlElement) -> None:
        ids = Ids()
        for element in page.findall(".//*[@id]"):
            id = "-".join(element.attrib.pop("id").split())
            if id and id not in ids.taken and not id.startswith("__"):  # which are Material's
                element.set("id", ids.take(id))
        self.headings: list[PageHeading] = []
        self._typed: list[str] = []
        elements = list(page.iter(*HEADINGS))
        for element in elements:
            self._add(element, ids)
        self._older: dict[str, str] = {}
        for element, heading, typed in zip(elements, self.headings, self._typed, strict=True):
            older = slugify(typed, "-")
            if older and older != github_anchor(typed) and older not in ids.taken:
                self._older[ids.take(older)] = heading.anchor
                element.append(Element("span", id=older))
        self.ids = ids.taken

    def _add(self, element: HtmlElement, ids: Ids) -> None:
        typed = words_of(element).strip() or " ".join(each.get("alt", "") for each in element.iter("img"))
        anchor = element.get("id") or ids.take(github_anchor(typed.replace("\n", " ")) or "section")
        element.set("id", anchor)
        line = int(element.attrib.pop("data-at", 1))
        text = with_emoji(" ".join(typed.split()))
        self.headings.append(PageHeading(int(str(element.tag)[1]), text, anchor, line))
        self._typed.append(typed)

    @cached_property
    def _by_words(self) -> dict[str, str]:
        return {folded(each.text): each.anchor for each in reversed(self.headings)}

    @cached_property
    def _by_loose_name(self) -> dict[str, str]:
        names = [(each.anchor, each.anchor) for each in self.headings]
        names += [(typed, each.anchor) for typed, each in zip(self._typed, self.headings, strict=True)]
        names += [(id, self._older.get(id, id)) for id in sorted(self.ids)]
        spellings: tuple[Callable[[str], str], ...] = (lambda text: slugify(text, "-"), _kramdowns)
        for spelling in spellings:
            repeats = Ids()
            names += [(repeats.take(spelling(each.text) or "section"), each.anchor) for each in self.headings]
        return {_loose(name): anchor for name, anchor in reversed(names) if _loose(name)}

    def find(self, fragment: str) -> str | None:
        """The id that the end of a link means, after its `#`."""
        if fragment.startswith("^"):
            return block if (block := block_id(fragment[1:])) in self.ids else None
        for id in (fragment, fragment.removeprefix("user-content-"), github_anchor(fragment)):
            if id in self.ids:
                return self._older.get(id, id)
        found = self._by_loose_name.get(_loose(fragment))
        return found or (self._nested(fragment) if "#" in fragment else None)

    def find_by_words(self, words: str) -> str | None:
        """The id that a wiki link means, which names a heading by its words."""
        return self._by_words.get(folded(words)) or self.find(words)

    def _nested(self, path: str) -> str | None:
        """`Combat#Damage` is the first heading "Damage" after the heading "Combat"."""
        rest = iter(self.headings)
        found: PageHeading | None = None
        for part in filter(None, path.split("#")):
            if part.startswith("^"):
                return self.find(part)
            if not (found := next((each for each in rest if _loose(each.text) == _loose(part)), None)):
                return None
        return found.anchor if found else None
