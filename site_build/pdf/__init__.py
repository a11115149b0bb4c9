"""One PDF for each game, made from the built site's own pages."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from site_build import looks, node
from site_build.errors import BuildError
from site_build.project import HERE

if TYPE_CHECKING:
    from macros.kit import Book, Game
    from site_build.books import BuiltSite

FOLDER = "pdf"
PAPERS = {"a4": "A4", "letter": "Letter"}


def address_of(game: "Game", paper: str) -> str:
    return f"{FOLDER}/{game.look.cover.file_name or game.id}-{paper}.pdf"


def addresses_in(site_dir: Path) -> set[str]:
    return {f"{FOLDER}/{path.name}" for paper in PAPERS for path in site_dir.glob(f"{FOLDER}/*-{paper}.pdf")}


def pdfs_among(book: "Book", addresses: Container[str]) -> Iterator[tuple["Game", str, str]]:
    """The game, paper and address of each that is one of this book's."""
    for game in book.games.values():
        for paper, name in PAPERS.items():
            if address_of(game, paper) in addresses:
                yield game, name, address_of(game, paper)


def chapters_of(site: "BuiltSite", game: "Game") -> list[str]:
    """The game's pages and the credits, less any page that only holds a tool."""
    book = site.book
    tools = [name for name in (game.builder, *book.contents.shared_widgets) if name in book.contents.homes]
    left_out = {book.home(name)[0] for name in tools} - {rule.page for rule in game.rules.values()}
    if site.source:  # a folder lists none of the pages that are added for tools
        left_out = set()
    own = [page for page in site.pages if book.game_of_page(page) is game and page not in left_out]
    return own + ["credits/"] * ("credits/" not in own and (site.folder / "credits/index.html").is_file())


def pages_left_out(site: "BuiltSite") -> Iterator[str]:
    """A line for each reason that some pages are in no game's PDF."""
    bound = {page for game in site.book.games.values() for page in chapters_of(site, game)}
    files = defaultdict(list)
    for page, source in site.sources.items():
        if page in bound:
            continue
        if page not in site.pages:
            files["that are not in the menu" if site.source else "that are not in `nav`"].append(source.file)
        elif site.book.game_of_page(page):
            files["that hold a tool and no rule"].append(source.file)
        else:
            files["that are in no game's folder"].append(source.file)
    for file in site.other_files:
        files["that are not Markdown"].append(file)
    for why, names in files.items():
        yield f"The PDF leaves out the pages {why}: {', '.join(names)}."


def typesetter() -> Any:
    try:
        import bs4  # noqa: F401
        import weasyprint
    except ImportError as error:
        raise BuildError(
            "PDFs need the extra `pdf`. In a book of your own: pip install -r requirements.txt. "
            "In the kit's folder: pip install '.[pdf]'"
        ) from error
    except OSError as error:
        raise BuildError(
            "PDFs need Pango. Install it: `apt install libpangoft2-1.0-0 libharfbuzz-subset0`, `brew "
            "install pango`, "
            "or on Windows `pacman -S mingw-w64-x86_64-pango` in MSYS2."
        ) from error
    _let_lines_overrun()
    return weasyprint


@cache
def _let_lines_overrun() -> None:
    """By half a pixel. Otherwise WeasyPrint ends such a line at the last bold or italic word before it."""
    from weasyprint.layout import inline

    spare = inline.trailing_whitespace_size
    inline.trailing_whitespace_size = lambda context, box: spare(context, box) + 0.5


def write(site: "BuiltSite", game: "Game", paper: str, target: Path) -> list[str]:
    """Returns a line for each thing in the game's chapters that is left out."""
    typesetter()
    from site_build.pdf.binding import Binding
    from site_build.pdf.fitting import fitted
    from site_build.pdf.typesetting import Typesetter

    binding = Binding(site, game, chapters_of(site, game))
    own = [*binding.faces.values(), HERE, looks.path_in(game, ""), looks.ornament_path(game), node.packages()]
    with Typesetter(binding.media.files, site.folder, own) as press:
        # A folder may have a thousand pages, and trials set each of them ten times over.
        press.write(fitted(binding, PAPERS[paper], press.render, with_trials=not site.source), target)
    return [*binding.omissions, *press.omissions()]
