"""Links from the book's text to the lab."""

from collections.abc import Callable
from typing import Any

from macros.kit.for_features import address_of, root_from
from macros.kit.pages import Page, set_up
from rules_py.core import DEFAULT_RULES, Rules


def lab_link(page: Page, rules: Rules = DEFAULT_RULES, **inputs: Any) -> str:
    """Opens the lab on these inputs, with `rules` for B whatever the reader's own may be."""
    home, id = page.book.home("lab")
    address = root_from(page.url) + address_of(set_up(page.book, "lab", id, home, inputs, rules), "book")
    return f'<a class="try on-screen" href="{address}">Open this in the lab</a>'


MACROS: dict[str, Callable[..., Any]] = {"lab_link": lab_link}
