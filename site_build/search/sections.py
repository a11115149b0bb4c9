"""Cutting a page into what the search can find: its sections, and the entries of its lists."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown.extensions.toc import slugify_unicode, unique

from site_build.html_reading import Tag

_HEADINGS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_BLOCKS = {"p", "li", "tr", "dd", "dt", "div", "pre", "summary", "caption", "figcaption", "label", *_HEADINGS}
_CELLS = {"td", "th"}
_UNREAD_TAGS = {"script", "style", "svg", "noscript", "thead", "rt", "rp"}
# The fold under a rule repeats the page of rulings, and a player cannot see the workshop.
# The others are controls and labels.
_UNREAD_CLASSES = {"origins", "workshop", "try", "headerlink", "mark", "footnote-ref", "footnote-backref"}
_CELL_BREAK = " · "


@dataclass
class Section:
    anchor: str = ""
    title: str = ""
    level: int = 1
    is_entry: bool = False
    in_a_rule: bool = False
    text: str = ""
    """A line for each paragraph, item or row."""
    bold: str = ""
    """The terms that it sets in bold, and so defines."""
    other_anchors: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        lines = (" ".join(line.split()).strip(_CELL_BREAK) for line in self.text.split("\n"))
        return [line for line in lines if line]


@dataclass
class _Element:
    """Its `roles` are its own, and it is `within` those and its ancestors'."""

    tag: str
    within: set[str]
    roles: set[str] = field(default_factory=set)

    def take(self, role: str) -> None:
        self.roles.add(role)
        self.within = self.within | {role}


class Cutter:
    """An entry is a term of a definition list, or an element of the class `entry` named by its first bold."""

    def __init__(self) -> None:
        self._section = self._current = Section()
        self._sections = [self._section]
        self._ids: set[str] = set()
        self._without_id: list[tuple[Section, int]] = []
        """Each such entry, with the offset at which its id belongs."""
        self._open = [_Element("", set())]

    @property
    def sections(self) -> tuple[Section, ...]:
        return tuple(each for each in self._sections if each.title or each.lines)

    def opened(self, tag: Tag) -> None:
        id, name, classes = tag.attributes.get("id") or "", tag.name, tag.classes
        self._ids.add(id)
        if name in _VOID:
            return self.read(" ")
        self._open.append(element := _Element(name, self._open[-1].within))
        if "data-search-exclude" in tag.attributes or name in _UNREAD_TAGS or classes & _UNREAD_CLASSES:
            element.take("unread")
        if "unread" in element.within:
            return None
        if name in _HEADINGS and id:
            self._begin_section(id, _HEADINGS[name], is_rule="rule" in classes)
            element.take("title")
        elif name == "dt" or "entry" in classes:
            self._begin_entry(id, tag)
            element.take("title" if name == "dt" else "entry")
        elif id and "title" in element.within:
            self._current.other_anchors += (id,)
        elif name in ("strong", "b"):
            element.take("title" if self._current.is_entry and not self._current.title else "bold")
        self._separate(name)
        return None

    def _begin_section(self, id: str, level: int, *, is_rule: bool) -> None:
        earlier = (each for each in reversed(self._sections) if each.level < level and not each.is_entry)
        in_a_rule = is_rule or next(earlier, Section()).in_a_rule
        self._section = self._current = Section(id, level=level, in_a_rule=in_a_rule)
        self._sections.append(self._section)

    def _begin_entry(self, id: str, tag: Tag) -> None:
        self._current = Section(id, level=self._section.level + 1, is_entry=True)
        self._sections.append(self._current)
        if not id:
            self._without_id.append((self._current, tag.start + len(f"<{tag.name}")))

    def _separate(self, name: str) -> None:
        self._current.text += "\n" if name in _BLOCKS else _CELL_BREAK if name in _CELLS else ""

    def closed(self, name: str) -> None:
        if all(element.tag != name for element in reversed(self._open)):
            return
        was_read = "unread" not in self._open[-1].within
        while (element := self._open.pop()).tag != name:  # HTML lets some end tags be left out
            pass
        if "bold" in element.roles:
            self._current.bold += " "
        if was_read and name in _BLOCKS:
            self._separate(name)
        if was_read and (name == "dl" or "entry" in element.roles):
            self._current = self._section

    def read(self, text: str) -> None:
        if "unread" in (within := self._open[-1].within):
            return
        if "title" in within:
            self._current.title += text
            return
        self._current.text += text.replace("\n", " ")
        if "bold" in within:
            self._current.bold += text

    def insertions(self) -> Iterator[tuple[int, str]]:
        for section in self._sections:
            section.title = " ".join(section.title.split())
        for entry, offset in self._without_id:
            entry.anchor = unique(f"entry-{slugify_unicode(entry.title, '-').strip('-')}", self._ids)
            yield offset, f' id="{entry.anchor}"'
