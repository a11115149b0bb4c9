"""Working through gathered notes: filtering them, marking them, replying and removing."""

from collections import Counter
from functools import lru_cache, partial
from typing import Any

from macros.features.notes import notebook
from macros.features.notes.digest import Digest, Filter
from macros.features.notes.note import KIND_LABELS, LONGEST_REPLY, REMOVED, STATE_LABELS, STATES, Mark
from macros.features.notes.notebook import MARKS
from macros.kit import Choice, LiveField, Part, Phrase, Remembered, Text, say
from macros.kit.for_features import UNRELEASED, Stamp, numbers_of

_STATE = Choice(Phrase("A note’s state"), {state: STATE_LABELS[state] for state in STATES})
_REPLY = Text(Phrase("A reply"), longest=LONGEST_REPLY)


@lru_cache(maxsize=1)
def _choices(digest: Digest) -> dict[str, dict[str, str]]:
    """For each part of the filter, what it may be set to."""
    notes = digest.all_notes.values()
    states = Counter(digest.mark(note).state for note in notes)
    kinds, people = {note.kind for note in notes}, {note.person for note in notes}
    editions = sorted({note.edition for note in notes} - {""}, key=lambda name: (numbers_of(name), name))
    choices: dict[str, dict[str, str]] = {
        "state": {
            state: say("{label} ({value})", label=label, value=states[state])
            for state, label in STATE_LABELS.items()
        },
        "kind": {kind: label for kind, label in KIND_LABELS.items() if kind in kinds},
        "person": {person: digest.names[person] for person in sorted(people, key=digest.names.__getitem__)},
        "edition": {name: Stamp(name, {}).name if name == UNRELEASED else name for name in editions},
    }
    return {
        part: {"": say("All", meaning="notes, in a filter"), **options} for part, options in choices.items()
    }


class Marking(Part):
    """The filter and the marks, in fields like `only-kind`, `state-FINGERPRINT` and `reply-FINGERPRINT`."""

    chosen_filter = Remembered(Filter(), Filter._make)
    # These stay in view, with a field for a reply, until the filter is changed.
    just_marked = Remembered[tuple[str, ...]]((), tuple)

    def wanted(self, digest: Digest) -> Filter:
        """The chosen filter, without any part that is no longer on offer, as after clearing."""
        if not any(self.chosen_filter):
            return self.chosen_filter
        pairs = zip(self.chosen_filter, _choices(digest).values(), strict=True)
        return Filter(*(chosen if chosen in options else "" for chosen, options in pairs))

    def live_field(self, name: str) -> LiveField | None:
        field, _, of = name.partition("-")
        if field == "only" and of in Filter._fields:
            return LiveField(getattr(self.chosen_filter, of), str, partial(self._narrow, of))
        if field in ("state", "reply") and of.isalnum():
            read = (_STATE if field == "state" else _REPLY).read
            return LiveField(getattr(self._mark_on(of), field), read, partial(self._save, of, field))
        return None

    def _narrow(self, part: str, chosen: str) -> None:
        self.chosen_filter, self.just_marked = self.chosen_filter._replace(**{part: chosen}), ()

    def on_show_all(self, _: str) -> None:
        self.chosen_filter, self.just_marked = Filter(), ()

    def _mark_on(self, on: str) -> Mark:
        return MARKS.at(self.visit, MARKS.place + on) or Mark()

    def _put(self, on: str, field: str, text: str) -> None:
        """Change a mark, and date it after the old one, even if that came from a faster clock."""
        old = self._mark_on(on)
        new = Mark(text, old.reply) if field == "state" else Mark(old.state, text)
        if new[:2] != old[:2]:
            dated = new._replace(at=max(self.visit.now, old.at + 1))
            MARKS.put(self.visit, MARKS.place + on, dated)

    def _save(self, on: str, field: str, text: str) -> None:
        if on in notebook.gathered(self.visit).all_notes:
            self._put(on, field, text)
            self.just_marked = (*(each for each in self.just_marked if each != on), on)

    def on_reply(self, on: str) -> None:
        self.just_marked, self.visit.effects.focus = (*self.just_marked, on), f"reply-{on}"

    def _remove(self, said: str, fingerprints: list[str]) -> None:
        if going := [on for on in fingerprints if self._mark_on(on).state != REMOVED]:
            self.visit.name_step(said)
            for on in going:
                self._put(on, "state", REMOVED)

    def on_remove(self, on: str) -> None:
        self._remove(say("Removed a note."), [on] if on in notebook.gathered(self.visit).all_notes else [])

    def on_remove_answers(self, whose: str) -> None:
        """`whose` is a round and a tester. Whatever they answer afterwards is gathered as usual."""
        responses = notebook.gathered(self.visit).responses
        theirs = [each.fingerprint for each in responses if f"{each.round} {each.tester}" == whose]
        self._remove(say("Removed one playtester’s answers."), theirs)

    def view(self, digest: Digest) -> dict[str, Any]:
        labels = (
            say("State", meaning="of a note"),
            say("Kind", meaning="of a note"),
            say("Writer"),
            say("Edition"),
        )
        wanted = self.wanted(digest)
        return {
            "filters": list(zip(Filter._fields, labels, _choices(digest).values(), wanted, strict=True)),
            "is_filtered": any(wanted),
            "states": _STATE.options,
        }
