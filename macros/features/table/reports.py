"""Telling the table what a fight has cost. A report is a change, and is applied once."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from macros.features.table.entries import Entry, Member, Who
from macros.features.table.game_table import table_class
from macros.features.table.log import Log, record, stored_logs
from macros.kit import Notice, Part, Remembered
from macros.kit.for_features import address_of
from rules_py.core import name_key


class Report(NamedTuple):
    """`changes` has, for each side that may be a member, what the whole fight has done to their tracks.

    `words_for` takes a member's name, what has changed since the last report, and their new figures.
    """

    said: str
    changes: Mapping[int, Mapping[str, int]]
    words_for: Callable[[str, Mapping[str, int], Mapping[str, int]], str]


class Reporting(Part, Generic[Who]):
    """Its widget has an input `fight`, which holds an id from the first report on. Clear that for a new one.

    A subclass says what the fight is, and how a member takes the first side.
    """

    game: ClassVar[str]

    seated = Remembered("")  # the id of the member who was chosen as the first side

    def names(self) -> list[str]:
        """Of the sides, in order."""
        raise NotImplementedError

    def report(self) -> Report | None:
        """None while there is nothing to tell."""
        raise NotImplementedError

    def inputs_for(self, member: Member[Who]) -> Mapping[str, Any]:
        """Those that make the first side this member, as they now stand."""
        raise NotImplementedError

    def start_again(self) -> None:
        raise NotImplementedError

    def offered(self) -> list[Member[Who]]:
        """Those who could be the first side."""
        return [each for each in self.members.values() if not each.is_out(self.widget.rules)]

    def is_fighting(self, member: Member[Who]) -> bool:
        """Whether the first side is this member, wounds and all, or was when the table last heard."""
        if member is not self.member_on(0):
            return False
        if self._last_report:
            return member.id == self.seated
        return (
            not member.is_out(self.widget.rules)
            and self.inputs_for(member).items() <= self.form.values.items()
        )

    def on_seat(self, id: str) -> None:
        if not (member := self.members.get(id)):
            return
        if member.is_out(self.widget.rules):
            out = table_class(self.visit.book, self.game).out_words
            self.widget.notice = Notice(
                "warning", f"{member.name} cannot fight: {out}. Choose somebody else."
            )
            return
        self.start_again()
        self.seated = id
        for name, value in self.inputs_for(member).items():
            self.form.set(name, value)

    def to_bring_along(self) -> Member[Who] | None:
        """After a fight that the table has heard of, whoever is to begin the next as it now has them."""
        return self.member_on(0) if self.is_sent() or self._last_report else None

    @property
    def _log(self) -> Log:
        return stored_logs(self.visit).of[self.game]

    @property
    def _last_report(self) -> Entry | None:
        return self._log.last_report(self.form.values["fight"])

    @property
    def members(self) -> Mapping[str, Member[Who]]:
        return self._log.party().members

    def member_on(self, side: int) -> Member[Who] | None:
        """Whoever a side is at the table. Of several of its name, the one chosen or reported comes first."""
        name, earlier = self.names()[side], self._last_report
        first_side = self.member_on(0) if side else None
        known = {self.seated, *(earlier.changes if earlier else ())}
        named = [
            each
            for each in self.members.values()
            if name_key(each.name) == name_key(name) and each is not first_side
        ]
        return min(named, key=lambda each: (each.id not in known, each.name != name), default=None)

    def _entry(self) -> Entry | None:
        """Nothing, unless somebody in the fight is at the table."""
        if not self.members or not (report := self.report()):
            return None
        earlier, rules = self._last_report, self.widget.rules
        said, sets, changes = [report.said], {}, {}
        for side, whole in report.changes.items():
            if member := self.member_on(side):
                told = earlier.changes.get(member.id, {}) if earlier else {}
                tracks, figures = member.character.tracks(rules), member.figures(rules)
                news = {track: whole[track] - told.get(track, 0) for track in whole if track in tracks}
                sets[member.id] = {
                    track: tracks[track].limit.clamp(figures[track] + news[track]) for track in news
                }
                changes[member.id] = whole
                said.append(report.words_for(member.name, news, sets[member.id]))
        return (
            Entry(self.game, " ".join(said), next(iter(sets)), sets=sets, changes=changes) if sets else None
        )

    def is_due(self) -> bool:
        return self._entry() is not None and not self.is_sent()

    def is_sent(self) -> bool:
        if not (entry := self._entry()):
            return False
        if earlier := self._last_report:
            # An earlier report may have been opened again.
            is_behind = self._is_in_the_log("table")
            return is_behind or (earlier.changes == entry.changes and earlier.said.startswith(self._said()))
        # Edition 0.1.0 gave a fight no id, and knew it by its link.
        return not self.form.values["fight"] and self._is_in_the_log("")

    def _is_in_the_log(self, source: str) -> bool:
        """Whether the log has a link to the fight as it stands, from this edition or an earlier one."""
        book, (page, _, fragment) = self.visit.book, address_of(self.widget, source).partition("#")
        link = book.links.read(fragment)
        editions = (link.edition, *(each.name for each in book.editions.released))
        return any(
            self._log.has_link(f"{page}#{book.links.write(link._replace(edition=each))}") for each in editions
        )

    def in_the_log(self) -> str:
        """The last report's words, which give the table's figures where the fight may have others."""
        earlier = self._last_report
        return earlier.said if earlier else ""

    def _said(self) -> str:
        return report.said if (report := self.report()) else ""

    def on_report(self, _: str) -> None:
        if (entry := self._entry()) and not self.is_sent():
            fight = self.form.values["fight"] or self.visit.new_key("")
            self.form.set("fight", fight)
            record(self.visit, entry._replace(link=address_of(self.widget, "table"), report=fight))
