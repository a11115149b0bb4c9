"""Links from the book's text to the lab."""

from collections.abc import Callable
from typing import Any

from markupsafe import escape

from macros.features.lab.relevance import case_showing
from macros.kit.for_features import root_from
from macros.kit.pages import Page, set_up
from rules_py.core import DEFAULT_RULES, Rules, say


def lab_link(page: Page, rules: Rules = DEFAULT_RULES, **inputs: Any) -> str:
    """Opens the lab on these inputs, with `rules` for B whatever the reader's own may be."""
    home, id = page.book.home("lab")
    address = root_from(page.url) + set_up(page.book, "lab", id, home, inputs, rules).link_address("book")
    return f'<a class="try on-screen" href="{address}">{escape(say("Open this in the lab"))}</a>'


def lab_address(page: Page, name: str, old: object, new: object) -> str:
    """Opens the lab on two settings of one house rule. There is none if nothing there would show it."""
    book = page.book
    if "lab" not in book.contents.homes or not (case := case_showing(book, name, old, new)):
        return ""
    home, id = book.home("lab")
    a, b = (book.house_rules({**case.rules, name: setting}) for setting in (old, new))
    lab = set_up(book, "lab", id, home, {"of": case.of, "a_rules": a, **case.inputs}, b)
    return root_from(page.url) + lab.link_address("book")


MACROS: dict[str, Callable[..., Any]] = {"lab_link": lab_link}
