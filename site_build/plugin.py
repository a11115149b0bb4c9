"""The MkDocs hook. It only says when each plain function runs."""

import json
import sys
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs_macros.errors import format_error

# MkDocs loads this file by its path, perhaps in a checkout that was never installed.
sys.path.insert(0, str(Path(__file__).parent.parent))

from macros._cache import log
from site_build import pdf, project
from site_build.errors import BuildError
from site_build.finishing import assets, link_check, material, notices, offline, output_folder, policy

_sources: dict[str, str] = {}
_rule_texts: dict[str, str] = {}
_serving = False


def _in_one_line(error: Exception, markdown: str, page: Page) -> str:
    return f"{page.file.src_uri}: {error}"


format_error.register(ValueError, _in_one_line)


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"
    # Cached bytecode is dated to the second, and would hide an edit made within one.
    sys.dont_write_bytecode = _serving or sys.dont_write_bytecode


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    project.load_if_changed(Path(config.config_file_path).parent, "rules_py", "macros")
    config.theme.dirs.insert(0, str(project.HERE / "theme"))


def on_files(files: Files, config: MkDocsConfig) -> None:
    from macros._book.schema import character_schema

    generated = {
        "character.schema.json": json.dumps(character_schema(), indent=2),
        "manifest.webmanifest": offline.manifest(config.site_name, config.site_description or ""),
        "notices.txt": "\ufeff"
        + notices.text(),  # the mark tells a browser the encoding, where the host does not
    }
    for address, content in generated.items():
        files.append(File.generated(config, address, content=content))
    for address, path in config.extra.get("pdfs", {}).items():
        files.append(File.generated(config, address, abs_src_path=path))
    _rule_texts.clear()
    _sources.clear()
    _sources.update({file.url.removeprefix("./"): file.src_uri for file in files.documentation_pages()})
    log.info("Drawing %d pages and checking their examples…", len(_sources))


def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    config.extra["pages"] = [page.url for page in nav.pages]


@event_priority(-100)
def on_page_markdown(markdown: str, **_: Any) -> None:
    from macros._book.rule_texts import digests_in

    _rule_texts.update(digests_in(markdown))


def on_page_content(html: str, **_: Any) -> str:
    from macros._book.stash import restore

    return restore(html)


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    from macros._book.widgets import margin
    from macros._edition import EDITION
    from macros._rules import BOOKS

    gathered = assets.gather(list(_sources), _rule_texts, offline=not _serving)
    gathered.write(Path(config.site_dir))
    env.globals.update(assets=gathered.addresses, edition=EDITION, margin=margin, books=BOOKS)
    env.globals["pdfs"] = list(pdf.listed(list(config.extra.get("pdfs", ()))))


def on_post_page(html: str, **_: Any) -> str:
    return html if _serving else policy.with_policy(html)  # the server adds a script of its own


def on_post_template(html: str, template_name: str, config: MkDocsConfig) -> str:
    return on_post_page(html)


@event_priority(-100)
def on_post_build(config: MkDocsConfig) -> None:
    from macros._rules import RULES

    site_dir = Path(config.site_dir)
    material.trim(site_dir)
    offline.write_worker(site_dir, serving=_serving)
    output_folder.record(site_dir)
    log.info("Checking the links…")
    if problems := list(
        link_check.problems(site_dir, _sources, {id: rule.page for id, rule in RULES.items()})
    ):
        raise BuildError("\n".join(problems))


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: Any) -> None:
    for package in ("rules_py", "macros"):
        server.watch(sys.modules[package].__path__[0])
    for folder in ("theme", "web"):
        server.watch(str(project.HERE / folder))

    def rebuild() -> None:
        try:
            builder()
        except (
            SystemExit
        ) as error:  # how mkdocs-macros reports a mistake in a page, which would stop the server
            raise BuildError("The book was not rebuilt. Mend what is named above.") from error

    server.builder = rebuild
