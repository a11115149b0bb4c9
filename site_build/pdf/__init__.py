"""One PDF for each game, made from the built site's own pages."""

from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from site_build.errors import BuildError

if TYPE_CHECKING:
    from macros.kit import Book, Game
    from site_build.books import BuiltSite

FOLDER = "pdf"
PAPERS = {"a4": "A4", "letter": "Letter"}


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
    _let_lines_overrun()
    return weasyprint


@cache
def _let_lines_overrun() -> None:
    """By half a pixel. Otherwise WeasyPrint ends such a line at the last bold or italic word before it."""
    from weasyprint.layout import inline

    spare = inline.trailing_whitespace_size
    inline.trailing_whitespace_size = lambda context, box: spare(context, box) + 0.5


def write(site: "BuiltSite", game: "Game", paper: str, target: Path) -> None:
    weasyprint = typesetter()
    from weasyprint.text.fonts import FontConfiguration

    from site_build.pdf.binding import Binding
    from site_build.pdf.fitting import fitted

    binding, fonts = Binding(site, game, chapters_of(site, game)), FontConfiguration()
    book = fitted(binding, PAPERS[paper], lambda html: weasyprint.HTML(string=html).render(fonts))
    book.write_pdf(target)
