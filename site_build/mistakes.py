"""Reporting an author's mistake in one line, which names the file and the cause."""

import logging
import traceback
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml
from jinja2 import TemplateError, TemplateNotFound, TemplateSyntaxError
from mkdocs.exceptions import ConfigurationError
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import YAML_RE
from mkdocs_macros.errors import format_error
from mkdocs_macros.util import LOG as MACROS_LOG

from macros.kit.cache import log
from site_build.errors import BuildError
from site_build.project import book_folder

# What Jinja calls a template that was made from a string, as each page is.
_PAGE_FRAME = "<template>"

_NOT_A_GAME = (".", "macros/__init__.py", "macros/kit/", "macros/features/", "rules_py/core/", "site_build/")


def one_line(file: str, line: int | None, cause: object) -> str:
    """The form of every report: `file, line 3: cause`."""
    return f"{file}{f', line {line}' if line else ''}: {' '.join(str(cause).split())}"


class Warnings(logging.Handler):
    """Every warning of one build, whether MkDocs's, a plugin's or our own."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def start_collecting(self) -> None:
        self.messages = []
        logging.getLogger("mkdocs").addHandler(self)

    def stop_collecting(self) -> None:
        logging.getLogger("mkdocs").removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _is_not_a_page_error(record: logging.LogRecord) -> bool:
    """mkdocs-macros would log a second time what `PageMistakes` has reported."""
    return "ERROR" not in record.getMessage()


class PageMistakes:
    """All that is wrong in a build's pages. Each is logged and passed over, so one build finds them all."""

    def __init__(self) -> None:
        self.found: set[str] = set()
        # mkdocs-macros has two formats of its own, which run to many lines.
        for kind in (Exception, TemplateSyntaxError):
            format_error.register(kind, self._page_failed)
        MACROS_LOG.addFilter(_is_not_a_page_error)

    def _page_failed(self, error: Exception, markdown: str, page: Page, line: int | None = None) -> str:
        """Log the mistake once, and return the empty text that stands in place of the page."""
        if (report := _macro_error(error, markdown, page, line)) not in self.found:
            self.found.add(report)
            log.error("%s", report)
        return ""

    def note(self, error: Exception, markdown: str, page: Page) -> None:
        """Log an untrue example, at the line of the page that is being drawn."""
        stack = [
            (frame.f_globals.get("__jinja_template__"), line) for frame, line in traceback.walk_stack(None)
        ]
        lines = [template.get_corresponding_lineno(line) for template, line in stack if template]
        self._page_failed(error, markdown, page, lines[-1] if lines else None)


def _macro_error(error: Exception, markdown: str, page: Page, line: int | None) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    line = line or next((frame.lineno for frame in frames if frame.filename == _PAGE_FRAME), None)
    if line is None and isinstance(error, TemplateSyntaxError):
        line = error.lineno
    # Jinja counts from the end of the front matter. It also renders titles, which have no line.
    source = page.file.content_string
    line = line + source.count("\n") - markdown.count("\n") if line and source.endswith(markdown) else None

    cause = _cause(error)
    if not _is_about_the_page(error) and (place := _place_in_a_game(error)):
        cause += f" (in {place[0]}, line {place[1]})"
    return one_line(page.file.src_uri, line, cause)


def _is_about_the_page(error: Exception) -> bool:
    from macros.kit import BookError
    from rules_py.core import RuleError

    return isinstance(error, BookError | RuleError)


def _cause(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        return f"SyntaxError: {error.msg}"
    if isinstance(error, TemplateNotFound):
        return f"There is no template {error.name}."
    if isinstance(error, TemplateError):
        return str(error.message)
    return str(error) if _is_about_the_page(error) else f"{type(error).__name__}: {error}"


def _place_in_a_game(error: Exception) -> tuple[str, int | None] | None:
    """The innermost file and line that the book's author wrote, as against the kit or a library."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    folder = book_folder().resolve()
    for file, line in reversed(places):
        path = Path(file).resolve()
        if path.is_file() and path.is_relative_to(folder) and "site-packages" not in path.parts:
            name = path.relative_to(folder).as_posix()
            if not name.startswith(_NOT_A_GAME):
                return name, line
    return None


@contextmanager
def in_a_game(source: str) -> Iterator[None]:
    """Report anything that goes wrong while running the code of the game declared at `"module:NAME"`."""
    try:
        yield
    except BuildError:
        raise
    except Exception as error:
        file, line = _place_in_a_game(error) or (_file_of(source), None)
        raise BuildError(one_line(file, line, _cause(error))) from error


def _file_of(source: str) -> str:
    stem = source.partition(":")[0].replace(".", "/")
    files = (f"{stem}/__init__.py", f"{stem}.py")
    return next((file for file in files if (book_folder() / file).is_file()), "mkdocs.yml")


def yaml_error(file: str, error: yaml.YAMLError, what: str, lines_before: int = 0) -> BuildError:
    line, problem = None, str(error)
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        line = lines_before + error.problem_mark.line + 1
        problem = ", ".join(filter(None, (error.context, error.problem)))
    return BuildError(one_line(file, line, f"{what} is not valid YAML: {problem}."))


def check_front_matter(pages: Iterable[File]) -> None:
    """Refuse front matter that cannot be read, which MkDocs would print as part of the page."""
    for page in pages:
        try:
            source = page.content_string
        except UnicodeDecodeError as error:
            raise BuildError(f"{page.src_uri}: the file is not UTF-8. Save it as that.") from error
        if source.partition("\n")[0].rstrip() != "---":
            continue
        if not (found := YAML_RE.match(source)):
            raise BuildError(f"{page.src_uri}: the front matter is empty, or has no closing line of ---.")
        try:
            settings = yaml.safe_load(found[1])
        except yaml.YAMLError as error:
            raise yaml_error(page.src_uri, error, "the front matter", lines_before=1) from error
        except ValueError as error:  # such as a date in a 13th month
            raise BuildError(f"{page.src_uri}: the front matter cannot be read: {error}.") from error
        if not isinstance(settings, dict):
            raise BuildError(f"{page.src_uri}: the front matter should be lines of `name: value`.")


def check_nav(nav: object, pages: Container[str]) -> None:
    """Refuse a misspelt page, for which MkDocs would blame every other."""
    if isinstance(nav, str) and nav.endswith(".md") and "://" not in nav and nav not in pages:
        raise BuildError(f"mkdocs.yml: `nav` lists {nav}, which is not in the folder of pages.")
    for entry in nav.values() if isinstance(nav, dict) else nav if isinstance(nav, list) else ():
        check_nav(entry, pages)


@contextmanager
def reading_config() -> Iterator[None]:
    """Turn MkDocs's report of an unreadable mkdocs.yml into one line."""
    try:
        yield
    except ConfigurationError as error:
        if isinstance(error.__context__, yaml.YAMLError):
            raise yaml_error("mkdocs.yml", error.__context__, "the file") from error
        raise BuildError(one_line("mkdocs.yml", None, error.message)) from error


def succeeds(build: Callable[[], object]) -> bool:
    """Whether the build succeeds. A failure is only logged, or MkDocs's server would answer nothing more."""
    try:
        with reading_config():
            build()
    except BuildError as error:
        log.error("%s", error.message)
    except SystemExit as error:
        if isinstance(error.code, str):  # otherwise the cause has been logged
            log.error("%s", error.code)
    except Exception as error:
        log.exception("%s", _cause(error))
    else:
        return True
    return False
