"""Many people's notes, gathered by rule, and their answers, gathered by question."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property
from itertools import starmap
from typing import NamedTuple, TypeVar

from macros.features.invitations.responses import Response
from macros.features.invitations.tally import Round, rounds_of
from macros.features.invitations.wording import settings_as_typed, settings_in_words
from macros.features.notes.changes_since import figures_changed, text_has_changed
from macros.features.notes.feedback import Feedback
from macros.features.notes.note import KINDS, REMOVED, Mark, Note
from macros.features.notes.wording import how_many
from macros.kit import Book, say
from macros.kit.for_features import UNRELEASED, links_in
from rules_py.core import RuleError, with_commas

Signed = TypeVar("Signed", Note, Response)
Groups = dict[str, list[Note]]


class Filter(NamedTuple):
    """Which notes to show. An empty part lets everything through, but for what was removed."""

    state: str = ""
    kind: str = ""
    person: str = ""
    edition: str = ""


_UNMARKED, _UNFILTERED = Mark(), Filter()


def distinct(items: Iterable[Signed]) -> dict[str, Signed]:
    """Notes or responses by their fingerprints. One that came twice has the name and id that it last had."""
    found: dict[str, Signed] = {}
    for item in items:
        first = found.setdefault(item.fingerprint, item)
        if first is not item:
            found[item.fingerprint] = first._replace(
                writer=item.writer or first.writer, tester=item.tester or first.tester
            )
    return found


def latest_marks(marks: Iterable[tuple[str, Mark]]) -> dict[str, Mark]:
    return dict(sorted(marks, key=lambda pair: (pair[1].at, pair)))


class Digest:
    """Gathered notes, answers and marks, each counted once. `texts` has today's digest of each rule."""

    def __init__(self, book: Book, feedback: Feedback, texts: Mapping[str, str]) -> None:
        self.book = book
        # Thousands of notes have the same few texts.
        self._text_has_changed = cache(lambda rule, digest: text_has_changed(book, rule, digest, texts))
        self.marks = latest_marks(feedback.marks)
        self.removed = {on for on, mark in self.marks.items() if mark.state == REMOVED}
        self.all_notes, self.all_responses = distinct(feedback.notes), distinct(feedback.responses)
        self.notes = [note for on, note in self.all_notes.items() if on not in self.removed]
        self.responses = [each for on, each in self.all_responses.items() if on not in self.removed]

    def mark(self, note: Note) -> Mark:
        return self.marks.get(note.fingerprint, _UNMARKED) if self.marks else _UNMARKED

    @cached_property
    def _signatures(self) -> dict[str, str]:
        """The name that each person last gave, which may be none."""
        written = {note.person: "" for note in self.all_notes.values()}
        written |= {response.tester: "" for response in self.all_responses.values()}
        written |= {note.person: note.writer for note in self.all_notes.values() if note.writer}
        by_age = sorted(self.all_responses.values(), key=lambda response: response.at)
        return written | {response.tester: response.writer for response in by_age if response.writer}

    @cached_property
    def names(self) -> dict[str, str]:
        """What to call each person. The second of two with one name is numbered."""
        names, uses, taken = {}, Counter[str](), set(self._signatures.values())
        for person, signature in sorted(self._signatures.items()):
            uses[name := signature or say("Unsigned", meaning="in place of a playtester’s name")] += 1
            while uses[name] > 1 and f"{name} ({uses[name]})" in taken:
                uses[name] += 1
            names[person] = name if uses[name] == 1 else f"{name} ({uses[name]})"
        return names

    @cached_property
    def _first_unsigned(self) -> str | None:
        return min((person for person, name in self._signatures.items() if not name), default=None)

    def writer(self, note: Note) -> str:
        """The name to show for a note's writer, which is empty for the first person who gave none."""
        return "" if note.person == self._first_unsigned else self.names[note.person]

    def rule_of(self, note: Note) -> str:
        """Today's id of a note's rule, whose heading may have been renamed, or nothing if it has gone."""
        if note.rule in self.book.rules:
            return note.rule
        return self.book.renamed.get(note.rule) or self.book.renamed.get(note.digest, "")

    @cached_property
    def rounds(self) -> list[Round]:
        return rounds_of(self.book, self.responses, self.names)

    @cached_property
    def _in_order(self) -> list[Note]:
        return sorted(
            self.all_notes.values(), key=lambda note: (KINDS.index(note.kind), note.id, note.text, note.link)
        )

    def groups(self, wanted: Filter = _UNFILTERED, also: Collection[str] = ()) -> Groups:
        """The notes that are wanted, by rule, in the book's order. Those in `also` may be in any state."""
        groups: Groups = {rule: [] for rule in self.book.rules}
        narrowed = [(part, chosen) for part, chosen in wanted._asdict().items() if chosen and part != "state"]
        for note in self._in_order:
            state = self.mark(note).state
            if state != REMOVED and (not wanted.state or note.fingerprint in also):
                state = wanted.state
            if state == wanted.state and not (
                narrowed and any(getattr(note, part) != chosen for part, chosen in narrowed)
            ):
                groups.setdefault(self.rule_of(note), []).append(note)
        return {rule: group for rule, group in groups.items() if group}

    def summary(self, group: list[Note]) -> str:
        states = Counter(self.mark(note).state for note in group)
        del states[_UNMARKED.state]
        kinds = Counter(note.kind for note in group)
        since = Counter(
            text=sum(map(self.is_outdated, group)),
            figure=sum(bool(self.figures_changed(note)) for note in group),
        )
        parts = [with_commas(starmap(how_many, counts.items())) for counts in (kinds, states) if counts]
        return say("; ", meaning="between the parts of a summary").join(
            [*parts, *starmap(how_many, (+since).items())]
        )

    def is_outdated(self, note: Note) -> bool:
        return not self._is_on_lost_heading(note) and self._text_has_changed(
            self.rule_of(note) or note.rule, note.digest
        )

    def _is_on_lost_heading(self, note: Note) -> bool:
        return bool(note.heading) and not self.rule_of(note)

    def figures_changed(self, note: Note) -> str:
        return figures_changed(self.book, note)

    def title(self, rule: str) -> str:
        return self.book.rules[rule].title if rule else say("Rules that are not in this edition")

    def circumstances(self, note: Note) -> str:
        said = []
        if self._is_on_lost_heading(note):
            said.append(say("On “{heading}”, which has been renamed or removed.", heading=note.heading))
        elif not self.rule_of(note):
            said.append(say("On {rule}.", rule=note.rule, meaning="what a note is about"))
        if note.edition == UNRELEASED:
            said.append(say("Written on a draft."))
        elif note.edition:
            said.append(say("Edition {name}.", name=note.edition))
        if self.book.options or note.house_rules:
            said.append(settings_in_words(self.book, note.house_rules))
        return " ".join(said).strip()

    def address(self, note: Note) -> str:
        """What its writer saw, or nothing if the book no longer has that, or it is on another site.

        A result's link holds their house rules, and a rule's gets them as a query.
        """
        if self._is_on_lost_heading(note) or not note.is_in_this_book:
            return ""
        link = self.book.address_of(self.rule_of(note)) if note.heading else note.link
        if links_in(link) or not self.book.options:
            return link
        settings: dict[str, object] = {}
        partly = ""
        for name, setting in note.house_rules.items():
            try:
                settings |= self.book.house_rules({name: setting}).changes
            except RuleError:  # this edition cannot be played so
                partly = "&partly"
        page, mark, rule = link.partition("#")
        return f"{page}?rules={settings_as_typed(settings).replace(' ', '+')}{partly}{mark}{rule}"

    def kept(self) -> Feedback:
        """The feedback to export. Of what was removed only the fingerprint goes, which keeps it out."""
        marks = [
            (on, mark._replace(reply="") if on in self.removed else mark) for on, mark in self.marks.items()
        ]
        return Feedback(self.notes, self.responses, marks)
