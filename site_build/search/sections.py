"""Cutting a page into what the search can find: its sections, and the entries of its lists."""

from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

from markdown.extensions.toc import slugify_unicode, unique

_HEADINGS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_BLOCKS = {"p", "li", "tr", "dd", "dt", "div", "pre", "summary", "caption", "figcaption", *_HEADINGS}
_CELLS = {"td", "th"}
_UNREAD_TAGS = {"script", "style", "svg", "noscript", "thead"}
# The fold under a rule repeats the page of rulings, and the others are controls and labels.
_UNREAD_CLASSES = {"origins", "try", "headerlink", "mark"}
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

    @property
    def lines(self) -> list[str]:
        lines = (" ".join(line.split()).strip(_CELL_BREAK) for line in self.text.split("\n"))
        return [line for line in lines if line]


class CutPage(NamedTuple):
    html: str
    """The page, with an id on every entry."""
    sections: tuple[Section, ...]


@dataclass
class _Element:
    tag: str
    roles: set[str] = field(default_factory=set)


class _Cutter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.section = self.current = Section()
        self.sections = [self.section]
        self.ids: set[str] = set()
        self.without_id: list[tuple[Section, int, int]] = []
        """Each such entry, with the line and column at which its id belongs."""
        self._open: list[_Element] = []

    def _within(self, role: str) -> bool:
        return any(role in element.roles for element in self._open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        id, classes = named.get("id") or "", set((named.get("class") or "").split())
        self.ids.add(id)
        if tag in _VOID:
            return self.handle_data(" ")
        self._open.append(element := _Element(tag))
        if "data-search-exclude" in named or tag in _UNREAD_TAGS or classes & _UNREAD_CLASSES:
            element.roles.add("unread")
        if self._within("unread"):
            return None
        if tag in _HEADINGS and id:
            self._begin_section(id, _HEADINGS[tag], is_rule="rule" in classes)
            element.roles.add("title")
        elif tag == "dt" or "entry" in classes:
            self._begin_entry(id, tag)
            element.roles.add("title" if tag == "dt" else "entry")
        elif tag in ("strong", "b"):
            names_an_entry = self.current.is_entry and not self.current.title
            element.roles.add("title" if names_an_entry else "bold")
        self._separate(tag)
        return None

    def _begin_section(self, id: str, level: int, *, is_rule: bool) -> None:
        above = next((each for each in self.sections[::-1] if each.level < level and not each.is_entry), None)
        in_a_rule = is_rule or bool(above and above.in_a_rule)
        self.section = self.current = Section(id, level=level, in_a_rule=in_a_rule)
        self.sections.append(self.section)

    def _begin_entry(self, id: str, tag: str) -> None:
        self.current = Section(id, level=self.section.level + 1, is_entry=True)
        self.sections.append(self.current)
        if not id:
            line, column = self.getpos()
            self.without_id.append((self.current, line, column + len(f"<{tag}")))

    def _separate(self, tag: str) -> None:
        self.current.text += "\n" if tag in _BLOCKS else _CELL_BREAK if tag in _CELLS else ""

    def handle_endtag(self, tag: str) -> None:
        if all(element.tag != tag for element in self._open):
            return
        was_read = not self._within("unread")
        while (element := self._open.pop()).tag != tag:  # HTML lets some end tags be left out
            pass
        if "bold" in element.roles:
            self.current.bold += " "
        if was_read and tag in _BLOCKS:
            self._separate(tag)
        if was_read and (tag == "dl" or "entry" in element.roles):
            self.current = self.section

    def handle_data(self, data: str) -> None:
        if self._within("unread"):
            return
        if self._within("title"):
            self.current.title += data
            return
        self.current.text += data.replace("\n", " ")
        if self._within("bold"):
            self.current.bold += data


@lru_cache(maxsize=256)  # a rebuild leaves most pages as they were
def cut(html: str) -> CutPage:
    """An entry is a term of a definition list, or an element of the class `entry` named by its first bold."""
    cutter = _Cutter()
    cutter.feed(html)
    cutter.close()
    for section in cutter.sections:
        section.title = " ".join(section.title.split())
    for entry, *_ in cutter.without_id:
        entry.anchor = unique(f"entry-{slugify_unicode(entry.title, '-').strip('-')}", cutter.ids)
    lines = html.split("\n")
    for entry, line, column in reversed(cutter.without_id):
        lines[line - 1] = f'{lines[line - 1][:column]} id="{entry.anchor}"{lines[line - 1][column:]}'
    return CutPage("\n".join(lines), tuple(each for each in cutter.sections if each.title or each.lines))
