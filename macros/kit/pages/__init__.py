"""What pages' macros are written with. It runs at build time, and never goes to the browser."""

from macros.kit.pages._examples import Caller, check_claims, example_box
from macros.kit.pages._page import Page
from macros.kit.pages._quoting import following
from macros.kit.pages._slow_figures import slow_figure
from macros.kit.pages._widget_macros import draw_widget, python_link, set_up, try_link

__all__ = [
    "Caller",
    "Page",
    "check_claims",
    "draw_widget",
    "example_box",
    "following",
    "python_link",
    "set_up",
    "slow_figure",
    "try_link",
]
