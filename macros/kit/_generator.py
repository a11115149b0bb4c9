"""A widget that makes something up for the game master to run."""

from contextlib import suppress
from typing import ClassVar

from macros.kit._sharing import address_of, values_in
from macros.kit._widget import Widget
from rules_py.core import RuleError


class Generator(Widget):
    """What the reader last made is there again on another day, since it is prepared before it is played."""

    in_pdf = True
    may_be_named = True
    shows_stored: ClassVar[str]

    _before: object = None

    @property
    def _key(self) -> str:
        return self.shows_stored + self.visit.id

    def keep_for_undo(self, said: str) -> None:
        self.undo.keep("undo", said, state=True, quietly=True)

    def changed(self, name: str) -> None:
        self.undo.forget("undo-undo")

    def resume(self) -> None:
        book = self.visit.book
        with suppress(RuleError):
            link = book.links.read(self.visit.storage.get(self._key) or "")
            for name, value in values_in(book, link).items() if link.widget == self.visit.widget else ():
                self.form.set("called" if name == "title" else name, value)

    def review(self) -> None:
        """It runs before an event and after. Only a change is saved, or two tabs would never settle."""
        super().review()
        form, now = self.form, (dict(self.form.values), self.form.being_typed)
        if self._before not in (None, now) and not (form.errors or form.being_typed):
            self.visit.storage.put(self._key, address_of(self))
        self._before = now
