"""The MkDocs plugin `rulebook`. It only says when each plain function runs.

`macros` is imported inside the events, because an edit has it loaded afresh between two builds.
"""

import json
import logging
import sys
from collections.abc import Callable, Mapping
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

from macros.kit.cache import log, read_tree, write_tree
from site_build import books, looks, mistakes, mkdocs_settings, pdf, project, reloading
from site_build.art import emblems_file, placing
from site_build.errors import BuildError
from site_build.finishing import assets, link_check, material, notices, offline, output_folder, policy
from site_build.runtime.python_zips import python_zips
from site_build.search import index, other_words, places, sections
from site_build.serving import Serving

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
        self._serving: Serving | None = None
        self._warnings = mistakes.Warnings()
        self._page_mistakes = mistakes.PageMistakes()
        self._loaded_code: dict[Path, bytes] = {}
        self._book_made_from: object = None
        self._sources: dict[str, str] = {}
        self._sections: list[tuple[Page, tuple[sections.Section, ...]]] = []
        self._search_mistakes: list[str] = []
        self._emblems: dict[str, emblems_file.Emblems] = {}
        self._has_emblems = False
        self._half_written: Path | None = None

    @property
    def _packages(self) -> list[str]:
        return project.packages_of(self.config.games)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._warnings.start_collecting()
        if command == "serve":
            self._serving = Serving(self._warnings)
            # Cached bytecode is dated to the second, and would hide an edit made within one.
            sys.dont_write_bytecode = True

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        self.config.check()
        code = reloading.load_if_changed(
            Path(config.config_file_path).parent, self._packages, self._loaded_code
        )
        self._loaded_code = code
        # A book holds its compiled templates, so it is kept until its code or its settings change.
        docs_dir = Path(config.docs_dir)
        if self._book_made_from != (made_from := (code, dict(self.config), read_tree(docs_dir / "editions"))):
            self._book_made_from = None  # if this fails, the last book belongs to modules that are gone
            self.book, self._book_made_from = books.open_book(self.config, docs_dir), made_from
            if self._serving:
                self._serving.keep_templates(self.book)
        mkdocs_settings.add_extensions(config)
        material.extend(config.theme)
        material.turn_off_its_search(config.plugins)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        from macros.kit.pages.for_build import as_printed, listen_for_untrue, set_up_for_pages
        from rules_py.core import character_schema

        macros: Any = config.plugins["macros"]
        macros.env.finalize = partial(as_printed, self.macros_page)
        set_up_for_pages(macros.env)
        macros.config["on_error_fail"] = False  # `on_env` stops the build, once every page has been tried
        self._page_mistakes = noted = mistakes.PageMistakes()
        listen_for_untrue(lambda error: noted.note(error, macros.markdown, macros.page))
        book, pages = self.book, files.documentation_pages()
        colours = looks.daytime_colours(next(iter(book.games.values())))
        mistakes.check_front_matter(pages)
        mistakes.check_nav(config.nav, files.src_uris)
        generated = {
            "character.schema.json": json.dumps(character_schema(book.characters.values()), indent=2),
            "manifest.webmanifest": offline.manifest(
                config.site_name, config.site_description or "", files.src_uris, colours
            ),
            "notices.txt": "",  # `on_env` writes it, once it is known what the pages use
        }
        for address, content in generated.items():
            files.append(File.generated(config, address, content=content))
        for *_, address in pdf.listed(book, self.pdfs):
            files.append(File.generated(config, address, abs_src_path=str(self.pdfs[address])))
        self._sections, self._has_emblems = [], False
        self._emblems = {
            id: emblems_file.read(Path(config.docs_dir), game.folder) for id, game in book.games.items()
        }
        # The errata are drawn last, when the text of every rule is known.
        home = book.home("errata")[0] if "errata" in book.contents.homes else None
        for file in (file for file in pages if file.url.removeprefix("./") == home):
            files.remove(file)
            files.append(file)
        self._sources = {file.url.removeprefix("./"): file.src_uri for file in pages}
        if self._serving:
            self._serving.site_dir = Path(config.site_dir)
            self._serving.page_files = [file.dest_uri for file in pages]
            self._serving.compiled_pages.keep_pages_of(macros.env)
            self.macros_page.slow_figures_shown = self._serving.slow_figures_shown
        log.info("Drawing %d pages and checking their examples…", len(pages))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, **_: Any) -> None:
        # Such as a page that is missing from `nav`, for which MkDocs would stop only at the very end.
        if config.strict and self._warnings.messages and not self._serving:
            raise BuildError("mkdocs.yml: mend `nav` first.")
        self.pages = nav.pages

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, /, **_: Any) -> str:
        from macros.features.workbench.code_folds import with_code_folds
        from macros.kit.pages.for_build import sections_in

        self.macros_page.sections |= (found := sections_in(markdown))
        return with_code_folds(self.macros_page, markdown) if found else markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        from macros.kit.pages.for_build import fill_placeholders

        cut = sections.cut(fill_placeholders(html))
        self._sections.append((page, cut.sections))
        game = self.book.game_of_page(page.url)
        emblems = self._emblems[game.id] if game else emblems_file.Emblems()
        html = placing.with_emblems(cut.html, page.url, emblems, page.file.src_uri)
        self._has_emblems |= html != cut.html
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        from macros.features.book import margin_of
        from macros.kit.pages.for_build import digest_of_rule, listen_for_untrue

        listen_for_untrue(None)
        if found := len(self._page_mistakes.found):
            if not self._serving:
                raise BuildError(f"{found} to mend in the pages.")
            config.validation.links.anchors = logging.DEBUG  # those that a failed page lacks
        book = self.book
        packages = sorted({name for game in book.games.values() for name in game.packages})
        files.src_uris["notices.txt"].content_string = notices.text(
            config.site_name, looks.font_packages(book), packages, has_emblems=self._has_emblems
        )
        rule_texts = {rule: digest_of_rule(section) for rule, section in self.macros_page.sections.items()}
        zips_of = self._serving.zips.of if self._serving else python_zips
        gathered = assets.gather(
            book, list(self._sources), rule_texts, offline=not self._serving, zips_of=zips_of
        )
        scripts = assets.bundled(book)
        gathered.add("search.js", scripts["search.js"])
        findable = places.gather(
            book, self.config, self._sections, other_words.read_all(Path(config.docs_dir))
        )
        gathered.files[index.ADDRESS] = index.made_from(findable.source, scripts["search_indexing.js"])
        self._search_mistakes = findable.mistakes
        self._half_written = Path(config.site_dir)
        write_tree(Path(config.site_dir), gathered.files)
        env.filters.update(
            deferred=material.deferred, at_end_of_header=material.at_end_of_header, font_name=looks.font_name
        )
        env.globals.update(
            book=book,
            assets=gathered.addresses,
            colours=looks.colours_of(next(iter(book.games.values()))),
            margin=partial(margin_of, book),
            pdfs=list(pdf.listed(book, self.pdfs)),
            page_addresses=self._sources.keys(),
            file_paths=files.src_uris.keys(),
            preview_alt=self.config.preview_alt,
            search_index=index.ADDRESS,
            serving=bool(self._serving),
            stale_pages=self.macros_page.stale,
        )

    def on_post_page(self, html: str, /, *, page: Page | None = None, **_: Any) -> str:
        if self._serving:  # the server adds a script of its own
            return html
        home = self.book.contents.homes.get("workbench")
        return policy.with_policy(html, has_sandbox=bool(page and home and home.startswith(f"{page.url}#")))

    def on_post_template(self, text: str, /, *, template_name: str, **_: Any) -> str:
        return self.on_post_page(text) if template_name.endswith(".html") else text

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_dir = Path(config.site_dir)
        material.trim(site_dir)
        offline.write_worker(
            site_dir, assets.bundled(self.book)["service_worker.js"], serving=bool(self._serving)
        )
        output_folder.record(site_dir)
        self._half_written = None
        if not self._serving:
            self._check(site_dir)
            return
        if not self._page_mistakes.found:
            mistakes.succeeds(partial(self._check, site_dir))
        self._serving.finish(figure for page in self.macros_page.stale.values() for figure in page)

    def _check(self, site_dir: Path) -> None:
        log.info("Checking the links…")
        link_check.check(site_dir, self._sources, link_check.expected_in(self.book))
        if self._search_mistakes:  # only now, since a missing heading is better told as that
            raise BuildError("\n".join(self._search_mistakes))

    def on_shutdown(self) -> None:
        self._warnings.stop_collecting()
        if self._serving:
            self._serving.catching_up.stop()
        # Plain `mkdocs build` writes in place, and what it leaves when stopped must not bar the next build.
        if self._half_written:
            output_folder.record(self._half_written)
            self._half_written = None

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], object]
    ) -> None:
        for folder in reloading.watched_folders(Path(config.config_file_path).parent, self._packages):
            server.watch(str(folder))
        if self._serving:  # not under `mkdocs serve --clean`
            server.watch(str(self._serving.catching_up.watched))
            server.builder = partial(self._serving.rebuild, builder)
