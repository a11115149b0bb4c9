"""What pages' macros are written with. It runs at build time, and never goes to the browser."""

from macros.kit.pages._all_macros import page_with_macros
from macros.kit.pages._examples import Caller, check_claims, example_box
from macros.kit.pages._page import Page
from macros.kit.pages._placeholders import fill_placeholders
from macros.kit.pages._rule_texts import digests_in, digests_of_book
from macros.kit.pages._widget_macros import draw_widget, set_up, try_link

__all__ = [
    "Caller",
    "Page",
    "check_claims",
    "digests_in",
    "digests_of_book",
    "draw_widget",
    "example_box",
    "fill_placeholders",
    "page_with_macros",
    "set_up",
    "try_link",
]
