"""Whatever is pasted at the table from a chat: links to characters, and players' results."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from macros.features.builder import shelf
from macros.features.table.costs import cost_to
from macros.features.table.entries import Entry, Member
from macros.features.table.log import Log, stored_logs
from macros.features.table.sent_results import SentResult, result_in, sheet_digest
from macros.kit import Link, Notice, Part, counted, values_in
from macros.kit.for_features import links_in
from rules_py.core import Character, RuleError, name_key

if TYPE_CHECKING:
    from macros.features.table.widget import Table

MOST_LINKS = 200
_FAULTS_TOLD = 3


def _sender_of(result: SentResult, log: Log) -> Member[Any]:
    """Of two with one name, it is whoever has the very same sheet."""
    named = [each for each in log.party().players if name_key(each.name) == name_key(result.name)]
    if not named:
        raise RuleError(f"Nobody called {result.name} is at the table. Seat them, and paste it again.")
    if named[1:]:
        named = [each for each in named if sheet_digest(each.character) == result.sheet]
    if len(named) != 1:
        raise RuleError(f"Several here are called {result.name}. Give each a name of their own.")
    return named[0]


class Pasting(Part):
    widget: "Table"

    def on_paste(self, _: str) -> None:
        fragments = list(dict.fromkeys(links_in(self.widget.pasted)))
        if not 0 < len(fragments) <= MOST_LINKS:
            raise RuleError(
                f"Paste up to {MOST_LINKS} links: to characters, from a builder, or to a player’s results."
            )
        faults: dict[int, RuleError] = {}
        characters: list[Character] = []
        results: dict[int, tuple[str, Link, SentResult]] = {}
        for number, fragment in enumerate(fragments, 1):
            try:
                link = self.visit.book.links.read(fragment)
                if result := result_in(link):
                    results[number] = fragment, link, result
                elif "character" in link.inputs:
                    characters.append(shelf.read(self.visit.book, link.inputs["character"]))
                else:
                    raise RuleError("It holds no character, and is not from a player’s own page.")
            except RuleError as error:
                faults[number] = error

        logged: list[bool] = []
        with self.widget.open_log.one_step():
            said = [self.widget.seating.seat_characters(characters)] if characters else []
            for number, found in results.items():
                try:
                    logged.append(self._log(*found))
                except RuleError as error:
                    faults[number] = error
        said += [f"Logged {counted(sum(logged), 'result')}."] * bool(logged)
        said += [f"{counted(logged.count(False), 'was', 'were')} in the log already."] * (not all(logged))
        said += [f"Link {each} was passed over. {faults[each]}" for each in sorted(faults)[:_FAULTS_TOLD]]
        said += [f"So were {len(faults) - _FAULTS_TOLD} more."] * (len(faults) > _FAULTS_TOLD)
        self.widget.notice = Notice("warning" if faults else "info", " ".join(said))
        if not faults:
            self.widget.pasted = ""

    def _step_of(self, entry: Entry) -> int:
        with suppress(RuleError):
            if result := result_in(self.visit.book.links.read(entry.link)):
                return result.step
        return 0

    def _log(self, fragment: str, link: Link, result: SentResult) -> bool:
        """Whether it was new."""
        book, rules = self.visit.book, self.widget.rules
        game = book.owner("widget", link.widget)
        if not (game and game.character and link.widget in book.contents.homes):
            raise RuleError("It is not from one of this book’s games.")
        values_in(book, link)
        log = stored_logs(self.visit).of[game.id]
        if (earlier := log.last_report(result.id)) and self._step_of(earlier) >= result.step:
            return False
        member = (earlier and log.party().members.get(earlier.who)) or _sender_of(result, log)
        tracks, figures = member.character.tracks(rules), member.figures(rules)
        whole = {name: more for name, more in result.cost.items() if name in tracks}
        news, sets = cost_to(member, whole, earlier, rules)
        said, states = [result.said], self.widget.game_table(game.id).states
        for name in (name for name, more in news.items() if more and name not in states):
            is_short = not tracks[name].limit.allows(figures[name] + news[name])
            short = f", though this table had only {figures[name]}" * is_short
            said.append(f"{tracks[name].label} {sets[name]}{short}.")
        for name, here in (figures | sets).items():
            if name not in states and result.figures.get(name, here) != here:
                said.append(
                    f"Their own page has {tracks[name].label} {result.figures[name]}, and this table {here}."
                )
        address = f"{book.home(link.widget)[0]}#{fragment}"
        entry = Entry(game.id, " ".join(said), member.id, address, {member.id: sets} if sets else {})
        self.widget.open_log.record(entry._replace(report=result.id, changes={member.id: whole}))
        self.widget.open_log.turn_to(game.id)
        return True
