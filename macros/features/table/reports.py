"""Telling the table what a fight has cost. A report is a change, and is applied once."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from macros.features.table.costs import cost_to
from macros.features.table.entries import Entry, Member, Who
from macros.features.table.fighters import Fighters, seats_of
from macros.features.table.log import record
from macros.kit import Remembered, Widget, say
from macros.kit.for_features import checksum
from rules_py.core import RuleError


class Report(NamedTuple):
    """What a fight tells the table.

    `changes` has, for each side that may be a member, what the whole fight has done to their tracks.

    `words_for` takes a member's name, what has changed since the last report, and their new figures. Until
    one `is_last`, the table leads back to the fight. The sides in `leaving` leave the table with it.
    """

    said: str
    changes: Mapping[int, Mapping[str, int]]
    words_for: Callable[[str, Mapping[str, int], Mapping[str, int]], str]
    is_last: bool = False
    leaving: Collection[int] = ()


class Reporting(Fighters[Who]):
    """A part that tells the table what a widget's fight has cost.

    Its widget has an input `fight`, which holds an id once it has begun. Clear that for a new one.

    A subclass says what the fight is, and who its sides are. There may be any number. A fight that began
    before an adventure ended sends nothing more.
    """

    members_in_it = Remembered("")  # their ids, by which the table leads each of them back here

    def __init__(self, within: Widget) -> None:
        super().__init__(within)
        self._link_address, self._outcome = within.link_address, within.outcome

    def report(self) -> Report | None:
        """All that the fight has done so far, or None while there is nothing to tell."""
        raise NotImplementedError

    def has_begun(self) -> bool:
        return self.report() is not None

    def follow_widget(self) -> None:
        values, here = self.form.values, list(filter(None, self.sides() if self.members else ()))
        if not values["fight"] and here and self.has_begun() and not self._is_in_the_log(""):
            values["fight"] = self.log.new_fight(self.visit)
        self.members_in_it = seats_of(*here) if values["fight"] else ""

    def to_bring_along(self, side: int = 0) -> Member[Who] | None:
        """After a fight that the table has heard of, whoever is to begin the next as it now has them."""
        return self.member_on(side) if self.last_report or self.is_sent() else None

    def bring_along(self) -> bool:
        """Seat both sides so, in a fight of two that has `rivals`. It says whether either is at the table."""
        first, second = self.to_bring_along(0), self.to_bring_along(1)
        if second:
            self.on_seat_rival(second.id)
        if first:
            self.on_seat(first.id)
        return bool(first or second)

    def _entry(self, report: Report | None) -> Entry | None:
        """Nothing, unless somebody in the fight is at the table."""
        if not report:
            return None
        earlier, rules, sides = self.last_report, self.rules, self.sides()
        said, sets, changes = [report.said], {}, {}
        for side, whole in report.changes.items():
            if member := sides[side]:
                news, sets[member.id] = cost_to(member, whole, earlier, rules)
                changes[member.id] = {name: more for name, more in whole.items() if name in news}
                said.append(report.words_for(member.name, news, sets[member.id]))
        if not sets:
            return None
        entry = Entry(
            self.game, " ".join(map(str, filter(None, said))), next(iter(sets)), sets=sets, changes=changes
        )
        return entry._replace(does="finish" if report.is_last else "")

    def _pending(self) -> tuple[Entry | None, bool]:
        """The entry that the fight makes as it stands, and whether the table has heard all that it says."""
        report = self.report() if self.members else None
        if not (report and (entry := self._entry(report))):
            return None, False
        if earlier := self.last_report:
            is_same = earlier.changes == entry.changes and self._is_as_in(earlier)
            return entry, is_same or self._is_in_the_log("table")  # an earlier report, opened again
        # Edition 0.1.0 gave a fight no id, and knew it by its link.
        return entry, not self.form.values["fight"] and self._is_in_the_log("")

    def _is_as_in(self, entry: Entry) -> bool:
        with suppress(RuleError):
            return self.visit.book.links.read(entry.link).outcome == checksum(self._outcome())
        return False

    def standing(self) -> Literal["", "due", "sent", "past"]:
        """A fight is `past` once its adventure has ended, and the party has been healed."""
        entry, is_sent = self._pending()
        if entry and not is_sent and self.log.has_outlived(self.form.values["fight"]):
            return "past"
        return "sent" if is_sent else "due" if entry else ""

    def is_due(self) -> bool:
        return self.standing() == "due"

    def is_sent(self) -> bool:
        return self.standing() == "sent"

    def _is_in_the_log(self, source: str) -> bool:
        """Whether the log has a link to the fight as it stands, from this edition or an earlier one."""
        book, (page, _, fragment) = self.visit.book, self._link_address(source).partition("#")
        link = book.links.read(fragment)
        editions = (link.edition, *(each.name for each in book.editions.released))
        return any(
            self.log.has_link(f"{page}#{book.links.write(link._replace(edition=each))}") for each in editions
        )

    def in_the_log(self) -> str:
        """The last report's words, which give the table's figures where the fight may have others."""
        earlier = self.last_report
        return earlier.said if earlier else ""

    def on_report(self, _: str) -> None:
        if not (self.is_due() and (report := self.report()) and (entry := self._entry(report))):
            return
        sides = self.sides()
        record(self.visit, entry._replace(link=self._link_address("table"), report=self.form.values["fight"]))
        for member in filter(None, (sides[side] for side in report.leaving)):
            record(self.visit, member.leaving())
        self.visit.name_step(say("Sent the table its report. {report}", report=report.said), quietly=True)
