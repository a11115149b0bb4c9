"""What the book's figures and rules were in its earlier editions."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rules_py.core import say

DRAFT = "d"  # one letter, since it is in every link
UNRELEASED = "draft"  # the edition of a book that has no number for it, as a folder before its first release

Choices = Mapping[str, Any]


class Edition(NamedTuple):
    """A released edition. `figures` has only those that differ from today's, house rules' defaults included.

    `digests` is of each rule's text, and `reworded` the rules whose change in it was of wording only.
    """

    name: str
    figures: Choices
    digests: Mapping[str, str]
    reworded: Sequence[str]


class Stamp(NamedTuple):
    """Says under which figures something was made: those of a released edition, and then `figures`.

    `edition` ends in `d`, for draft, if that one was yet to be released, and then the one before it is meant.
    """

    edition: str
    figures: Choices

    @property
    def name(self) -> str:
        """As a reader sees it."""
        if self.edition == UNRELEASED:
            return say("draft", meaning="an edition that is not released")
        number = self.edition.removesuffix(DRAFT)[:20]
        return say("{edition} (draft)", edition=number) if self.edition.endswith(DRAFT) else number

    def only(self, names: Iterable[str]) -> "Stamp":
        return self._replace(figures={name: self.figures[name] for name in names if name in self.figures})


def numbers_of(edition: str) -> list[int]:
    """For putting editions in order. 1.2 is 1.2.0."""
    parts = [
        int(part) for part in edition.removesuffix(DRAFT).split(".") if part.isdecimal() and len(part) < 10
    ]
    return parts + [0] * (3 - len(parts))


class Editions:
    """`unreleased` has today's figures that the last release lacks, or has otherwise.

    `reworded` is the rules whose change since then is of wording only.
    """

    def __init__(
        self,
        today: str,
        released: Sequence[Any] = (),
        unreleased: Mapping[str, Any] = {},
        reworded: Sequence[str] = (),
    ) -> None:
        self.released, self.reworded = [Edition(*each) for each in released], reworded
        is_draft = self.released and numbers_of(self.released[-1].name) < numbers_of(today)
        self.today = Stamp(today + DRAFT if is_draft else today, unreleased)

    @property
    def first(self) -> Stamp:
        """For what was saved before anything said when."""
        return Stamp(self.released[0].name, {}) if self.released else self.today

    def released_by(self, edition: str) -> Edition | None:
        """The release that a stamp counts from. An edition that this book has yet to see has none."""
        wanted, is_draft = numbers_of(edition), edition.endswith(DRAFT)
        before = [each for each in self.released if numbers_of(each.name) < wanted]
        same = [each for each in self.released if numbers_of(each.name) == wanted and not is_draft]
        today = numbers_of(self.today.edition)
        if wanted > today or (wanted == today and not same and not is_draft):
            return None
        return next(reversed(before + same), None)

    def figures_under(self, stamp: Stamp) -> Choices:
        """Any that are left out were as they are today."""
        if stamp == self.today:
            return {}
        release = self.released_by(stamp.edition)
        return {**(release.figures if release else {}), **stamp.figures}

    def wordings_of(self, rule: str, digest: str) -> list[str]:
        """Today's digest of a rule's text, and those of its earlier texts that say the same."""
        same, is_reworded = [digest], rule in self.reworded
        for edition in reversed(self.released):
            then = edition.digests.get(rule)
            if not then or not (is_reworded or then == same[-1]):
                break
            same.append(then)
            is_reworded = rule in edition.reworded
        return list(dict.fromkeys(same))
