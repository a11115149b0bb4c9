"""A widget's heading: the reader's own name for it, or else the book's for as long as that is true."""

from macros.kit._part import Part
from macros.kit._remembered import Remembered


class Heading(Part):
    titled_subject = Remembered[str | None](None)  # what the widget was about when it was given its title

    def note_subject(self) -> None:
        if self.titled_subject is None:
            self.titled_subject = self.widget.subject()

    @property
    def title(self) -> str:
        """Nothing, once the widget has been turned to something else."""
        widget = self.widget
        return widget.called or (widget.title if self.titled_subject == widget.subject() else "")

    def before(self, words: str) -> str:
        """A result's words, after the title if there is one."""
        return f"{self.title}, {words}" if self.title else words[:1].upper() + words[1:]

    def for_link(self) -> str:
        """The receiver's page has the page's own title already."""
        return "" if self.title == self.widget.setup.get("title") else self.title
