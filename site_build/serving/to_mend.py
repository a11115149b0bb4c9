"""Putting all that is wrong with the book at the top of each of its pages."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from site_build.project import HERE

# `theme/main.html` has these two, and what stands between them is replaced.
_START, _END = "<!--to mend-->", "<!--/to mend-->"
_BARE_PAGE = f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>To mend</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="max-width: 45rem; margin: 2rem auto; font: 1rem/1.4 sans-serif">{_START}{_END}</body></html>"""


def show(site_dir: Path, pages: Iterable[str], mistakes: Sequence[str]) -> None:
    """Put the mistakes on each page. A page that the build did not write is made, and holds only them."""
    templates = Environment(loader=FileSystemLoader(HERE / "theme"), autoescape=True)
    notice = templates.get_template("to_mend.html").render(mistakes=list(dict.fromkeys(mistakes)))
    for page in pages:
        path = site_dir / page
        html = path.read_text(encoding="utf-8") if path.is_file() else _BARE_PAGE
        if _START in html:
            path.parent.mkdir(parents=True, exist_ok=True)
            html = f"{html.partition(_START)[0]}{_START}{notice}{_END}{html.partition(_END)[2]}"
            path.write_text(html, encoding="utf-8")
