"""The MkDocs plugin `rulebook`. It only says when each plain function runs.

`macros` is imported inside the events, because an edit has it loaded afresh between two builds.
"""

import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation

from macros._cache import log
from site_build import mistakes, pdf, project
from site_build.finishing import assets, link_check, material, notices, offline, output_folder, policy


class Config(base.Config):  # type: ignore[no-untyped-call]
    packages = config_options.ListOfItems(config_options.Type(str), default=[])
    """The book's own Python packages, which `rulebook serve` watches and reloads."""

    preview_alt = config_options.Type(str, default="")
    """A description of `assets/preview.png`, for someone who cannot see it."""


class RulebookPlugin(BasePlugin[Config]):  # type: ignore[no-untyped-call]
    """MkDocs keeps one instance for all the builds of a process."""

    def __init__(self) -> None:
        self.pdfs: Mapping[str, Path] = {}
        """The PDFs to publish, by their addresses. The command sets this before a build."""
        self.reading_order: list[str] = []
        """Every page's address, in the order of the navigation."""
        self._serving = False
        self._loaded_code: dict[Path, bytes] = {}
        self._sources: dict[str, str] = {}
        self._rule_texts: dict[str, str] = {}

    @property
    def _packages(self) -> list[str]:
        return [*project.KIT_PACKAGES, *self.config.packages]

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"
        # Cached bytecode is dated to the second, and would hide an edit made within one.
        sys.dont_write_bytecode = self._serving or sys.dont_write_bytecode

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        folder = Path(config.config_file_path).parent
        self._loaded_code = project.load_if_changed(folder, self._packages, self._loaded_code)
        mistakes.shorten_macro_errors()
        material.extend(config.theme)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        from macros._book.schema import character_schema

        pages = files.documentation_pages()
        mistakes.check_front_matter(pages)
        generated = {
            "character.schema.json": json.dumps(character_schema(), indent=2),
            "manifest.webmanifest": offline.manifest(
                config.site_name, config.site_description or "", files.src_uris
            ),
            "notices.txt": notices.text(config.site_name),
        }
        for address, content in generated.items():
            files.append(File.generated(config, address, content=content))
        for address, path in self.pdfs.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))
        self._rule_texts = {}
        self._sources = {file.url.removeprefix("./"): file.src_uri for file in pages}
        log.info("Drawing %d pages and checking their examples…", len(pages))

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self.reading_order = [page.url for page in nav.pages]

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, /, **_: Any) -> None:
        from macros._book.rule_texts import digests_in

        self._rule_texts |= digests_in(markdown)

    def on_page_content(self, html: str, /, **_: Any) -> str:
        from macros._book.stash import restore

        return restore(html)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        from macros._book.widgets import margin
        from macros._edition import EDITION
        from macros._rules import BOOKS

        gathered = assets.gather(list(self._sources), self._rule_texts, offline=not self._serving)
        gathered.write(Path(config.site_dir))
        env.filters["deferred"] = material.deferred
        env.globals.update(assets=gathered.addresses, edition=EDITION, margin=margin, books=BOOKS)
        env.globals.update(
            pdfs=list(pdf.listed(list(self.pdfs))),
            page_addresses=self._sources.keys(),
            file_paths=files.src_uris.keys(),
            preview_alt=self.config.preview_alt,
        )

    def on_post_page(self, html: str, /, **_: Any) -> str:
        return html if self._serving else policy.with_policy(html)  # the server adds a script of its own

    def on_post_template(self, text: str, /, *, template_name: str, **_: Any) -> str:
        return self.on_post_page(text) if template_name.endswith(".html") else text

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        from macros._rules import RULES

        site_dir = Path(config.site_dir)
        material.trim(site_dir)
        offline.write_worker(site_dir, serving=self._serving)
        output_folder.record(site_dir)
        log.info("Checking the links…")
        link_check.check(site_dir, self._sources, {id: rule.page for id, rule in RULES.items()})

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], object]
    ) -> None:
        for folder in project.watched_folders(Path(config.config_file_path).parent, self._packages):
            server.watch(str(folder))
        server.builder = mistakes.without_tracebacks(builder)
