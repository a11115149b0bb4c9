"""Taking a character from the game master's link, with the table's settings and house rules."""

from dataclasses import replace
from typing import Any

from macros.features.builder.shelf import CHARACTERS
from macros.features.table.entries import Entry, Member
from macros.features.table.open_log import LogPart
from macros.features.table.players_link import FromTable, from_table, paragraphs_of
from macros.features.table.seating import Seating, seat_of
from macros.features.table.wording import setting_in_words
from macros.kit import Notice, say
from macros.kit.for_features import RuleSet, described, replace_rules
from rules_py.core import Rules


class Joining(LogPart):
    def __init__(self, seating: Seating) -> None:
        super().__init__(seating.open_log)
        self._seating = seating

    @property
    def offer(self) -> FromTable | None:
        values = self.form.values
        return from_table(self.visit.book, values["party"], values["agreed"]) if values["party"] else None

    def _rules_after(self, offer: FromTable) -> Rules:
        """The player's own for any other game stay."""
        book = self.visit.book
        replaced = {option.name for option in book.options_of(book.games[offer.game].rules)}
        kept = {name: each for name, each in self.house_rules.readers.changes.items() if name not in replaced}
        return book.house_rules({**kept, **offer.rules.changes})

    def replaces_own_rules(self, offer: FromTable) -> bool:
        return not self.house_rules.readers.changes.items() <= self._rules_after(offer).changes.items()

    def terms(self, offer: FromTable) -> list[tuple[str, object]]:
        """Each setting and house rule, with its label."""
        inputs, options = self.form.inputs, self.visit.book.options.values()
        return [
            *(
                (inputs[name].label, setting_in_words(inputs[name], value))
                for name, value in offer.settings.items()
            ),
            *((option.label, words) for option, words in described(offer.rules, options)),
        ]

    def taken(self, offer: FromTable, theirs: Member[Any]) -> Member[Any] | None:
        """Whoever came of picking them from this same link before, if they are still being played."""
        log = self.open_log.stored[offer.game]
        entry = log.last_report(f"{offer.id} {theirs.id}")
        return log.party().members.get(entry.who) if entry else None

    def _as_known_here(self, theirs: Member[Any]) -> Member[Any]:
        """With the player's own shelf as its source, and any description that the link left out."""
        sheet, shelf = theirs.character, CHARACTERS.all(self.visit).items()
        shelved = [Member("", each, source=key) for key, each in shelf if each.game == sheet.game]
        if not (own := self._seating.seat_of(theirs) or seat_of(theirs, shelved)):
            return Member("", sheet)
        blank = {
            name: getattr(own.character, name) for name in paragraphs_of(sheet) if not getattr(sheet, name)
        }
        return Member("", replace(sheet, **blank), source=own.source)

    def on_join(self, id: str) -> None:
        """A player opens the chat's link again to find their page, and that must not heal their wounds."""
        offer, open_log = self.offer, self.open_log
        if not (offer and (theirs := next((each for each in offer.players if each.id == id), None))):
            return
        open_log.turn_to(offer.game)
        if not (member := self.taken(offer, theirs)):
            member = self._take(offer, theirs)
        self.form.set("party", "")
        self.form.set("agreed", "")
        open_log.picked = member.id
        self.visit.notice = Notice("info", say("You are playing {name}.", name=member.name))

    def _take(self, offer: FromTable, theirs: Member[Any]) -> Member[Any]:
        if (rules := self._rules_after(offer)) != self.house_rules.readers:
            replace_rules(self.visit, RuleSet(say("From the table") if rules.changes else "", rules))
        self.house_rules.release()
        for name, value in offer.settings.items():
            self.form.set(name, value)
        self._seating.seat([arrival := self._as_known_here(theirs)])
        member = self._seating.seat_of(arrival)
        assert member
        said, sets = say("Took {name} from the link.", name=member.name), {member.id: theirs.set_figures}
        self.open_log.record(Entry(offer.game, said, member.id, sets=sets, report=f"{offer.id} {theirs.id}"))
        return member
