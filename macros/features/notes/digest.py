"""Many people's notes, gathered by rule."""

from collections import Counter
from collections.abc import Iterable, Mapping

from macros.features.notes.note_files import KINDS, Note
from macros.kit import Book, counted
from macros.kit.for_features import markdown_text, spreadsheet


class Digest:
    """`texts` has the digest of each rule's text as it now stands."""

    def __init__(self, book: Book, notes: Iterable[Note], texts: Mapping[str, str]) -> None:
        self.book, self.texts = book, texts
        self.notes: dict[tuple[str, ...], Note] = {}
        for note in notes:
            if not self.notes.setdefault(note.identity, note).writer:  # it may have been signed since
                self.notes[note.identity] = note
        groups: dict[str, list[Note]] = {rule: [] for rule in self.book.rules}
        for note in sorted(self.notes.values(), key=lambda note: (KINDS.index(note.kind), note.identity)):
            groups.setdefault(note.rule if note.rule in self.book.rules else "", []).append(note)
        self.groups = {rule: group for rule, group in groups.items() if group}
        self.summaries = {rule: self._summary(group) for rule, group in self.groups.items()}

    def _summary(self, group: list[Note]) -> str:
        kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(note.kind for note in group).items())
        outdated = sum(map(self.is_outdated, group))
        return kinds + (f"; {outdated} from before the text changed" if outdated else "")

    def is_outdated(self, note: Note) -> bool:
        return bool(note.digest) and note.digest != self.texts.get(note.rule)

    def title(self, rule: str) -> str:
        return self.book.rules[rule].title if rule else "Rules that are not in this edition"

    def circumstances(self, note: Note) -> str:
        said = [] if note.rule in self.book.rules else [f"On {note.rule}."]
        said += [f"Edition {note.edition}."] if note.edition else []
        for name, value in note.house_rules.items():
            option = self.book.options.get(name)
            said.append(f"{option.label}: {option.words(value)}." if option else f"{name}: {value}.")
        return " ".join(said)

    def markdown(self, site: str) -> str:
        """`site` is the address of the book's front page."""
        lines = [
            "# Playtest notes",
            "",
            f"{counted(len(self.notes), 'note')} on {counted(len(self.groups), 'rule')}.",
        ]
        for rule, group in self.groups.items():
            lines += [
                "",
                f"## {self.title(rule)}" + (f" (`{rule}`)" if rule else ""),
                "",
                f"{self.summaries[rule]}.",
                "",
            ]
            for note in group:
                signed = f", from {markdown_text(note.writer)}" if note.writer else ""
                about = [markdown_text(self.circumstances(note))]
                about += ["**The rule’s text has changed since.**"] if self.is_outdated(note) else []
                about += [f"[What they saw](<{site}{note.link}>)"] if note.is_in_this_book else []
                lines.append(
                    f"- **{note.kind.title()}**{signed}: {markdown_text(note.text)}<br>{' '.join(about)}"
                )
        return "\n".join(lines) + "\n"

    def csv(self, site: str) -> str:
        return spreadsheet(
            ["rule", "kind", "writer", "text", "edition", "house_rules", "text_changed", "link"],
            (
                [
                    *(note.rule, note.kind, note.writer, note.text, note.edition),
                    " ".join(f"{name}={value}" for name, value in note.house_rules.items()),
                    "yes" if self.is_outdated(note) else "no",
                    site + note.link if note.is_in_this_book else "",
                ]
                for group in self.groups.values()
                for note in group
            ),
        )
