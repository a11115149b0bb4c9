"""The site of a folder. Each file can be written alone, so a preview writes only what is asked for."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from urllib.parse import quote

from markupsafe import escape
from mkdocs.commands.build import get_context
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from macros.kit.cache import write_tree
from site_build import mkdocs_settings, theming
from site_build.books import BuiltSite, Settings, Source
from site_build.errors import FileProblem
from site_build.finishing import assets, generated, material
from site_build.folder import game, listing, mkdocs_parts
from site_build.folder.game_pages import GamePage
from site_build.folder.menu import Entry
from site_build.folder.reading import Reading
from site_build.pages import Pages
from site_build.plain.comments import without_dice_comments
from site_build.search import index
from site_build.serving import responses

_GAME_FILE = "game.yml"


def name_of(address: str) -> str:
    return f"{address}index.html"


class Site:
    def __init__(
        self,
        reading: Reading,
        site_dir: Path,
        site_url: str | None,
        *,
        preview_zips: assets.ZipsOf | None = None,
    ) -> None:
        """This writes the theme's own files. Only a preview has `preview_zips`."""
        self.reading, self.site_dir, self._preview_zips = reading, site_dir, preview_zips
        self.pdfs: list[str] = []
        """The addresses of the PDFs that the front page offers."""
        self.writers: dict[str, Callable[[], object]] = {}
        """For the name of each file that depends on the pages, what writes it."""
        self.config = config = mkdocs_parts.config_for(site_dir, site_url)
        self._env, self._files = config.theme.get_env(), Files([])
        self._files.add_files_from_theme(self._env, config)
        material.trim(self._files)
        self._files.copy_static_files(inclusion=InclusionLevel.all)
        generated.add_empty(self._files, config)
        theming.extend(self._env)
        self._pages: dict[str, Page] = {}
        self._drawn_from: dict[str, object] = {}
        self._drawn = Pages(Files([]), config)
        self._assets_made_from: object = None
        self._assets: set[str] = set()

    def update(self) -> None:
        """Follow the folder, as `reading` last read it."""
        reading, config = self.reading, self.config
        config.site_name, config.site_description = escape(reading.title), escape(reading.description)
        config.copyright = escape(reading.copyright)
        config.theme["language"] = reading.language.code
        config.theme["palette"] = mkdocs_settings.palette()
        self._drawn.follow(reading.book, reading.game_file.dice)
        self._draw()
        self._in_order = list(reading.menu.front.walk())
        self._added = game.added_pages(reading.book)
        self._drawn.sources.clear()
        self._drawn.sources.update({quote(each.address): each.path for each in reading.menu.entries})
        for added in (reading.game_pages, self._added):
            self._drawn.sources.update({quote(each.address): "" for each in added})
        self._drawn.rule_texts[_GAME_FILE] = reading.declared.digests
        self._write_assets()
        self.writers = {
            name_of(each.address): partial(self._write_page, each) for each in reading.menu.entries
        }
        self.writers |= {
            name_of(each.address): partial(self._write_game_page, each) for each in reading.game_pages
        }
        self.writers |= {name_of(each.address): partial(self._write_added, each) for each in self._added}
        self.writers |= {name: partial(self._write_template, name) for name in config.theme.static_templates}
        self.writers[index.ADDRESS] = self._write_search_index
        self._add_files()

    def _draw(self) -> None:
        reading, entries = self.reading, {each.address: each for each in self.reading.menu.entries}
        for address in self._drawn_from.keys() - {*entries, *(each.address for each in reading.game_pages)}:
            del self._drawn_from[address]
            self._drawn.forget(self._pages.pop(address).url)
        for address, entry in entries.items():
            ending = reading.ending_of(entry)
            titles = (entry.title, reading.heading_of(entry), reading.titles.get(entry.path))
            made_from = (entry.path, titles, ending, reading.game_file.dice, reading.widgets.get(entry.path))
            if entry.path in reading.outdated or self._drawn_from.get(address) != made_from:
                source = reading.folder.text(entry.path) if entry.path else ""
                page = mkdocs_parts.page_for(entry, source, reading.outlines.get(entry.path), self.config)
                page.content = self._drawn.drawn(page, reading.text_of(entry) + ending, source)
                self._pages[address], self._drawn_from[address] = page, made_from
        for added in reading.game_pages:
            if self._drawn_from.get(added.address) != added:
                settings = {"dice": False, "description": added.description}
                entry = Entry(added.address, added.title, front_matter=settings)
                page = mkdocs_parts.page_for(entry, "", None, self.config)
                page.content, page.meta["wide"] = self._drawn.drawn(page, added.html), added.is_wide
                self._pages[added.address], self._drawn_from[added.address] = page, added
        reading.outdated.clear()

    def _write_assets(self) -> None:
        drawn, config, book = self._drawn, self.config, self.reading.book
        theming.follow_pages(self._env, drawn)
        made_from = (
            book,
            set(drawn.sources),
            self.reading.declared.digests,
            drawn.has_emblems,
            config.site_description,
        )
        if self._assets_made_from != made_from:
            written = theming.write_assets(
                book, drawn, self._files, config, self._env, pdfs=self.pdfs, preview_zips=self._preview_zips
            )
            for name in self._assets.difference(written):  # the script names every page
                (self.site_dir / name).unlink()
            self._assets, self._assets_made_from = set(written), made_from

    def _add_files(self) -> None:
        """The icon, and each file that a page uses."""
        folder = self.reading.folder
        used = {name for path in folder.pages for name in folder.drawn(path).files}
        paths = {mkdocs_parts.ICON: mkdocs_parts.THEME / mkdocs_parts.ICON}
        paths |= {folder.address_of(name): folder.root / name for name in sorted(used)}
        self.writers |= {name: partial(self._copy, path, name) for name, path in paths.items()}

    def _copy(self, path: Path, name: str) -> None:
        (self.site_dir / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, self.site_dir / name)

    def _write_page(self, entry: Entry) -> None:
        page = self._pages[entry.address]
        page.previous_page, page.next_page = (
            self._pages[each.address] if each else None for each in self._neighbours(entry)
        )
        self._write_in_theme(page, entry)

    def _neighbours(self, entry: Entry) -> tuple[Entry | None, Entry | None]:
        if entry not in self._in_order:
            return None, None
        place = self._in_order.index(entry)
        return self._in_order[place - 1] if place else None, next(
            iter(self._in_order[place + 1 : place + 2]), None
        )

    def _write_game_page(self, added: GamePage) -> None:
        self._write_in_theme(self._pages[added.address], Entry(added.address, added.title))

    def _write_added(self, added: game.AddedPage) -> None:
        entry = Entry(added.address, added.title, front_matter={"dice": False, "search_exclude": True})
        page = mkdocs_parts.page_for(entry, "", None, self.config)
        reading = self.reading
        html = game.added_html(reading.book, reading.declared, reading.folder, reading.titles, added)
        page.content = self._drawn.drawn(page, html)
        self._write_in_theme(page, entry)

    def _write_in_theme(self, page: Page, entry: Entry) -> None:
        lines = listing.menu_lines(self.reading.menu, entry, self.reading.outlines, self.reading.title)
        added: list[GamePage | game.AddedPage] = [it for it in self.reading.game_pages if not it.is_sheet]
        for each in sorted([*added, *self._added], key=lambda each: each.for_workshop):
            is_here = each.address == entry.address
            kind = "added" + " workshop" * (each.for_workshop and not is_here)
            lines.append(listing.Line(each.title, quote(each.address), kind, is_here))
        page.meta["hide"] = ["toc"] * (entry is self.reading.menu.only_page or bool(page.meta.get("wide")))
        self._render(
            "main.html", page.file.dest_uri, page, [], menu_lines=lines, dice=self._drawn.mark_tables(page)
        )

    def _write_template(self, name: str) -> None:
        self._render(name, name, None, [page.file for page in self._pages.values()])

    def _render(self, template: str, name: str, page: Page | None, files: list[File], **more: object) -> None:
        nav = Navigation([front := self._pages[""]], [front])
        text = self._env.get_template(template).render(get_context(nav, files, self.config, page), **more)
        if name.endswith(".html"):
            text = self._drawn.finished(page, text, [responses.RELOADER] * bool(self._preview_zips))
        write_tree(self.site_dir, {name: without_dice_comments(text).encode(errors="replace")})

    def _write_search_index(self) -> None:
        settings = Settings()
        settings.validate()
        indexer = assets.bundled(self.reading.book)["search_indexing.js"]
        write_tree(
            self.site_dir, {index.ADDRESS: index.made_from(self._drawn.findable(settings).source, indexer)}
        )

    def built(self) -> BuiltSite:
        reading = self.reading
        return BuiltSite(
            reading.book,
            self.site_dir,
            reading.title,
            self.config.site_url or None,
            pages={quote(each.address): each.title for each in self._in_order}
            | {each.address: each.title for each in reading.game_pages if each.is_sheet},
            sources={
                quote(each.address): Source(each.path, reading.folder.text(each.path) if each.path else "")
                for each in reading.menu.entries
            },
            language=self.config.theme["language"],
            copyright=self.config.copyright or "",
            source=reading.source.given,
            depths={quote(each.address): max(0, len(list(each.way_up())) - 2) for each in self._in_order},
        )

    def problems(self) -> set[FileProblem]:
        return {*self.reading.problems(), *(FileProblem(*each) for each in self._drawn.problems())}

    def from_other_sites(self) -> Iterator[str]:
        return self._drawn.from_other_sites()
