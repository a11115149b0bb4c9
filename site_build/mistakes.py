"""Reporting an author's mistake in one line, which names the file and the cause."""

import logging
import traceback
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import yaml
from jinja2 import TemplateError, TemplateNotFound
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError
from mkdocs.structure.files import File
from mkdocs.utils.meta import YAML_RE

from macros.kit.cache import log
from site_build.errors import BuildError
from site_build.project import book_folder

_NOT_A_GAME = (".", "macros/__init__.py", "macros/kit/", "macros/features/", "rules_py/core/", "site_build/")


def one_line(file: str, line: int | None, cause: object) -> str:
    """The form of every report: `file, line 3: cause`."""
    return f"{file}{f', line {line}' if line else ''}: {' '.join(str(cause).split())}"


class Warnings(logging.Handler):
    """Every warning that still holds, whether MkDocs's, a plugin's or our own."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._subject = ""
        self._about: dict[str, list[str]] = {}

    @property
    def messages(self) -> list[str]:
        return list(dict.fromkeys(message for each in list(self._about.values()) for message in each))

    def start_collecting(self) -> None:
        self._subject, self._about = "", {}
        logging.getLogger("mkdocs").addHandler(self)

    def turn_to(self, subject: str) -> None:
        """Forget what was said of it. Those that follow are about it."""
        self._subject, self._about[subject] = subject, []

    def stop_collecting(self) -> None:
        logging.getLogger("mkdocs").removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        if record.name != "mkdocs.livereload":  # which warns of requests, and not of the book
            self._about.setdefault(self._subject, []).append(record.getMessage())


def is_about_the_page(error: Exception) -> bool:
    from macros.kit import BookError
    from rules_py.core import RuleError

    return isinstance(error, BookError | RuleError)


def cause_of(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        return f"SyntaxError: {error.msg}"
    if isinstance(error, TemplateNotFound):
        return f"There is no template {error.name}."
    if isinstance(error, TemplateError):
        return str(error.message)
    return str(error) if is_about_the_page(error) else f"{type(error).__name__}: {error}"


def place_in_a_game(error: Exception) -> tuple[str, int | None] | None:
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
        file, line = place_in_a_game(error) or (_file_of(source), None)
        raise BuildError(one_line(file, line, cause_of(error))) from error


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


def _check_keys(file: str, text: str | bytes, lines_before: int = 0) -> None:
    """Refuse a key that is given twice, of which YAML would keep only the last."""
    waiting, seen = [yaml.compose(text, yaml.SafeLoader)], set()
    while waiting:
        if id(node := waiting.pop()) in seen:  # an alias may lead in a circle
            continue
        seen.add(id(node))
        waiting += node.value if isinstance(node, yaml.SequenceNode) else []
        first: dict[str, int] = {}
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            name, line = str(key.value), lines_before + key.start_mark.line + 1
            if name in first and name != "<<":
                cause = f"{name!r} is already on line {first[name]}. Rename or remove one of the two."
                raise BuildError(one_line(file, line, cause))
            first[name] = line
            waiting.append(value)


def check_repeated_keys(config: MkDocsConfig, files: Iterable[File]) -> None:
    """In mkdocs.yml and each YAML file among the pages. Any other mistake is told by whatever reads it."""
    paths = {"mkdocs.yml": config.config_file_path} | {
        file.src_uri: file.abs_src_path for file in files if file.src_uri.endswith((".yml", ".yaml"))
    }
    for name, path in paths.items():
        with suppress(yaml.YAMLError, OSError):
            _check_keys(name, Path(path or "").read_bytes())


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
            _check_keys(page.src_uri, found[1], lines_before=1)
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
        log.exception("%s", cause_of(error))
    else:
        return True
    return False
