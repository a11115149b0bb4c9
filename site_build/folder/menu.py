"""Arranging a folder's pages in a tree: by their front matter, a summary, or the folders that they are in."""

import math
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from macros.kit.anchors import github_anchor
from site_build.folder import titles
from site_build.folder.summary import Item, is_summary
from site_build.folder.titles import as_text, title_key

_OPENING = re.compile(
    r"foreword|pr[eé]face|intro(duction)?|getting started|start here"
    r"|avant propos|vorwort|einleitung|pr[oó]logo|introducci[oó]n",
    re.IGNORECASE,
)
_APPENDIX = re.compile(
    r"(appendi(x|ces)|glossary|annexes?|glossaire|anhang|glossar|ap[eé]ndices?|glosario)\b.*", re.IGNORECASE
)
# The last few are also words of games, and so count only in capitals.
_ABOUT_THE_REPOSITORY = re.compile(
    r"(?i:licen[cs]e\b.*|copying|contribut(ing|ors)|code of conduct|change ?log|legal|credits|readme|ogl)"
    r"|AUTHORS|CHANGES|HISTORY|NOTICE|SECURITY|SUPPORT|TODO"
)
_PARTS_OF_A_THEME = ("404", "_navbar")
_DEEPEST = 10  # levels. A page that is deeper is listed at this one.
_KEYS_OF_ORDER = ("nav_order", "sidebar_position", "order")


