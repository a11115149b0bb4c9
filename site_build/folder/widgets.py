"""Drawing the first frame of each widget that a folder's page shows, and putting it in the page."""

import re
from collections.abc import Sequence
from itertools import takewhile

from lxml.html import Element, HtmlElement, fragment_fromstring, tostring

from macros.features.builder.page_macros import blank_sheet
from macros.kit import Book, BookError
from macros.kit.for_features import escaped
from macros.kit.pages import Page, draw_widget
from macros.kit.pages.for_build import fill_placeholders
from site_build.declaring.declared_game import DeclaredGame
from site_build.folder import fences
from site_build.folder.placing import SHEET, Shown
from site_build.languages.english import failing_in_english
from site_build.plain import Fence, Folder
from site_build.plain.anchors import HEADINGS
from site_build.plain.fences import code_html

_FENCE = re.compile(r'<div data-fence="(\d+)"[^>]*></div>')
_PLACE = re.compile(r'<div data-shown="(\d+)"></div>')


class Frames:
    """Each is kept for as long as the book is."""

    def __init__(self, book: Book, declared: DeclaredGame, folder: Folder) -> None:
        self.book, self.declared, self._root = book, declared, folder.root
        self._drawn: dict[object, str] = {}

    def of(self, shown: Shown, address: str) -> str:
        key = (address, shown.name, shown.id, shown.fence and shown.fence.text, shown.typed_name)
        if key not in self._drawn:
            self._drawn[key] = failing_in_english(lambda: self._frame(shown, address))
        return self._drawn[key]

    def _frame(self, shown: Shown, address: str) -> str:
        with self.declared.mistakes(shown.name):
            return fill_placeholders(self._draw(shown, Page(self.book, self._root, lambda: escaped(address))))

    def _draw(self, shown: Shown, page: Page) -> str:
        inputs = fences.inputs_in(shown.fence, shown.typed_name, shown.name, self.book) if shown.fence else {}
        if shown.name == SHEET:
            return f'<div class="sheet-page">{fill_placeholders(blank_sheet(page))}</div>'
        try:
            return draw_widget(page, shown.name, shown.id, **inputs)
        except BookError as error:
            if not (shown.fence and inputs):
                raise
            draw_widget(page, shown.name, shown.id)  # if this fails too, the fence is not to blame
            raise fences.checked(shown.fence).error_at(shown.typed_name, cause=error) from error


def _last_of_section(page: HtmlElement, anchor: str) -> HtmlElement:
    """The page's footnotes are in no section."""
    first = page.get_element_by_id(anchor, page[0])
    enders = HEADINGS[: HEADINGS.index(first.tag) + 1] if anchor and first.tag in HEADINGS else ()

    def goes_on(each: HtmlElement) -> bool:
        return each.tag not in enders and each.get("class") != "footnote"

    return [first, *takewhile(goes_on, first.itersiblings())][-1]


def _with_places(html: str, anchors: dict[int, str]) -> str:
    page = fragment_fromstring(html, create_parent="div")
    for number, anchor in anchors.items():
        _last_of_section(page, anchor).addnext(Element("div", {"data-shown": str(number)}))
    for empty in page.iter("li", "p", "td", "dd", "dt"):  # or lxml leaves out its closing tag
        empty.text = empty.text or ""
    return tostring(page, encoding="unicode").removeprefix("<div>").removesuffix("</div>")


def with_widgets(html: str, in_page: Sequence[Fence], frames: Sequence[tuple[Shown, str]]) -> str:
    """A fence that draws nothing, since the book has no game, is shown as it was typed."""
    if anchors := {number: shown.anchor for number, (shown, _) in enumerate(frames) if not shown.fence}:
        html = _PLACE.sub(lambda found: frames[int(found[1])][1], _with_places(html, anchors))

    def in_place_of(found: re.Match[str]) -> str:
        fence = in_page[int(found[1])]
        return "".join(it for shown, it in frames if shown.fence == fence) or code_html(fence.text, "widget")

    return _FENCE.sub(in_place_of, html) if in_page else html
