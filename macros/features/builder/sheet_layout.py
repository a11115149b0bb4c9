"""What the plain sheet shows, and how much room it leaves, which follow from the game's limits."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from macros.kit import say
from rules_py.core import (
    Character,
    ChoiceField,
    Field,
    ListField,
    NumberField,
    RuleError,
    Rules,
    SkillsField,
    TextField,
    Track,
    in_figures,
)

_MOST_TO_RING = 8
_MOST_BOXES = 20
_MOST_USE_BOXES = 10
_MOST_SLOTS = 30
_MOST_SKILLS = 30
_SPARE_LINES = 6
_SHORT = 18  # letters, in a quarter of the page


class Words(NamedTuple):
    """A field that is written in, or that has choices `to_ring`. Its `width` is short, long or full."""

    label: str
    text: str
    width: str
    to_ring: tuple[str, ...] = ()
    lines: int = 0


class NumberBox(NamedTuple):
    """One with a `caption` changes in play, and has room, marked `now`, for how it stands."""

    label: str
    text: str
    caption: str = ""
    now: str = ""
    is_worked_out: bool = False


class Boxes(NamedTuple):
    label: str
    boxes: int
    ticked: int = 0


class Line(NamedTuple):
    """One line of a list. `slot` has the numbers of its slots."""

    slot: str = ""
    text: str = ""
    about: str = ""
    uses: Boxes | None = None
    level: str | None = None
    is_over: bool = False


class Listing(NamedTuple):
    name: str
    label: str
    filled: str
    lines: list[Line]


class Layout:
    def __init__(self, who: Character, rules: Rules, about: Callable[[str], str], *, blank: bool) -> None:
        self._who, self._blank, self._about = who, blank, about
        self._fields = who.fields() if blank else {name: who.own_fields[name] for name in who.fields()}
        self._tracks = who.tracks(rules)
        self._widest = _widest_tracks(who, rules) if blank else self._tracks
        words = [
            self._words(name, field)
            for name, field in self._fields.items()
            if isinstance(field, TextField | ChoiceField)
        ]
        self.words = [each for each in words if not each.lines]
        self.paragraphs = [each for each in words if each.lines]
        loose = {id: track for id, track in self._widest.items() if not self._is_a_number(id)}
        self.boxes = [_boxes(track) for track in loose.values() if _has_boxes(track)]
        self.figures = [
            *self._numbers(),
            *(self._track(id, track) for id, track in loose.items() if not _has_boxes(track)),
            *(
                NumberBox(each.label, "" if blank else str(each), is_worked_out=True)
                for each in who.worked_out(rules).values()
            ),
        ]
        self.lists = [
            self._entries(name, field) if isinstance(field, ListField) else self._skills(name, field)
            for name, field in self._fields.items()
            if isinstance(field, ListField | SkillsField)
        ]

    def _is_a_number(self, name: str) -> bool:
        return isinstance(self._fields.get(name), NumberField)

    def _words(self, name: str, field: TextField | ChoiceField) -> Words:
        text = getattr(self._who, name)
        if isinstance(field, TextField) and field.paragraph:
            return Words(field.label, text, "full", lines=2)
        if isinstance(field, ChoiceField):
            text, choices = field.choices.get(text, text), tuple(field.choices.values())
            if self._blank and 0 < len(choices) <= _MOST_TO_RING and not field.cases:
                return Words(field.label, "", "long" if len("  ".join(choices)) < 36 else "full", choices)
        to_write = field.choices.values() if self._blank and isinstance(field, ChoiceField) else ()
        letters = max(map(len, (text, field.label, *to_write)))
        is_long = letters > _SHORT or name == "name"
        return Words(field.label, text, "full" if letters > 3 * _SHORT else "long" if is_long else "short")

    def _numbers(self) -> Iterator[NumberBox]:
        for name, field in self._fields.items():
            if isinstance(field, NumberField):
                value, caption = getattr(self._who, name), ""
                if track := self._tracks.get(name):
                    is_most = track.limit.high == value or track.limit != self._widest[name].limit
                    caption = (
                        say("Max", meaning="on a sheet, in 5 letters")
                        if is_most
                        else say("Start", meaning="on a sheet, in 5 letters")
                    )
                yield NumberBox(
                    field.label,
                    "" if self._blank else in_figures(value),
                    caption,
                    say("Now", meaning="on a sheet, in 5 letters"),
                )

    def _track(self, id: str, track: Track) -> NumberBox:
        """A blank sheet leaves out a figure that is not the same for everybody."""
        is_known = track == self._tracks.get(id)
        if track.limit.low == 0 and track.starts_at is None:
            return NumberBox(
                track.label,
                str(track.limit.high) if is_known else "",
                say("Max", meaning="on a sheet, in 5 letters"),
                say("Now", meaning="on a sheet, in 5 letters"),
            )
        span = say(
            "{lowest} to {highest}", lowest=in_figures(track.limit.low), highest=in_figures(track.limit.high)
        )
        start = "" if self._blank else in_figures(track.start)
        return NumberBox(
            track.label,
            start,
            say("Start", meaning="on a sheet, in 5 letters"),
            span if is_known else say("Now", meaning="on a sheet, in 5 letters"),
        )

    def _entries(self, name: str, field: ListField) -> Listing:
        entries, slots = () if self._blank else getattr(self._who, name), field.slots
        if slots is None or slots > _MOST_SLOTS:
            spare = (_SPARE_LINES if slots is None else _MOST_SLOTS // 2 + 1) if not entries else 0
            lines = [*(self._entry(field, entry) for entry in entries), *[Line()] * spare]
        else:
            lines = list(self._slots(field, entries, slots))
        filled = say("{filled} of {slots}", filled=field.filled(entries), slots=slots)
        if self._blank:
            filled = say("{count} slot", "{count} slots", count=slots)
        return Listing(name, field.label, filled if slots is not None else "", lines)

    def _slots(self, field: ListField, entries: tuple[str, ...], slots: int) -> Iterator[Line]:
        """The numbered slots, and then the things that fill none."""
        filled = 0
        for entry in filter(field.size_of, entries):
            first, filled = filled + 1, filled + field.size_of(entry)
            numbers = f"{first}–{filled}" if filled > first else str(first)
            yield self._entry(field, entry)._replace(slot=numbers, is_over=filled > slots)
        yield from (Line(str(slot)) for slot in range(filled + 1, slots + 1))
        yield from (
            self._entry(field, each)._replace(slot="–") for each in entries if not field.size_of(each)
        )
        if self._blank and 0 in field.sizes.values():
            yield from [Line("–")] * 2

    def _entry(self, field: ListField, entry: str) -> Line:
        whole, uses = field.unused(entry), field.uses_in(entry)
        if uses and uses.most <= _MOST_USE_BOXES:
            return Line("", whole, self._about(whole), Boxes("", uses.most, uses.most - uses.left))
        return Line("", entry, self._about(whole))

    def _skills(self, name: str, field: SkillsField) -> Listing:
        if skills := () if self._blank else getattr(self._who, name):
            lines = [Line(text=skill.name, level=in_figures(skill.level)) for skill in skills]
        elif 0 < len(field.ideas) <= _MOST_SKILLS:
            lines = [*(Line(text=idea, level="") for idea in field.ideas), *[Line(level="")] * 2]
        else:
            lines = [Line(level="")] * 2 * _SPARE_LINES
        return Listing(name, field.label, "", lines)


def _has_boxes(track: Track) -> bool:
    return track.limit.low == 0 and 0 < track.limit.high <= _MOST_BOXES


def _boxes(track: Track) -> Boxes:
    """A track that starts between its ends has that many boxes ticked."""
    is_between = track.starts_at is not None and (track.counts_up or track.start < track.limit.high)
    return Boxes(track.label, track.limit.high, track.start if is_between else 0)


def _widest_tracks(who: Character, rules: Rules) -> dict[str, Track]:
    """Each track at the longest that any choice, and the lowest or highest scores, can make it."""
    fields: dict[str, Field[Any]] = who.fields()
    limits = {name: field.limit for name, field in fields.items() if isinstance(field, NumberField)}
    ends = [{name: getattr(limit, end) for name, limit in limits.items()} for end in ("low", "high")]
    choices = [{name: id} for name, field in fields.items() for id in getattr(field, "choices", ())]
    widest = dict(who.tracks(rules))
    for changes in (*ends, *(ends[1] | choice for choice in choices)):
        with suppress(RuleError):  # the game's rules may have no such character
            for id, track in replace(who, **changes).tracks(rules).items():
                if id not in widest or track.limit.high > widest[id].limit.high:
                    widest[id] = track
    return widest
