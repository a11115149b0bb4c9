"""The MkDocs plugin `rulebook`. It only says when each plain function runs.

`macros` is imported inside the events, because an edit has it loaded afresh between two builds.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from macros.kit.cache import log, read_tree, write_tree
from rules_py.core import speak, spoken
from site_build import books, docs_files, mistakes, mkdocs_settings, pdf, project, reloading, theming
from site_build.errors import BuildError, FileProblem
from site_build.finishing import assets, generated, material, offline, output_folder
from site_build.languages.catalogues import language_of
from site_build.languages.english import failing_in_english
from site_build.languages.remarks import remarks_on
from site_build.page_mistakes import PageMistakes
from site_build.pages import Pages
from site_build.search import index
from site_build.serving import responses
from site_build.serving.preview import Preview
from site_build.serving.redrawing import Redrawing

if TYPE_CHECKING:
    from macros.kit import Book
    from macros.kit.pages import Page as MacrosPage


class RulebookPlugin(BasePlugin[books.Settings]):  # type: ignore[no-untyped-call]
    """MkDocs keeps one instance for all the builds of a process."""

    book: "Book"
    macros_page: "MacrosPage"
    """What the pages' macros share. `macros.define_env` sets it at each build."""

    def __init__(self) -> None:
        self.pdfs: Mapping[str, Path] = {}
        """The PDFs to publish, by their addresses. The command sets this before a build."""
        self.pages: list[Page] = []
        """Every page, in the order of the navigation."""
        self.page_files: Sequence[File] = ()
        """Those that it leaves out too."""
        self.warnings = mistakes.Warnings()
        self.last_page = ""
        self._language = "en"
        self._preview: Preview | None = None
        self._loaded_code: dict[Path, bytes] = {}
        self._book_made_from: object = None
        self._assets_made_from: object = None
        self._slow_figures_shown: dict[str, object] = {}
        self._half_written: Path | None = None
        self._problems: Sequence[FileProblem] = ()

    @property
    def _packages(self) -> list[str]:
        return project.packages_of(self.config.games)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.warnings.start_collecting()
        self._preview = Preview(self) if command == "serve" else None

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        self.config.check()
        custom_dir = Path(config.theme.custom_dir) if config.theme.custom_dir else None
        self._language = books.code_of_theme(config.theme.get("language"), custom_dir)
        config.theme["language"] = books.menus_for(self._language, custom_dir)
        self._open_book(config)
        for remark in remarks_on(config.theme["language"], Path(config.config_file_path).parent):
            log.info("%s", mistakes.one_line(*remark))  # a warning would stop a book after an upgrade
        mkdocs_settings.settle(config)
        mkdocs_settings.add_extensions(config)
        material.extend(config.theme)

    def _open_book(self, config: MkDocsConfig) -> None:
        self._docs_dir, self._site_dir = Path(config.docs_dir), Path(config.site_dir)
        folder = Path(config.config_file_path).parent
        speak(language_of(self._language, folder))
        self._loaded_code = code = reloading.load_if_changed(folder, self._packages, self._loaded_code)
        # A book holds its compiled templates, so it is kept until its code or its settings change.
        made_from = (code, dict(self.config), read_tree(self._docs_dir / "editions"), spoken())
        if self._book_made_from != made_from:
            self._book_made_from = None  # if this fails, the last book belongs to modules that are gone
            self.book = failing_in_english(partial(books.open_book, self.config, self._docs_dir))
            self._book_made_from = made_from
            if self._preview:
                self._preview.templates.keep_templates_of(self.book)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        material.trim(files)
        docs_files.sort_out(files, config, theming.OUR_ADDRESSES)
        mistakes.check_front_matter(files.documentation_pages())
        mistakes.check_nav(config.nav, files.src_uris)
        generated.add_empty(files, config)
        for *_, address in pdf.pdfs_among(self.book, self.pdfs):
            files.append(File.generated(config, address, abs_src_path=str(self.pdfs[address])))
        # The errata are drawn last, when the text of every rule is known.
        home = self.book.home("errata")[0] if "errata" in self.book.contents.homes else None
        self.last_page = ""
        for file in (file for file in files.documentation_pages() if file.url.removeprefix("./") == home):
            files.remove(file)
            files.append(file)
            self.last_page = file.dest_uri
        self._drawn, self._page_mistakes = Pages(files, config), PageMistakes()
        self._prepare_pages(config, files)
        log.info("Drawing %d pages and checking their examples…", len(self._drawn.sources))

    def _prepare_pages(self, config: MkDocsConfig, files: Files) -> None:
        from macros.kit.pages.for_build import as_printed, set_up_for_pages

        mistakes.check_repeated_keys(config, files)
        macros: Any = config.plugins["macros"]
        macros.env.finalize = partial(as_printed, self.macros_page)
        set_up_for_pages(macros.env)
        macros.config["on_error_fail"] = False  # `on_env` stops the build, once every page has been tried
        self.macros_page.sections, self._assets_made_from = {}, None
        self._drawn.follow(self.book, self.config.dialect(config.theme["language"]))
        if self._preview:
            self._preview.templates.keep_pages_of(macros.env)
            self.macros_page.slow_figures_shown = self._slow_figures_shown

    def reopen_book(self, site: Redrawing) -> None:
        self._open_book(site.config)
        macros: Any = site.config.plugins["macros"]
        macros.on_config(site.config)
        macros.on_nav(site.nav, site.config, site.files)
        self._prepare_pages(site.config, site.files)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._preview:
            self._preview.site = Redrawing(config, files, nav)
        # Such as a page that is missing from `nav`, for which MkDocs would stop only at the very end.
        elif config.strict and self.warnings.messages:
            raise BuildError("mkdocs.yml: mend `nav` first.")
        self.pages, self.page_files = nav.pages, files.documentation_pages()

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, **_: Any) -> None:
        self.warnings.turn_to(page.file.src_uri)
        self._page_mistakes.turn_to(page, config.plugins["macros"], repeats=bool(self._preview))
        self.macros_page.forget(page.url)
        self._is_titled_in_nav = page.title is not None

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any) -> str:
        from macros.features.workbench.code_folds import with_code_folds
        from macros.kit.pages.for_build import digest_of_rule, sections_as_recorded

        if not (self._is_titled_in_nav or "title" in page.meta) and "{" in page.file.content_string:
            vars(page).pop("title", None)  # mkdocs-macros takes a heading with braces as it is typed
        macros: Any = config.plugins["macros"]
        found = sections_as_recorded(
            markdown, lambda: macros.render(get_data(page.file.content_string)[0], True)
        )
        self.macros_page.sections = (self.macros_page.sections or {}) | found
        self._drawn.rule_texts[page.url] = {rule: digest_of_rule(text) for rule, text in found.items()}
        return with_code_folds(self.macros_page, markdown) if found else markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        from macros.kit.pages.for_build import fill_placeholders

        self._page_mistakes.tell_in_english(self.macros_page)
        return self._drawn.drawn(page, fill_placeholders(html), page.file.content_string)

    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        context["dice"] = self._drawn.mark_tables(page)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        from macros.kit.pages.for_build import listen_for_untrue

        listen_for_untrue(None)
        self.warnings.turn_to("the site")
        found = self._page_mistakes.count
        if self._preview and self._preview.site:
            self._preview.site.env = env
            config.validation.links.anchors = logging.DEBUG  # `check` tells of those, after each edit too
        elif found:
            raise BuildError(f"{found} to mend in the pages.")
        self._half_written = self._site_dir
        theming.extend(env)
        self.write_assets(config, files, env)

    def write_assets(self, config: MkDocsConfig, files: Files, env: Environment) -> None:
        """All that the pages need besides themselves, unless the book and its rules are as they were."""
        drawn, zips = self._drawn, self._preview.zips.of if self._preview else None
        theming.follow_pages(env, drawn)
        if self._assets_made_from == (made_from := (theming.rule_texts_in(drawn), drawn.has_emblems)):
            return
        theming.write_assets(self.book, drawn, files, config, env, pdfs=self.pdfs, preview_zips=zips)
        env.globals.update(preview_alt=self.config.preview_alt, stale_pages=self.macros_page.stale)
        self._assets_made_from = made_from

    @event_priority(-100)  # after any plugin that adds a script, or changes one
    def on_post_page(self, html: str, /, *, page: Page | None = None, **_: Any) -> str:
        return self._drawn.finished(page, html, [responses.RELOADER] * bool(self._preview))

    @event_priority(-100)
    def on_post_template(self, text: str, /, *, template_name: str, **_: Any) -> str:
        return self.on_post_page(text) if template_name.endswith(".html") else text

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self._preview:  # which indexes the book when a search is made, and checks it once it is shown
            self.write_search_index()
        worker = assets.bundled(self.book)["service_worker.js"]
        offline.write_worker(self._site_dir, worker, serving=bool(self._preview))
        output_folder.record(self._site_dir)
        self._half_written = None
        if others := list(self._drawn.from_other_sites()):
            log.info("These come from other sites, so they are missing offline:\n  %s", "\n  ".join(others))
        if not self._preview:
            log.info("Checking the links…")
            self.check()

    def write_search_index(self) -> None:
        indexer = assets.bundled(self.book)["search_indexing.js"]
        write_tree(
            self._site_dir,
            {index.ADDRESS: index.made_from(self._drawn.findable(self.config).source, indexer)},
        )

    def check(self) -> None:
        told, self._problems = self._problems, self._drawn.problems()
        for problem in (each for each in self._problems if each not in told):
            log.info("%s", mistakes.one_line(*problem))  # a warning would stop a book that once built
        if not self._page_mistakes.count:  # a page that failed lacks all that is linked to
            self._drawn.check(self._site_dir, self._drawn.findable(self.config))

    @property
    def stale_figures(self) -> Iterator[object]:
        return (figure for page in self.macros_page.stale.values() for figure in page)

    def on_shutdown(self) -> None:
        self.warnings.stop_collecting()
        if self._preview:
            self._preview.catching_up.stop()
        # Plain `mkdocs build` writes in place, and what it leaves when stopped must not bar the next build.
        if self._half_written:
            output_folder.record(self._half_written)
            self._half_written = None

    @event_priority(100)  # before any other plugin has something watched
    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        code = reloading.package_folders(Path(config.config_file_path).parent, self._packages)
        themes = [
            project.HERE / "theme",
            project.HERE / "web",
            *map(Path, filter(None, [config.theme.custom_dir])),
        ]
        if self._preview:
            self._preview.take_over(server, themes, code)
        else:  # under `mkdocs serve --clean`
            for folder in (*themes, *code):
                server.watch(str(folder))
