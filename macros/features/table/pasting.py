"""Whatever is pasted at the table from a chat: links to characters, and players' results."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import macros.features.builder.shelf as shelf
from macros.features.table.costs import cost_to
from macros.features.table.entries import Entry, Member
from macros.features.table.log import Log, stored_logs
from macros.features.table.open_log import LogPart
from macros.features.table.players_link import PLAYERS_PAGE
from macros.features.table.seating import Seating
from macros.features.table.sent_results import SentResult, result_in, sheet_digest
from macros.features.table.shown_dice import shown_dice_in
from macros.features.table.wording import setting_in_words
from macros.kit import Link, Notice, rules_in, say, values_in
from macros.kit.for_features import LINE, links_in, options_of_widget
from rules_py.core import RuleError, in_figures, json_files, name_key, quoted

MOST_LINKS = 200
_FAULTS_TOLD = 3


def _sender_of(result: SentResult, log: Log) -> Member[Any]:
    """Of two with one name, it is whoever has the very same sheet."""
    named = [each for each in log.party().players if name_key(each.name) == name_key(result.name)]
    if not named:
        raise RuleError(
            say("Nobody called {name} is at the table. Seat them, and paste it again.", name=result.name)
        )
    if named[1:]:
        named = [each for each in named if sheet_digest(each.character) == result.sheet]
    if len(named) != 1:
        raise RuleError(
            say("Several here are called {name}. Give each a name of their own.", name=result.name)
        )
    return named[0]


def _differs(what: str, theirs: object, ours: object) -> str:
    return say(
        "Their own page has {what} {theirs}, and this table {ours}.", what=what, theirs=theirs, ours=ours
    )


class Pasting(LogPart):
    def __init__(self, seating: Seating) -> None:
        super().__init__(seating.open_log)
        self._seating, self._has_drifted = seating, False

    def on_paste(self, _: str) -> None:
        fragments = list(dict.fromkeys(links_in(self.form.values["pasted"])))
        if not 0 < len(fragments) <= MOST_LINKS:
            raise RuleError(
                say(
                    "Paste up to {most} links: to characters, from a builder, or to a player’s results.",
                    most=MOST_LINKS,
                )
            )
        faults: dict[int, RuleError] = {}
        characters: list[Member[Any]] = []
        results: dict[int, tuple[str, Link, SentResult]] = {}
        for number, fragment in enumerate(fragments, 1):
            try:
                link = self.visit.book.links.read(fragment)
                if result := result_in(link):
                    results[number] = fragment, link, result
                elif "character" in link.inputs:
                    sheet = shelf.read(self.visit.book, link.inputs["character"])
                    sent_as = json_files.line(link.inputs.get("sent_as", ""), quoted("sent_as"))[:LINE]
                    characters.append(Member("", sheet, sent_as=sent_as))
                else:
                    raise RuleError(say("It holds no character, and is not from a player’s own page."))
            except RuleError as error:
                faults[number] = error

        logged: list[bool] = []
        said = [self._seating.seat(characters, are_distinct=False)] if characters else []
        for number, found in results.items():
            try:
                logged.append(self._log(*found))
            except RuleError as error:
                faults[number] = error
        if logged:
            said.append(say("Logged {count} result.", "Logged {count} results.", count=sum(logged)))
        if known := logged.count(False):
            said.append(
                say("{count} was in the log already.", "{count} were in the log already.", count=known)
            )
        if self._has_drifted and PLAYERS_PAGE in self.visit.book.contents.homes:
            said.append(say("A player’s page differs from this table. Send them a new link to put it right."))
        for number in sorted(faults)[:_FAULTS_TOLD]:
            said.append(say("Link {number} was passed over. {why}", number=number, why=faults[number]))
        if len(faults) > _FAULTS_TOLD:
            said.append(
                say("So was {count} more.", "So were {count} more.", count=len(faults) - _FAULTS_TOLD)
            )
        self.visit.notice = Notice("warning" if faults else "info", " ".join(said))
        if not faults:
            self.form.set("pasted", "")

    def _step_of(self, entry: Entry) -> int:
        with suppress(RuleError):
            if result := result_in(self.visit.book.links.read(entry.link)):
                return result.step
        return 0

    def _log(self, fragment: str, link: Link, result: SentResult) -> bool:
        """Whether it was new."""
        book, rules = self.visit.book, self.rules
        shown = shown_dice_in(link)
        game = book.games.get(shown.game) if shown else book.owner("widget", link.widget)
        if not (game and game.character and link.widget in book.contents.homes):
            raise RuleError(say("It is not from one of this book’s games."))
        log, differences = stored_logs(self.visit).of[game.id], self._differences(link, game.id)
        if (earlier := log.last_report(result.id)) and self._step_of(earlier) >= result.step:
            return False
        id = ((earlier and log.party().members.get(earlier.who)) or _sender_of(result, log)).id
        for unsent, cost in result.earlier.items():
            entry = self._costing(log, id, unsent, cost)
            if entry.sets:
                name = log.party().members[id].name
                said = say("{name} spent this on a result that was not sent.", name=name)
                self.open_log.record(entry._replace(said=f"{said} {entry.said}".strip()))
        entry, member = self._costing(log, id, result.id, result.cost), log.party().members[id]
        tracks, states = member.tracks(rules), self.open_log.game_table(game.id).states
        differences += [
            _differs(tracks[name].label, in_figures(result.figures[name]), in_figures(here))
            for name, here in (member.figures(rules) | dict(entry.sets.get(id, {}))).items()
            if name not in states and result.figures.get(name, here) != here
        ]
        self._has_drifted |= bool(differences)
        said = " ".join(filter(None, [result.said, entry.said, *differences]))
        self.open_log.record(entry._replace(said=said, link=f"{book.home(link.widget)[0]}#{fragment}"))
        self.open_log.turn_to(game.id)
        return True

    def _costing(self, log: Log, id: str, report: str, cost: Mapping[str, int]) -> Entry:
        """An entry that applies so much of a result's cost as the table has yet to hear of."""
        member, rules = log.party().members[id], self.rules
        game, tracks, figures = member.character.game, member.tracks(rules), member.figures(rules)
        whole = {name: more for name, more in cost.items() if name in tracks}
        news, sets = cost_to(member, whole, log.last_report(report), rules)
        said, states = [], self.open_log.game_table(game).states
        for name in (name for name, more in news.items() if more and name not in states):
            blanks = {
                "track": tracks[name].label,
                "now": in_figures(sets[name]),
                "was": in_figures(figures[name]),
            }
            if tracks[name].limit.allows(figures[name] + news[name]):
                said.append(say("{track} {now}.", **blanks))
            else:
                said.append(say("{track} {now}, though this table had only {was}.", **blanks))
        return Entry(
            game,
            " ".join(said),
            id,
            sets={id: sets} if any(news.values()) else {},
            report=report,
            changes={id: whole},
        )

    def _differences(self, link: Link, game: str) -> list[str]:
        """A sentence for each setting or house rule that the result was not played by."""
        book, table = self.visit.book, self.open_log.game_table(game)
        values, theirs, ours = values_in(book, link), rules_in(book, link), self.rules
        agreed = {name: table.inputs[name] for name in table.agreed if name in values}
        return [
            _differs(input.label, setting_in_words(input, values[name]), setting_in_words(input, here))
            for name, input in agreed.items()
            if values[name] != (here := table.settings[name])
        ] + [
            _differs(each.label, each.words(theirs[each]), each.words(ours[each]))
            for each in options_of_widget(book, link.widget)
            if theirs[each] != ours[each]
        ]
