"""The pieces from which a widget is put together."""

from typing import TYPE_CHECKING, Self

from macros.kit._form import LiveField

if TYPE_CHECKING:
    from macros.kit._widget import Widget


class Part:
    """It joins the widget that it is made with, and may have `on_x` methods and `Remembered` attributes."""

    def __init__(self, widget: "Widget") -> None:
        self.widget, self.visit, self.form = widget, widget.visit, widget.form
        widget.parts.append(self)

    def live_field(self, name: str) -> LiveField | None:
        """The field of that name, if it is this part's."""
        return None

    def take_over_from(self, before: Self) -> None:
        """Keep any work that is worth keeping, when a link replaces the widget. A reload opens it again."""