@dataclass(eq=False)
class Entry:
    """A page of the site. One that the kit makes, to list a folder's pages, has no `path`."""

    address: str
    title: str = ""
    """As the page gives it. `Menu` gives one to each page that has none."""
    path: str = ""
    front_matter: Mapping[str, object] = field(default_factory=dict)
    listed: Sequence[str] = ()
    """The addresses that it sets out as a list of links, in order."""
    is_blank: bool = True
    """Whether it holds nothing but its title."""
    items: Sequence[Item] = ()
    """The tree of pages that it sets out, if it is a summary."""
    name: str = ""
    """That of its file, or of the folder that it stands for."""
    parent: "Entry | None" = None
    children: list["Entry"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.name = self.name or _stem(self.path)

    def walk(self) -> Iterator["Entry"]:
        """Itself and all that is under it, in the order of reading."""
        waiting = [self]
        while waiting:
            yield (entry := waiting.pop())
            waiting += reversed(entry.children)

    def way_up(self) -> Iterator["Entry"]:
        entry: Entry | None = self
        while entry:
            yield entry
            entry = entry.parent

    def setting(self, key: str) -> str:
        """Obsidian writes a parent as `[[Its name]]`."""
        return as_text(self.front_matter.get(key)).removeprefix("[[").removesuffix("]]")

    def is_set(self, key: str) -> bool:
        return self.front_matter.get(key) is True or self.setting(key).lower() == "true"

    @property
    def is_list_of_pages(self) -> bool:
        return is_summary(self.path) and bool(self.listed)

    @property
    def is_hidden(self) -> bool:
        return self.is_set("nav_exclude") or self.is_list_of_pages or self.name.lower() in _PARTS_OF_A_THEME


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


class Menu:
    """The tree of these pages, whose root is the front page.

    `order` has addresses in an order that the book gives somewhere else.
    """

    def __init__(self, pages: Sequence[Entry], order: Sequence[str] = ()) -> None:
        self.front = next((page for page in pages if not page.address), Entry(""))
        self.entries = [self.front, *(page for page in pages if page.address)]
        """Every page, in the menu or not."""
        self.problems: list[tuple[str, str]] = []
        """Each is a file, and what is wrong with its `parent`."""
        self.top_page: Entry | None = None
        """The page that all the others are under, if there is one."""
        self._taken = {page.address.casefold() for page in pages}
        self._sections = {"": self.front}
        self._folders = {page: posixpath.dirname(page.path) for page in pages}
        self._addresses = {
            "/".join(page.path.split("/")[:end]): "/".join(page.address.split("/")[:end]) + "/"
            for page in self.entries[1:]
            for end in range(1, page.path.count("/") + 1)
        }
        """That of each folder, which is the start of its pages' own."""
        self._find_own_pages(pages)
        self._give_titles(pages)
        summaries = sorted((page for page in pages if page.is_list_of_pages), key=lambda page: len(page.path))
        self._place(self.entries[1:], summaries)
        self._sort([*order, *(address for page in summaries for address in page.listed)])
        self._unwrap()
        body = [page for page in self.front.walk() if page.path and not _is_about_the_repository(page)]
        self.only_page = body[-1] if len(body) == 1 + bool(self.front.path and body[1:]) else None
        """The one page of a book that has no other, besides any front page."""

    def _find_own_pages(self, pages: Sequence[Entry]) -> None:
        """That of `a/` is `a/index.md`, `a/README.md`, `a.md` or `a/a.md`."""
        folders = self._addresses.keys()
        by_path = {posixpath.splitext(page.path)[0].casefold(): page for page in pages if page.address}
        for folder in sorted(folders):
            above, name = posixpath.split(folder)
            for path in (f"{folder}/index", f"{folder}/readme", folder, f"{folder}/{name}"):
                if page := by_path.pop(path.casefold(), None):
                    self._sections[folder], self._folders[page], page.name = page, above, name
                    break
        names = {*folders, *(posixpath.join(self._folders[page], page.name) for page in pages)}
        self._numbered = Counter(
            above for above, name in map(posixpath.split, names) if titles.has_number_prefix(name)
        )

    def _title_by_name(self, entry: Entry) -> str:
        return titles.readable(entry.name, among_numbered=self._numbered[self._folders[entry]] > 1)

    def _give_titles(self, pages: Sequence[Entry]) -> None:
        """The name takes the place of a heading that would not tell the page from its neighbours."""
        own_pages = set(self._sections.values())
        uses = Counter((self._folders[page], page.title) for page in pages)
        for page in (page for page in pages if page.address):
            is_vague = page in own_pages and not titles.is_distinctive(page.title)
            is_repeated = uses[self._folders[page], page.title] > 1
            if not page.title or ((is_vague or is_repeated) and not page.setting("title")):
                page.title = self._title_by_name(page)

    def _section(self, folder: str, parent: Entry | None = None) -> Entry:
        if folder not in self._sections:
            address = self._addresses[folder]
            while address.casefold() in self._taken:
                address += "contents/"
            self._taken.add(address.casefold())
            above, name = posixpath.split(folder)
            self._sections[folder] = section = Entry(
                address, name=name, parent=parent or self._section(above)
            )
            self._folders[section] = above
            section.title = self._title_by_name(section)
            self.entries.append(section)
        return self._sections[folder]

    def _declared_parents(self, pages: Sequence[Entry]) -> Iterator[tuple[Entry, Entry]]:
        by_title, by_name = defaultdict(list), defaultdict(list)
        children = [page for page in pages if page.setting("parent")]
        for page in self.entries if children else ():
            by_title[title_key(page.title)].append(page)
            by_name[title_key(page.name)].append(page)
        for page in children:
            key, grand = title_key(page.setting("parent")), title_key(page.setting("grand_parent"))
            likelihoods = {
                other: (
                    bool(grand) and title_key(other.setting("parent")) == grand,
                    len(posixpath.commonprefix([other.path.rpartition(".")[0] + "/", page.path])),
                    bool(other.front_matter.get("has_children")),
                )
                for other in by_title[key] or by_name[key]
                if other is not page
            }
            if likelihoods:
                yield page, max(likelihoods, key=likelihoods.__getitem__)
            elif not page.is_hidden:
                self.problems.append(
                    (page.path, f"No page has the title of its parent, {page.setting('parent')!r}.")
                )

    def _part(self, title: str, parent: Entry, above: str) -> tuple[Entry, str]:
        """The section for a title in a summary, and its folder: one of that name in `above`, real or not."""
        name = github_anchor(title) or "part"
        folders = (each for each in self._addresses if posixpath.dirname(each) == above)
        namesakes = (each for each in folders if title_key(posixpath.basename(each)) == title_key(title))
        folder = next(namesakes, posixpath.join(above, name))
        self._addresses.setdefault(folder, f"{parent.address}{name}/")
        if not (section := self._section(folder, parent)).path:
            section.title = title
        return section, folder

    def _listed_parents(self, summary: Entry, placed: dict[Entry, Entry]) -> None:
        """Add to `placed` the pages of its own folder. A flat list gives only their order."""
        folder = posixpath.dirname(summary.path)
        within = posixpath.join(folder, "")
        pages = {page.address: page for page in self.entries if page.path.startswith(within)}

        def holds_pages(item: Item) -> bool:
            return any(each.address in pages or holds_pages(each) for each in item.under)

        def place(items: Sequence[Item], parent: Entry, path: str) -> None:
            for item in items:
                if page := pages.get(item.address) if item.address is not None else None:
                    if page.address and not page.is_hidden and page not in parent.way_up():
                        placed.setdefault(page, parent)
                    place(item.under, parent if page.is_hidden else page, posixpath.splitext(page.path)[0])
                elif item.words and holds_pages(item):
                    place(item.under, *self._part(item.words, parent, path))
                else:
                    place(item.under, parent, path)

        if any(map(holds_pages, summary.items)):
            place(summary.items, self._section(folder), folder)

    def _place(self, pages: Sequence[Entry], summaries: Sequence[Entry]) -> None:
        declared = dict(self._declared_parents(pages))
        parents = set(declared.values())
        for summary in summaries:
            self._listed_parents(summary, declared)
        for page in (page for page in pages if page not in declared):
            # Jekyll takes no notice of folders.
            is_top = parents and not page.setting("parent") and (page in parents or page.setting("nav_order"))
            page.parent = self.front if is_top else self._section(self._folders[page])
        for page, parent in declared.items():
            if page in parent.way_up():
                self.problems.append((page.path, f"Its parent, {parent.title!r}, is itself under this page."))
                parent = self.front
            page.parent = parent
        for entry in self.entries:
            if len(way := list(entry.way_up())) > _DEEPEST + 1:
                entry.parent = way[-_DEEPEST]
            if entry.parent and not entry.is_hidden:
                entry.parent.children.append(entry)
        for section in reversed(self.entries[len(pages) + 1 :]):
            if section.parent and not section.children:
                section.parent.children.remove(section)
                self.entries.remove(section)

    def _sort(self, order: Sequence[str]) -> None:
        whole_book = [_places_in(order), _places_in(self.front.listed)]
        for entry in (entry for entry in self.entries if len(entry.children) > 1):
            lists = (
                _places_of(entry.children, each)
                for each in (whole_book[0], _places_in(entry.listed), whole_book[1])
            )
            # A few links in passing are not a table of contents.
            places = next((each for each in lists if len(each) >= max(2, len(entry.children) / 2)), {})
            entry.children.sort(key=lambda child: _order_of(child, places.get(child, math.inf)))

    def _unwrap(self) -> None:
        """A menu of one section would only cost the reader a tap."""
        while len(body := [each for each in self.front.children if not _is_about_the_repository(each)]) == 1:
            (lone,) = body
            self.top_page = self.top_page or (lone if lone.path else None)
            if not lone.children:
                return
            for child in lone.children:
                child.parent = self.front
            place = self.front.children.index(lone)
            self.front.children[place : place + 1] = [lone] * (not lone.is_blank) + lone.children
            if not lone.path:
                self.entries.remove(lone)
            elif not lone.is_blank:  # a blank one is out of the menu, and goes on listing its pages
                lone.children = []


def _places_in(addresses: Sequence[str]) -> dict[str, int]:
    return {address: place for place, address in enumerate(dict.fromkeys(addresses))}


def _places_of(entries: Sequence[Entry], places: Mapping[str, int]) -> dict[Entry, float]:
    """A section has the place of the first of its pages."""
    firsts = {
        entry: min(places.get(each.address, math.inf) for each in entry.walk()) for entry in entries if places
    }
    return {entry: place for entry, place in firsts.items() if place < math.inf}


def _is_about_the_repository(entry: Entry) -> bool:
    return "/" not in entry.path and bool(
        entry.path and _ABOUT_THE_REPOSITORY.fullmatch(re.sub("[-_]", " ", entry.name))
    )


def _order_of(entry: Entry, place: float) -> tuple[object, ...]:
    """As in Just the Docs, a `nav_order` that is a number comes first, then one that is a word, then none."""
    if given := next(filter(None, map(entry.setting, _KEYS_OF_ORDER)), ""):
        is_number = re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", given)
        stated = (0, float(given)) if is_number else (1, titles.natural_order(given))
    else:
        stated = (3 if _is_about_the_repository(entry) else 2, 0.0)
    name = re.sub("[-_]", " ", entry.name)
    part = -1 if _OPENING.fullmatch(name) else 1 if _APPENDIX.fullmatch(name) else 0
    by_title = not re.search("[0-9]", name) and (entry.setting("title") or re.search("[0-9]", entry.title))
    return stated, place, part, titles.natural_order(entry.title if by_title else name), entry.address
