"""What goes wrong in a page's macros. Each mistake is logged and passed over, so one build finds them all."""

import logging
import traceback
from typing import TYPE_CHECKING, Any

from jinja2 import TemplateError, TemplateNotFound, TemplateSyntaxError
from mkdocs.structure.pages import Page
from mkdocs_macros.errors import format_error
from mkdocs_macros.util import LOG as MACROS_LOG

from macros.kit.cache import log
from rules_py.core import ENGLISH, speaking, spoken
from site_build.mistakes import cause_of, is_about_the_page, one_line, place_in_a_game

if TYPE_CHECKING:
    from macros.kit.pages import Page as MacrosPage

# What Jinja calls a template that was made from a string, as each page is.
_PAGE_FRAME = "<template>"
_BRACES = (
    "The braces were read as a macro. To print them as they are, put them between {% raw %} and "
    "{% endraw %}, or put `render_macros: false` in the page's front matter."
)


def _is_not_a_page_error(record: logging.LogRecord) -> bool:
    """mkdocs-macros would log a second time what is reported here."""
    return "ERROR" not in record.getMessage()


class PageMistakes:
    def __init__(self) -> None:
        self._of_pages: dict[str, set[str]] = {}
        self._told: set[object] = set()
        self._untold: list[tuple[Exception, str, Page, int | None]] = []
        # mkdocs-macros has two formats of its own, which run to many lines.
        for kind in (Exception, TemplateSyntaxError):
            format_error.register(kind, self._page_failed)
        MACROS_LOG.addFilter(_is_not_a_page_error)

    @property
    def count(self) -> int:
        return len(set().union(*self._of_pages.values()))

    def turn_to(self, page: Page, macros_plugin: Any, *, repeats: bool) -> None:
        """A preview `repeats` what other pages met, since they may be mended while this one is not."""
        from macros.kit.pages.for_build import listen_for_untrue

        self._macros = macros_plugin
        self._of_pages.pop(page.file.src_uri, None)
        if repeats:
            self._told.clear()
        listen_for_untrue(self._untrue)

    def tell_in_english(self, macros_page: "MacrosPage") -> None:
        """A page that failed in the book's language is drawn again, for the same mistakes in English."""
        untold, self._untold = self._untold, []
        if not untold:
            return
        _, markdown, page, _ = untold[0]
        with speaking(ENGLISH):
            macros_page.forget(page.url)
            self._macros.render(markdown, force_rendering=True)
            for each in () if page.file.src_uri in self._of_pages else untold:
                self._page_failed(*each)

    def _page_failed(self, error: Exception, markdown: str, page: Page, line: int | None = None) -> str:
        """Returns the empty text that stands in place of the page."""
        if spoken() != ENGLISH:
            self._untold.append((error, markdown, page, line))
            return ""
        if "\n" not in markdown and page.file.src_uri in self._of_pages:
            return ""  # its heading, which has already been reported with its line
        mistake, report = _described(error, markdown, page, line)
        self._of_pages.setdefault(page.file.src_uri, set()).add(mistake)
        if mistake not in self._told:
            self._told.add(mistake)
            log.error("%s", report)
        return ""

    def _untrue(self, error: Exception, once: bool) -> None:
        """At the line of the page that is being drawn."""
        told = (str(error), spoken() == ENGLISH)
        if once and told in self._told:
            return
        self._told.add(told)
        stack = [
            (frame.f_globals.get("__jinja_template__"), line) for frame, line in traceback.walk_stack(None)
        ]
        lines = [template.get_corresponding_lineno(line) for template, line in stack if template]
        self._page_failed(error, self._macros.markdown, self._macros.page, lines[-1] if lines else None)


def _described(error: Exception, markdown: str, page: Page, line: int | None) -> tuple[str, str]:
    """The mistake, in the same words whichever page meets it; and its report."""
    frames = traceback.extract_tb(error.__traceback__)
    line = line or next((frame.lineno for frame in frames if frame.filename == _PAGE_FRAME), None)
    if line is None and isinstance(error, TemplateSyntaxError):
        line = error.lineno
    # Jinja counts from the end of the front matter. It also renders titles, which have no line.
    source, file = page.file.content_string, page.file.src_uri
    line = line + source.count("\n") - markdown.count("\n") if line and source.endswith(markdown) else None

    cause = cause_of(error)
    place = None if is_about_the_page(error) else place_in_a_game(error)
    is_jinjas = isinstance(error, TemplateError) and not isinstance(error, TemplateNotFound)
    if is_jinjas and (not place or place[0].endswith(".md")):
        cause = f"{cause.rstrip('.')}. {_BRACES}"
    if place:
        mistake = one_line(*place, cause)
        return mistake, f"{mistake} (met in {one_line(file, line, '').rstrip(': ')})"
    return one_line(file, line, cause), one_line(file, line, cause)
