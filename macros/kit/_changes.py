"""What has changed in the book since a link, a note or a character was made."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from macros.kit._book import Book
from macros.kit._editions import Choices, Stamp
from macros.kit._links import Link
from rules_py.core import Option, RuleError, Rules, say

FIGURES = "link-figures"


class ChangedFigure(NamedTuple):
    option: Option[Any]
    was: Any

    def __str__(self) -> str:
        return say(
            "{label}: was {was}, and is now {now}.",
            label=self.option.label,
            was=self.option.words(self.was),
            now=self.option,
        )


def choices_in(text: str) -> dict[str, str]:
    return dict(pair.partition("=")[::2] for pair in text.split())


def choices_as_text(choices: Choices) -> str:
    return " ".join(f"{name}={choice}" for name, choice in choices.items())


def stamp_of(link: Link) -> Stamp:
    return Stamp(link.edition, choices_in(link.inputs.get(FIGURES, "")))


def changed_figures(
    book: Book, stamp: Stamp, among: Iterable[Option[Any]], chosen: Mapping[str, Any] = {}
) -> list[ChangedFigure]:
    """Those that are no longer what they were, but for any that house rules had `chosen`."""
    then, found = book.editions.figures_under(stamp), []
    for option in among if then else ():
        with suppress(RuleError):  # today's book cannot be played so
            if option.name in then and option.name not in chosen:
                found.append(ChangedFigure(option, option.read(then[option.name])))
    return [figure for figure in found if figure.was != figure.option.default]


def rules_under(book: Book, stamp: Stamp, chosen: Choices, among: Iterable[Option[Any]]) -> Rules:
    """House rules that were chosen in another edition, on top of its figures."""
    old = {figure.option.name: figure.was for figure in changed_figures(book, stamp, among)}
    return book.house_rules({**old, **chosen})


def options_in(book: Book, stamp: Stamp) -> list[Option[Any]]:
    """Every house rule that may have had another default."""
    return [book.options[name] for name in book.editions.figures_under(stamp) if name in book.options]


def options_of_widget(book: Book, widget: str) -> list[Option[Any]]:
    """The house rules that every widget of that name follows."""
    kind = book.widgets.get(widget)
    return book.options_of(kind.follows or kind.about) if kind else []


def books_figures(options: Iterable[Option[Any]], rules: Rules) -> dict[str, str]:
    """The book's own setting of each that these house rules leave alone."""
    return {option.name: str(option.default) for option in options if option.name not in rules.changes}


def rules_in(book: Book, link: Link) -> Rules:
    """The rules under which a link's sender played, with the figures of their edition."""
    stamp = stamp_of(link)
    return rules_under(book, stamp, link.rules, options_in(book, stamp))


def rewritten_rules(book: Book, stamp: Stamp, among: Iterable[str], digests: Mapping[str, str]) -> list[str]:
    """Those whose text has changed, in more than its wording. `digests` is of today's texts."""
    if not (release := book.editions.released_by(stamp.edition)):
        return []
    return [
        rule
        for rule in among
        if release.digests.get(rule) not in book.editions.wordings_of(rule, digests.get(rule, ""))
    ]
