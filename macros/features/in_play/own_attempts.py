"""A player's draws and rolls. Each link says who made it, and what it cost."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from macros.features.table.attempts import Attempts
from macros.features.table.entries import Entry, Member
from macros.features.table.game_records import Attempt
from macros.features.table.sent_results import MOST_EARLIER, SentResult, result_in, sheet_digest, with_result
from macros.kit import Link
from rules_py.core import RuleError

_FURTHEST_BACK = 100  # entries


class OwnAttempts(Attempts):
    def may_follow_up(self, link: Link) -> bool:
        return True

    def _spent_beforehand(self, member: Member[Any]) -> Counter[str]:
        """Since their last attempt or rest, but for any state that has passed again."""
        spent = Counter[str]()
        for _, entry in self.open_log.log.latest_first():
            if (entry.link and entry.who == member.id) or (not entry.who and member.id in entry.sets):
                break
            spent.update(entry.changes.get(member.id, {}))
        figures = member.figures(self.rules)
        for name in self.open_log.game_table().states:
            if not figures.get(name):
                del spent[name]
        return spent

    def _earlier_costs(self, member: Member[Any]) -> dict[str, Mapping[str, int]]:
        """Of their results since the last rest, the oldest first. The table may never have been sent one."""
        costs: dict[str, Mapping[str, int]] = {}
        for _, entry in islice(self.open_log.log.latest_first(), _FURTHEST_BACK):
            if not entry.who and member.id in entry.sets:
                break
            with suppress(RuleError):
                if (
                    entry.who == member.id
                    and entry.link
                    and (result := result_in(self.visit.book.links.read(entry.link)))
                ):
                    costs.setdefault(result.id, result.cost)
        return dict([pair for pair in costs.items() if any(pair[1].values())][:MOST_EARLIER][::-1])

    def entry_of(self, member: Member[Any], attempt: Attempt, follows: Entry | None) -> Entry:
        entry, book = super().entry_of(member, attempt, follows), self.visit.book
        if follows and (earlier := result_in(book.links.read(follows.link))):
            id, step, cost = earlier.id, earlier.step + 1, Counter(earlier.cost)
        else:
            id, step, cost = self.visit.new_key(""), 1, self._spent_beforehand(member)
        figures = member.figures(self.rules)
        cost.update({name: now - figures[name] for name, now in entry.sets.get(member.id, {}).items()})
        after = figures | dict(entry.sets.get(member.id, {}))
        others = {other: each for other, each in self._earlier_costs(member).items() if other != id}
        sheet = sheet_digest(member.character)
        result = SentResult(id, step, member.name, sheet, str(attempt.said), dict(cost), after, others)
        return entry._replace(link=with_result(book, attempt.link, result))
