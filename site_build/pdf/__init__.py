"""One PDF for each game, made from the built site's own pages."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from site_build.errors import BuildError

FOLDER = "pdf"
PAPERS = {"a4": "A4", "letter": "Letter"}
STEMS = {"faerie": "titanias-blades", "hogwarts": "hogwarts"}

_NEARLY_EMPTY = 0.25


def address_of(game: str, paper: str) -> str:
    return f"{FOLDER}/{STEMS[game]}-{paper}.pdf"


def built_in(site_dir: Path) -> dict[str, Path]:
    """The PDFs that an earlier run left, by their addresses."""
    addresses = (address_of(game, paper) for game in STEMS for paper in PAPERS)
    return {address: site_dir / address for address in addresses if (site_dir / address).is_file()}


def listed(addresses: list[str]) -> Iterator[tuple[str, str, str]]:
    """For the theme: each one's game, paper and address."""
    for game in STEMS:
        for paper, name in PAPERS.items():
            if address_of(game, paper) in addresses:
                yield game, name, address_of(game, paper)


def typesetter() -> Any:
    try:
        import bs4  # noqa: F401
        import weasyprint
    except ImportError as error:
        raise BuildError(
            "PDFs need the extra `pdf`. In the project's folder: pip install '.[pdf]'"
        ) from error
    except OSError as error:
        raise BuildError(
            "PDFs need Pango. Install it: `apt install libpangoft2-1.0-0 libharfbuzz-subset0`, `brew "
            "install pango`, "
            "or on Windows `pacman -S mingw-w64-x86_64-pango` in MSYS2."
        ) from error
    return weasyprint


def write(
    site_dir: Path,
    site_name: str,
    pages: list[str],
    game: str,
    paper: str,
    site_url: str | None,
    target: Path,
) -> None:
    """`pages` is every page's address, in the order of the site's navigation."""
    weasyprint = typesetter()
    from site_build.pdf.binding import bound

    chapters = [page for page in pages if re.fullmatch(f"{game}/(?!builder/).*", page)]
    if (site_dir / "credits" / "index.html").is_file():
        chapters.append("credits/")
    html = bound(site_dir, site_name, chapters, game, PAPERS[paper], site_url)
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
