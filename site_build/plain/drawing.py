"""Drawing a page: resolving its links, and putting in what it embeds."""

import posixpath
import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import NamedTuple
from urllib.parse import quote, unquote

from lxml import etree
from lxml.html import HtmlElement, tostring

from site_build.errors import FileProblem
from site_build.plain import embedding, media
from site_build.plain.anchors import HEADINGS, Ids
from site_build.plain.names import is_markdown
from site_build.plain.parsed import Parsed, words_for
from site_build.plain.records import Drawn, Fence, PageHeading, for_terminal
from site_build.plain.targets import BrokenLinkError, Targets

MOST_DEPTH = 5
MOST_EMBEDDED_BYTES = 3_000_000

_ELSEWHERE = re.compile(r"//|[a-zA-Z][a-zA-Z0-9+.-]*:(?! |%20)")
_SAFE = re.compile(r"//|(?:https?|ftps?|mailto|tel|sms|xmpp|ircs?|matrix):", re.IGNORECASE)
_INLINE_PICTURE = re.compile(r"data:image/[\w+.-]+[;,]", re.IGNORECASE)
_FILM_SITE = re.compile(r"https?://(?:www\.)?(?:youtube\.com/watch|youtu\.be/|vimeo\.com/)")
_DOCSIFYS_ANCHOR = re.compile(r"\A([^#?]*)\?id=(?=[^#&]*\Z)")
_MARKED = etree.XPath(".//*[@data-href or @data-src or @data-wiki or @data-note or @data-fence]")


class _Target(NamedTuple):
    path: str
    id: str = ""


class _NoSuchPlaceError(BrokenLinkError):
    """The page is there, but not the heading or the block."""

    def __init__(self, why: str, page: str) -> None:
        super().__init__(why)
        self.page = page


class _Within(NamedTuple):
    """The page, and then each note that is being embedded in it, with the line of the outermost embed."""

    notes: tuple[_Target, ...]
    line: int | None = None


