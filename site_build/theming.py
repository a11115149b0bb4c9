"""What the theme is given, and the files that every page needs, whether or not the book has code."""

from collections.abc import Collection, Container
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from macros.kit.cache import write_tree
from macros.kit.for_features import WORDING
from site_build import looks, pdf
from site_build.finishing import assets, generated, material, offline
from site_build.pages import Pages
from site_build.runtime.python_zips import python_zips
from site_build.search import index

if TYPE_CHECKING:
    from macros.kit import Book

OUR_ADDRESSES = (*generated.ADDRESSES, "rules.json", offline.WORKER, index.ADDRESS)


def extend(env: Environment) -> None:
    env.globals.update(WORDING)
    env.loader = material.with_own_templates(env.loader)
    env.filters.update(
        deferred=material.deferred, at_end_of_header=material.at_end_of_header, font_name=looks.font_name
    )


def rule_texts_in(drawn: Pages) -> dict[str, str]:
    return {rule: text for page in drawn.rule_texts.values() for rule, text in page.items()}


def follow_pages(env: Environment, drawn: Pages) -> None:
    """Give the theme what any edit to a page may change."""
    env.globals.update(loaded_whole=drawn.loaded_whole, plain_headings=drawn.plain_headings)


def write_assets(
    book: "Book",
    drawn: Pages,
    files: Files,
    config: MkDocsConfig,
    env: Environment,
    *,
    pdfs: Container[str],
    preview_zips: assets.ZipsOf | None,
) -> Collection[str]:
    """Write the scripts, the styles and the browser's Python, and return their addresses.

    Only a preview has `preview_zips`.
    """
    from macros.features.book import WORKSHOP_KEYS, margin_html
    from macros.features.rolling.page_html import with_rolling

    site_dir, zips_of = Path(config.site_dir), preview_zips or python_zips
    gathered = assets.gather(
        book, list(drawn.sources), rule_texts_in(drawn), offline=not preview_zips, zips_of=zips_of
    )
    gathered.add("search.js", assets.bundled(book)["search.js"])
    written = {name for name in gathered.addresses.values() if (site_dir / name).exists()}
    write_tree(site_dir, {name: each for name, each in gathered.files.items() if name not in written})
    generated.write(book, files, config, has_emblems=drawn.has_emblems)
    env.globals.update(
        book=book,
        assets=gathered.addresses,
        colours=looks.colours_of(next(iter(book.games.values()))),
        margin=partial(margin_html, book),
        with_rolling=partial(with_rolling, book),
        workshop_keys=WORKSHOP_KEYS,
        pdfs=list(pdf.pdfs_among(book, pdfs)),
        page_addresses=drawn.sources.keys(),
        file_paths=files.src_uris.keys(),
        search_index=index.ADDRESS,
        serving=bool(preview_zips),
    )
    return gathered.files.keys()
