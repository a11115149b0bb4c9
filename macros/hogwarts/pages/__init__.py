"""What the school book's pages call and quote. This runs at build time, and never goes to the browser."""

from macros.hogwarts.pages import examples, residents
from macros.hogwarts.pages.figures import FIGURES

MACROS = examples.MACROS | residents.MACROS

__all__ = ["FIGURES", "MACROS"]
