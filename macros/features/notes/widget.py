"""Send your own notes and answers, and gather other people's."""

from functools import lru_cache
from typing import Any

from macros.features.invitations.taking_part import TESTER, WRITER, ensure_tester_id
from macros.features.invitations.tally import answers_csv
from macros.features.notes import exports, notebook, people
from macros.features.notes.digest import Digest, Filter, Groups
from macros.features.notes.feedback import LARGEST_FILE, Feedback, feedback_sent
from macros.features.notes.gathering import Gathering
from macros.features.notes.marking import Marking
from macros.features.notes.note import KIND_LABELS, Note
from macros.features.notes.notebook import CLEARED, NOTES, SENT_WITH, sent_key
from macros.features.notes.own_answers import OwnAnswers
from macros.features.notes.wording import notes_on_rules, signed
from macros.kit import Phrase, Remembered, Switch, Text, Widget, say
from macros.kit.for_features import Download
from rules_py.core import ENGLISH, json_files, listed, speaking, spoken

_A_PAGE = 20


@lru_cache(maxsize=1)  # most presses change none of it, and there may be ten thousand notes
def _listing(digest: Digest, wanted: Filter, also: tuple[str, ...]) -> tuple[Groups, dict[str, str]]:
    groups = digest.groups(wanted, set(also))
    return groups, {rule: digest.summary(group) for rule, group in groups.items()}


class Notes(Widget):
    heading = Phrase("Playtest notes")
    template = "notes/notes.html"
    shows_stored = NOTES.place

    sent = Text(Phrase("The notes in a link"), longest=json_files.MEGABYTE)
    writer = Text(Phrase("Sign them as", meaning="notes, before a field for a name"), shared=False)
    pasted = Text(Phrase("Or paste their links"), longest=json_files.MEGABYTE, shared=False)
    resend = Switch(Phrase("Also send the notes that you sent before"), shared=False)

    is_naming = Remembered(False)  # a name has been typed, and is yet to be taken
    open_rule = Remembered[str | None](None, was="opened")
    first_shown = Remembered(0, was="start")
    own_shown = Remembered(_A_PAGE)

    def add_parts(self) -> None:
        self.gathering, self.marking, self.own_answers = Gathering(self), Marking(self), OwnAnswers(self)
        self.who = people.WhoIsHere(self)

    def previews(self) -> bool:
        return bool(self.sent)

    def validate(self) -> None:
        with self.form.errors_beside("sent"):
            self.in_link()

    def advance(self) -> None:
        self._take_name()
        if "writer" not in self.form.errors and not self.is_naming:
            self.writer = WRITER.at(self.visit) or ""

    def in_link(self) -> Feedback:
        return feedback_sent(self.sent) if self.sent else Feedback()

    def outcome(self) -> str:
        return "notes"

    def in_words(self) -> str:
        notes, responses, _ = self.to_send()
        said = [say("Answers to “{title}”", title=response.title) for response in responses[:1]]
        if notes or not responses:
            said.append(say("{count} playtest note", "{count} playtest notes", count=len(notes)))
        sent = listed(said, "and")
        return say("{notes} from {name}", notes=sent, name=self.writer) if self.writer else sent

    # The reader's own.

    def changed(self, name: str) -> None:
        if name == "writer":
            self.is_naming = True
        elif name.startswith("only-"):
            self.first_shown = 0

    def _take_name(self) -> None:
        """Only once it is whole, or each letter would be another person."""
        if self.is_naming and self.form.being_typed != "writer":
            self.is_naming = False
            people.rename(self.visit, self.writer)

    def mine(self) -> dict[str, Note]:
        return people.signed_notes(self.visit)

    def _sent_before(self) -> set[str]:
        """The keys of the notes that went with other answers than these."""
        these = (None, self.own_answers.round)
        return {key for key in NOTES.all(self.visit) if SENT_WITH.at(self.visit, sent_key(key)) not in these}

    def to_send(self) -> Feedback:
        left_out = () if self.resend else self._sent_before()
        notes = [note for key, note in self.mine().items() if key not in left_out]
        return Feedback(notes, self.own_answers.responses())

    def _prepare_to_send(self) -> None:
        self._take_name()
        if self.own_answers.responses():
            ensure_tester_id(self.visit)
        for key in notebook.unsent(self.visit):
            self.visit.name_step(say("Marked your notes as sent."), quietly=True)
            SENT_WITH.put(self.visit, sent_key(key), self.own_answers.round)

    def on_share(self, _: str) -> None:
        self._prepare_to_send()
        super().on_share(_)

    def values_for_link(self) -> dict[str, Any]:
        return {"sent": self.to_send().compact()}

    def on_export(self, _: str) -> None:
        self._prepare_to_send()
        file = json_files.written(self.to_send().file())
        self.visit.effects.download = Download(say("notes.json"), file)

    def on_delete(self, key: str) -> None:
        if key in self.mine():
            self.visit.name_step(say("Deleted a note."), button="undelete")
            NOTES.put(self.visit, key, None)
            SENT_WITH.put(self.visit, sent_key(key), None)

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
        # A CSV is for programs too, so it is the same in any language.
        with speaking(spoken() if kind == "markdown" else ENGLISH):
            self.visit.effects.download = self._export(kind)

    def _export(self, kind: str) -> Download:
        digest, site = self.digest(), self.visit.site
        groups = digest.groups(wanted := self._wanted(digest))
        if kind == "markdown":
            text = (
                exports.notes_markdown(digest, groups, site)
                if any(wanted)
                else exports.whole_markdown(digest, site)
            )
            return Download(say("playtest-notes.md"), text, "text/markdown")
        if kind == "csv":
            return Download(say("playtest-notes.csv"), exports.notes_csv(digest, groups, site), "text/csv")
        if kind == "answers":
            return Download(say("playtest-answers.csv"), answers_csv(digest.rounds), "text/csv")
        return Download(say("playtest-notes.json"), digest.kept().compact())

    def view(self) -> dict[str, Any]:
        digest = self.digest()
        groups, summaries = _listing(digest, self._wanted(digest), self.marking.just_marked)
        shown = sum(map(len, groups.values()))
        return {
            "mine": list(reversed(self.mine().items())),
            "me": TESTER.at(self.visit) or "",
            "sent_before": self._sent_before(),
            "digest": digest,
            "groups": groups,
            "summaries": summaries,
            "shown": shown,
            "total": notes_on_rules(shown, len(groups)) if shown else say("No notes"),
            "kinds": KIND_LABELS,
            "signed": signed,
            "a_page": _A_PAGE,
            "cleared": bool(self.visit.storage.under(CLEARED.place)),
            "unread": notebook.unread(self.visit),
            "largest": LARGEST_FILE,
            **self.marking.view(digest),
            **self.own_answers.view(),
        }
