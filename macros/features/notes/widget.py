"""Send your own notes and answers, and gather other people's."""

from functools import lru_cache
from typing import Any

from macros.features.invitations.taking_part import WRITER
from macros.features.invitations.tally import answers_csv
from macros.features.notes import exports, notebook
from macros.features.notes.digest import Digest, Filter, Groups
from macros.features.notes.feedback import LARGEST_FILE, Feedback, feedback_sent
from macros.features.notes.gathering import CLEARED, Gathering
from macros.features.notes.marking import Marking
from macros.features.notes.note import Note
from macros.features.notes.own_answers import OwnAnswers
from macros.kit import Remembered, Text, Widget, counted, say
from macros.kit.for_features import Download
from rules_py.core import json_files

_A_PAGE = 20


@lru_cache(maxsize=1)  # most presses change none of it, and there may be ten thousand notes
def _listing(digest: Digest, wanted: Filter, also: tuple[str, ...]) -> tuple[Groups, dict[str, str]]:
    groups = digest.groups(wanted, set(also))
    return groups, {rule: digest.summary(group) for rule, group in groups.items()}


class Notes(Widget):
    heading = "Playtest notes"
    template = "notes/notes.html"
    shows_stored = notebook.OWN

    sent = Text("The notes in a link", longest=json_files.MEGABYTE)
    writer = Text("Sign them as", shared=False)
    pasted = Text("Or paste their links", longest=json_files.MEGABYTE, shared=False)

    open_rule = Remembered[str | None](None, was="opened")
    first_shown = Remembered(0, was="start")
    own_shown = Remembered(_A_PAGE)

    def add_parts(self) -> None:
        self.gathering, self.marking, self.own_answers = Gathering(self), Marking(self), OwnAnswers(self)

    def previews(self) -> bool:
        return bool(self.sent)

    def validate(self) -> None:
        with self.form.errors_beside("sent"):
            self.in_link()

    def advance(self) -> None:
        if "writer" not in self.form.errors:
            self.writer = self.visit.storage.get(WRITER) or ""

    def in_link(self) -> Feedback:
        return feedback_sent(self.sent) if self.sent else Feedback()

    def outcome(self) -> str:
        return "notes"

    def in_words(self) -> str:
        notes, responses, _ = self.to_send()
        said = [f"Answers to “{response.title}”" for response in responses]
        said += [counted(len(notes), "playtest note")] if notes or not said else []
        return " and ".join(said) + (f" from {self.writer}" if self.writer else "")

    # The reader's own.

    def changed(self, name: str) -> None:
        if name == "writer":
            self.visit.storage.put(WRITER, self.writer or None)
        elif name.startswith("only-"):
            self.first_shown = 0

    def mine(self) -> dict[str, Note]:
        return notebook.own_notes(self.visit.storage)

    def to_send(self) -> Feedback:
        return Feedback(list(self.mine().values()), self.own_answers.responses())

    def values_for_link(self) -> dict[str, Any]:
        return {"sent": self.to_send().compact()}

    def on_export(self, _: str) -> None:
        file = json_files.written(self.to_send().file())
        self.visit.effects.download = Download("notes.json", file)

    def on_delete(self, key: str) -> None:
        if key in self.mine():
            self.visit.name_step(say("Deleted a note."), button="undelete")
            self.visit.storage.put(key, None)

    def on_more(self, _: str) -> None:
        self.own_shown += 5 * _A_PAGE

    # Other people's.

    def on_gather(self, _: str) -> None:
        self.gathering.gather(self.in_link(), [])
        self.sent = ""

    def digest(self) -> Digest:
        visit = self.visit
        return Digest(visit.book, self.in_link(), visit.rule_texts) if self.sent else notebook.gathered(visit)

    def on_unfold(self, rule: str) -> None:
        self.open_rule, self.first_shown = None if rule == self.open_rule else rule, 0

    def on_leaf(self, first: str) -> None:
        self.first_shown = int(first)

    def _wanted(self, digest: Digest) -> Filter:
        return Filter() if self.sent else self.marking.wanted(digest)

    def on_save(self, kind: str) -> None:
        """Markdown and CSV follow the filter, so that one playtester can be sent their own replies."""
        digest, site = self.digest(), self.visit.site
        groups = digest.groups(wanted := self._wanted(digest))
        if kind == "markdown":
            text = (
                exports.notes_markdown(digest, groups, site)
                if any(wanted)
                else exports.whole_markdown(digest, site)
            )
            file = Download("playtest-notes.md", text, "text/markdown")
        elif kind == "csv":
            file = Download("playtest-notes.csv", exports.notes_csv(digest, groups, site), "text/csv")
        elif kind == "answers":
            file = Download("playtest-answers.csv", answers_csv(digest.rounds), "text/csv")
        else:
            file = Download("playtest-notes.json", digest.kept().compact())
        self.visit.effects.download = file

    def view(self) -> dict[str, Any]:
        digest = self.digest()
        groups, summaries = _listing(digest, self._wanted(digest), self.marking.just_marked)
        return {
            "mine": list(reversed(self.mine().items())),
            "digest": digest,
            "groups": groups,
            "summaries": summaries,
            "shown": sum(map(len, groups.values())),
            "a_page": _A_PAGE,
            "cleared": bool(self.visit.storage.under(CLEARED)),
            "unread": notebook.unread(self.visit.storage),
            "largest": LARGEST_FILE,
            **self.marking.view(digest),
            **self.own_answers.view(),
        }
