"""What the school book's pages call and quote. This runs at build time, and never goes to the browser."""

from macros.hogwarts.pages.examples import MACROS
from macros.hogwarts.pages.figures import FIGURES

__all__ = ["FIGURES", "MACROS"]
