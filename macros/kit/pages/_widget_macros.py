"""Drawing a widget's first frame in a page, and linking to one."""

import json
import re
import zlib
from collections.abc import Mapping

from markupsafe import escape

from macros.kit import Book, BookError, Visit, Widget, say, try_address
from macros.kit._addresses import as_text
from macros.kit._links import WIDGET_ID
from macros.kit._reader import picture_digest
from macros.kit._recipes import IN_SETUP
from macros.kit.pages._page import Page
from macros.kit.pages._placeholders import placeholder_for
from macros.kit.pages._quoting import Quoted, can_follow
from rules_py.core import Rules


def set_up(
    book: Book, name: str, id: str, url: str, inputs: Mapping[str, object], rules: Rules | None = None
) -> Widget:
    """A widget as a page's arguments set it up, under these house rules if any are given."""
    data = {key: json.dumps(value) for key, value in inputs.items() if key.startswith("page-")}
    setup = as_text(book, name, {key: value for key, value in inputs.items() if key not in data})
    made: Widget = book.widgets[name](Visit(book, name, id, url), setup | data)
    if rules:
        made.house_rules.hold(rules)
    made.review()
    if made.form.errors:
        raise BookError(f"The widget {id!r} cannot be set up so: {' '.join(made.form.errors.values())}")
    return made


def draw_widget(page: Page, name: str, id: str = "", /, **inputs: object) -> str:
    """The widget of that name as a page shows it, with these inputs."""
    id = str(inputs.pop("id", id)) or name
    if not re.fullmatch(WIDGET_ID, id):
        raise BookError(f"A widget's id is up to 16 small letters, digits and hyphens, which {id!r} is not.")
    if (seed := page.book.inputs[name].get("seed")) and not seed.default:
        inputs.setdefault("seed", zlib.crc32(id.encode()))
    quoted = {input: value for input, value in inputs.items() if isinstance(value, Quoted)}
    if recipes := {input: value.recipe for input, value in quoted.items() if can_follow(page, value)}:
        inputs[IN_SETUP] = recipes
    first = set_up(page.book, name, id, page.url, inputs)
    html = first.html()
    return page.html(
        "kit/pages/widget.html", w=first, html=html, drawn=picture_digest(html), setup=json.dumps(first.setup)
    )


def python_link(page: Page, program: str) -> str:
    """For beneath a worked example's picture. It is nothing in a book that has no workbench."""
    if "workbench" not in page.book.contents.homes:
        return ""
    link = try_link(page, "workbench", str(escape(say("Open as Python"))), code=program)
    return "\n\n" + placeholder_for(f'<p class="as-python workshop on-screen">{link}</p>')


def try_link(page: Page, widget: str, words: str, **inputs: object) -> str:
    """A link that sets a widget up, in the chapter where it is at home."""
    return f'<a class="try" href="{try_address(page.book, page.url, widget, **inputs)}">{words}</a>'
