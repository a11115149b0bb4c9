"""A page in reading order: its sections, and each table and list with the words that lead up to it."""

import re
from dataclasses import dataclass, field

from site_build.rollable.dialect import Dialect
from site_build.rollable.markup import BLOCKS, HEADINGS, Element, TextRun, words_of
from site_build.rollable.prose import throws_in

_STILL_TAGS = {"pre", "svg", "math", "button", "select", "label", "kbd", "samp", "form"}
_COMMENT = re.compile(r"\s*dice\s*:(.*)", re.DOTALL | re.IGNORECASE)


def is_still(element: Element) -> bool:
    """Whether all that is in it must be left alone. A name with a hyphen is a widget's."""
    return element.name in _STILL_TAGS or "-" in element.name or "no-dice" in element.classes


def _bracketed_throw(element: Element) -> str | None:
    return f"⟦{notation}⟧" if (notation := element.get("data-roll")) else None


def said_in(*nodes: Element | TextRun) -> str:
    """Their words, with each throw as its notation in double brackets: `Roll ⟦2d6⟧.`"""
    return " ".join("".join(words_of(node, _bracketed_throw) for node in nodes).split())


def with_throws_marked(text: str, dialect: Dialect) -> str:
    """The same, for plain text in which no throw was marked, and in which a capital D is surely a die."""
    text = text if text.islower() else re.sub(r"\b[^\W\d](?=[0-9%])", lambda it: it[0].lower(), text)
    for found in reversed(throws_in(text, dialect)):
        text = f"{text[: found.start]}⟦{found.notation}⟧{text[found.end :]}"
    return text


@dataclass(eq=False)
class Section:
    heading: Element | None
    parent: "Section | None"
    passages: list[str] = field(default_factory=list)
    """Each paragraph or item of its own."""
    blocks: list["Block"] = field(default_factory=list)
    """Those of its subsections too."""

    @property
    def level(self) -> int:
        return HEADINGS[self.heading.name] if self.heading else 0

    @property
    def lineage(self) -> list["Section"]:
        """Itself, and then each that holds it."""
        return [self, *(self.parent.lineage if self.parent else ())]


@dataclass(eq=False)
class Block:
    """A table or a list."""

    element: Element
    section: Section
    above: list[str]
    """The passages since the last heading or table, nearest first."""
    title: str
    """The nearest of those, if it is not an item of some other list."""
    has_caption: bool
    """Whether that is set apart as one: all in bold or italics, or as the title of a box."""
    earlier: list[int]
    """For each section of its lineage, how many passages came before it."""
    comment: str | None
    """What follows `dice:` in a comment just above."""
    follows_a_table: bool


def _is_a_caption(holder: Element) -> bool:
    if holder.name in ("summary", "figcaption") or "admonition-title" in holder.classes:
        return True
    stressed = "".join(each.text for each in holder.elements("strong", "b", "em", "i"))
    return holder.name == "p" and stressed == holder.text


class Outline:
    def __init__(self, root: Element, dialect: Dialect) -> None:
        self._section, self._dialect = Section(None, None), dialect
        self.sections = [self._section]
        self._above: list[str] = []
        self._last_holder: Element | None = None
        self._comment: str | None = None
        self._read(root)

    @property
    def blocks(self) -> list[Block]:
        return self.sections[0].blocks

    def section_of(self, element: Element) -> Section:
        return next(
            each for each in reversed(self.sections) if not each.heading or each.heading.start < element.start
        )

    def _read(self, holder: Element) -> None:
        run: list[Element | TextRun] = []
        for child in holder.children:
            if isinstance(child, TextRun) or (child.name not in BLOCKS and child.name != "!"):
                run.append(child)
                continue
            self._add_passage(run, holder)
            run = []
            if child.name == "!":
                if found := _COMMENT.match(child.get("text") or ""):
                    self._comment = with_throws_marked(found[1].strip(), self._dialect)
            elif child.name in HEADINGS:
                self._begin_section(child)
            elif child.is_words and not is_still(child):
                self._read_block(child)
        self._add_passage(run, holder)

    def _add_passage(self, run: list[Element | TextRun], holder: Element) -> None:
        if passage := said_in(*run):
            passage = with_throws_marked(passage, self._dialect) if holder.name == "summary" else passage
            self._section.passages.append(passage)
            self._above.append(passage)
            self._last_holder, self._comment = holder, None

    def _begin_section(self, heading: Element) -> None:
        parent = next(each for each in self._section.lineage if each.level < HEADINGS[heading.name])
        self._section, self._above, self._last_holder, self._comment = (
            Section(heading, parent),
            [],
            None,
            None,
        )
        self.sections.append(self._section)

    def _read_block(self, element: Element) -> None:
        # A table that holds tables only lays them out.
        is_table = element.name == "table" and all(each.name != "table" for each in element.descendants())
        if is_table or element.name in ("ol", "ul"):
            self._add_block(element)
        if is_table:
            self._above, self._last_holder = [], element
        else:
            self._read(element)

    def _add_block(self, element: Element) -> None:
        last, lineage = self._last_holder, self._section.lineage
        item = (
            next((each for each in (last, last.parent) if each and each.name == "li"), None) if last else None
        )
        is_title = bool(self._above) and (not item or item in element.ancestors())
        block = Block(
            element,
            self._section,
            above=self._above[:-9:-1],
            title=self._above[-1] if is_title else "",
            has_caption=bool(is_title and last and _is_a_caption(last)),
            earlier=[len(section.passages) for section in lineage],
            comment=self._comment,
            follows_a_table=bool(last and last.name == "table"),
        )
        self._comment = None
        for section in lineage:
            section.blocks.append(block)
