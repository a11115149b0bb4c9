"""One macro for each widget, which draws its first frame."""

import json
import re
import zlib
from collections.abc import Callable
from functools import partial

from macros._book.page import BookError, Page
from macros._book.stash import stash
from macros._links import WIDGET_ID, digest
from macros._render import render
from macros._widgets import NAMES, rule_set, widget_class
from macros._widgets.visit import Visit


def widget(page: Page, id: str = "", *, widget: str, **inputs: object) -> str:
    id = id or widget
    if not re.fullmatch(WIDGET_ID, id):
        raise BookError(f"A widget's id is up to 16 small letters, digits and hyphens, which {id!r} is not.")
    kind = widget_class(widget)
    if "seed" in kind.inputs and not kind.inputs["seed"].default:
        inputs.setdefault("seed", zlib.crc32(id.encode()))
    first = kind(Visit(id, page.url), kind.setup_from(inputs))
    first.check()
    if first.errors:
        raise BookError(f"The widget {id!r} cannot be set up so: {' '.join(first.errors.values())}")
    html = first.html()
    return stash(
        render("book/widget.html", w=first, html=html, drawn=digest(html, 6), setup=json.dumps(first.setup))
    )


def margin(url: str) -> str:
    """It is the theme that puts this on a page. It is empty until there is something to show."""
    return render("book/margin.html", page=url, key=rule_set.KEY)


MACROS: dict[str, Callable[..., str]] = {
    name.replace("-", "_"): partial(widget, widget=name) for name in NAMES if name != "margin"
}
