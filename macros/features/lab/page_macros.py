"""Links from the book's text to the lab."""

from collections.abc import Callable
from typing import Any

from macros.features.lab.simulation import comparisons_in
from macros.kit.for_features import address_of, root_from
from macros.kit.pages import Page, set_up
from rules_py.core import DEFAULT_RULES, Rules


def lab_link(page: Page, rules: Rules = DEFAULT_RULES, **inputs: Any) -> str:
    """Opens the lab on these inputs, with `rules` for B whatever the reader's own may be."""
    home, id = page.book.home("lab")
    address = root_from(page.url) + address_of(set_up(page.book, "lab", id, home, inputs, rules), "book")
    return f'<a class="try on-screen" href="{address}">Open this in the lab</a>'


def lab_address(page: Page, name: str, old: object, new: object) -> str:
    """Opens the lab on two settings of one house rule. There is none if nothing there would show it."""
    book = page.book
    if "lab" not in book.contents.homes:
        return ""
    for of, comparison in comparisons_in(book).items():
        if book.options[name] in book.options_of(comparison.follows):
            (home, id), (a, b) = book.home("lab"), (book.house_rules({name: each}) for each in (old, new))
            return root_from(page.url) + address_of(
                set_up(book, "lab", id, home, {"of": of, "a_rules": a}, b), "book"
            )
    return ""


MACROS: dict[str, Callable[..., Any]] = {"lab_link": lab_link}
