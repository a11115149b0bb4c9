"""One PDF for each game, made from the built site's own pages."""

from collections.abc import Container, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from site_build.errors import BuildError

if TYPE_CHECKING:
    from macros.kit import Book, Game
    from site_build.books import BuiltSite

FOLDER = "pdf"
PAPERS = {"a4": "A4", "letter": "Letter"}

_NEARLY_EMPTY = 0.25


def address_of(game: "Game", paper: str) -> str:
    return f"{FOLDER}/{game.look.cover.file_name or game.id}-{paper}.pdf"


def built_in(site_dir: Path) -> dict[str, Path]:
    """The PDFs that an earlier run left, by their addresses."""
    return {f"{FOLDER}/{path.name}": path for path in (site_dir / FOLDER).glob("*.pdf")}


def listed(book: "Book", addresses: Container[str]) -> Iterator[tuple["Game", str, str]]:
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
    own = [page for page in site.pages if book.game_of_page(page) is game and page not in left_out]
    return own + ["credits/"] * ("credits/" not in own and (site.folder / "credits/index.html").is_file())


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
    return weasyprint


def write(site: "BuiltSite", game: "Game", paper: str, target: Path) -> None:
    weasyprint = typesetter()
    from site_build.pdf.binding import bound

    html = bound(site, game, chapters_of(site, game), PAPERS[paper])
    document = weasyprint.HTML(string=html).render()
    if spilling := _spilling(document):
        tighter = ",".join(f"#{chapter}" for chapter in spilling) + "{font-size:9.3pt;line-height:1.22}"
        document = weasyprint.HTML(string=html).render(stylesheets=[weasyprint.CSS(string=tighter)])
    document.write_pdf(target)


def _spilling(document: Any) -> list[str]:
    """The chapters that run a few lines on to a last page, and would look better set a little tighter."""
    ends = (
        (page, name, place[1])
        for page in document.pages
        for name, place in page.anchors.items()
        if name.startswith("end-of-")
    )
    return [
        chapter
        for page, name, depth in ends
        if (chapter := name.removeprefix("end-of-")) not in page.anchors
        and depth < page.height * _NEARLY_EMPTY
    ]