class Drawing:
    """Draws one page. `consulted` is then the pages whose contents made a difference."""

    def __init__(
        self, page: str, targets: Targets, addresses: Mapping[str, str], parsed: Callable[[str], Parsed]
    ) -> None:
        self._page, self._targets, self._addresses, self._parse = page, targets, addresses, parsed
        self.consulted = {page}
        own = parsed(page)
        self._files: set[str] = set()
        self._fences: list[Fence] = []
        self._problems = list(own.problems)
        self._ids = Ids()
        self._ids.taken.update(own.anchors.ids)
        self._headings = {each.anchor: each for each in own.anchors.headings}
        self._room = MOST_EMBEDDED_BYTES

        tree = deepcopy(own.tree)
        self._resolve(tree, _Within((_Target(page),)))
        headings = [(each, self._headings[each.attrib["id"]]) for each in tree.iter(*HEADINGS)]
        for empty in tree.iter("li", "p", "td", "dd", "dt"):  # or lxml leaves out its closing tag
            empty.text = empty.text or ""
        self.drawn = Drawn(
            tostring(tree, encoding="unicode", with_tail=False)
            .removeprefix("<body>")
            .removesuffix("</body>"),
            tuple(heading._replace(level=embedding.heading_level(each)) for each, heading in headings),
            tuple(sorted(self._files)),
            tuple(sorted(dict.fromkeys(self._problems), key=lambda problem: problem.line or 0)),
            tuple(self._fences),
        )

    def _parsed(self, page: str) -> Parsed:
        self.consulted.add(page)
        return self._parse(page)

    def _resolve(self, tree: HtmlElement, within: _Within) -> None:
        for element in _MARKED(tree):
            marks = {
                name[5:]: element.attrib.pop(name)
                for name in list(element.attrib)
                if name.startswith("data-")
            }
            if "note" in marks:
                element.set("href", f"#{marks['note']}")
                continue
            if "fence" in marks:
                file, number = within.notes[-1].path, len(self._fences)
                self._fences.append(Fence(marks["fence"], file, int(marks["at"]), number))
                element.set("data-fence", str(number))
                continue
            written = marks.get("wiki", marks.get("href", marks.get("src", "")))
            try:
                if element.tag == "a":
                    self._link(element, marks, within)
                else:
                    self._embed(element, marks, within)
            except BrokenLinkError as why:
                if within.line is None:  # or else it is named with its own page
                    words = f"The link {for_terminal(written)} is broken: {why}."
                    self._problems.append(FileProblem(self._page, int(marks["at"]), words))
                if isinstance(why, _NoSuchPlaceError) and element.tag == "a" and why.page != self._page:
                    element.set("href", self._address(_Target(why.page)))  # as a browser would
                else:
                    _leave_as_text(element, marks)

    def _find(self, marks: Mapping[str, str], page: str) -> _Target:
        is_wiki = "wiki" in marks
        written = marks["wiki"] if is_wiki else marks.get("href", marks.get("src", ""))
        name, _, fragment = _DOCSIFYS_ANCHOR.sub(r"\1#", written).partition("#")
        find = self._targets.by_name if is_wiki else self._targets.by_address
        try:
            path = find(name, page)
            if not is_markdown(path):
                return _Target(path, fragment)
            if not fragment.strip():
                return _Target(path)
            anchors = self._parsed(path).anchors
            id = anchors.find_by_words(fragment.strip()) if is_wiki else anchors.find(unquote(fragment))
            if id is None and fragment.lower() != "top":
                kind = "block" if fragment.startswith("^") else "heading"
                raise _NoSuchPlaceError(f"{'this page' if path == page else path} has no such {kind}", path)
            return _Target(path, id or "")
        except BrokenLinkError as first:
            if not fragment:
                raise
            try:  # the `#` may be part of a file's name
                return _Target(find(written, page))
            except BrokenLinkError:
                raise first from None

    def _address(self, target: _Target) -> str:
        """From the page that is being drawn."""
        fragment = f"#{quote(target.id, safe=':=&%')}" if target.id else ""
        if target.path == self._page and fragment:
            return fragment
        if target.path and not is_markdown(target.path):
            self._files.add(target.path)
        here, there = self._addresses[self._page].split("/"), self._addresses.get(target.path, "").split("/")
        shared = len(posixpath.commonprefix([here[:-1], there[:-1]]))
        return (quote("../" * (len(here) - 1 - shared) + "/".join(there[shared:])) or "./") + fragment

    def _link(self, link: HtmlElement, marks: Mapping[str, str], within: _Within) -> None:
        page = within.notes[-1].path
        if _ELSEWHERE.match(written := marks.get("href", "")):
            link.set("href", _checked(written))
            return
        try:
            target = self._find(marks, page)
        except BrokenLinkError as first:
            if not marks.get("words") or self._targets.is_vault:
                raise
            try:  # GitHub's wikis put the words first
                target = self._find({"wiki": marks["words"]}, page)
            except BrokenLinkError:
                raise first from None
            link[:], link.text = [], marks["wiki"]
        link.set("href", self._address(target))

    def _embed(self, element: HtmlElement, marks: Mapping[str, str], within: _Within) -> None:
        written, words = marks.get("src", ""), marks.get("words", element.get("alt", ""))
        if _INLINE_PICTURE.match(written) or _ELSEWHERE.match(written):
            address = written if _INLINE_PICTURE.match(written) else _checked(written)
            tag = None if _FILM_SITE.match(written) else media.tag_for(written.partition("?")[0]) or "img"
        else:
            if not written and "wiki" not in marks:
                raise BrokenLinkError("it has no address")
            target = self._find(marks, within.notes[-1].path)
            if is_markdown(target.path) and self._embed_note(element, target, int(marks["at"]), within):
                return
            address, tag = self._address(target), media.tag_for(target.path)
        if element.tag in ("audio", "video", "source"):
            element.set("src", address)
        elif tag:
            media.show(element, tag, address, words)
        else:
            element.attrib.clear()
            element.tag, element.text = "span", _words_of_embed(marks, words)
            if next(element.iterancestors("a"), None) is None:
                element.tag = "a"
                element.set("href", address)

    def _embed_note(self, mark: HtmlElement, target: _Target, line: int, within: _Within) -> bool:
        """False if it is beyond a limit."""
        line, why_not = within.line or line, ""
        if target in within.notes:
            why_not = "it would be inside itself"
        elif len(within.notes) > MOST_DEPTH:
            why_not = f"notes may be embedded only {MOST_DEPTH} deep"
        elif self._room <= 0:
            why_not = "the page embeds too much already"
        if why_not:
            words = f"{target.path} is linked to and not embedded, since {why_not}."
            self._problems.append(FileProblem(self._page, line, words))
            return False

        note = self._parsed(target.path)
        box = embedding.copy_of(note.tree, target.id)
        self._room -= max(len(tostring(box)), 1000)  # so that their number has a limit too
        embedding.put_beneath(box, embedding.heading_above(mark))
        texts = {each.anchor: each.text for each in note.anchors.headings}
        headings = [(each, texts[each.attrib["id"]]) for each in box.iter(*HEADINGS)]
        embedding.give_new_ids(box, self._ids)
        for each, text in headings:
            self._headings[each.attrib["id"]] = PageHeading(
                0, text, each.attrib["id"], line, is_embedded=True
            )
        box.attrib.update({"class": "embed", "data-source": target.path})
        embedding.put_in_place_of(mark, box)
        self._resolve(box, _Within((*within.notes, target), line))
        return True


def _checked(address: str) -> str:
    if not _SAFE.match(address):
        raise BrokenLinkError("a book may not link to such an address")
    return address


def _words_of_embed(marks: Mapping[str, str], words: str) -> str:
    name = marks["wiki"] if "wiki" in marks else marks.get("src", "")
    is_elsewhere = "wiki" not in marks and _SAFE.match(name)
    return media.without_size(words) or (
        name if is_elsewhere else words_for(unquote(name)).rpartition("/")[2]
    )


def _leave_as_text(element: HtmlElement, marks: Mapping[str, str]) -> None:
    if element.tag in ("img", "span"):
        element.text = element.text or _words_of_embed(marks, marks.get("words", element.get("alt", "")))
    id = element.get("id")
    element.attrib.clear()
    element.tag = "span"
    if id:
        element.set("id", id)
    else:
        element.drop_tag()
