"""The game master's table: the party, their foes, and a draw or a roll for any of them at one press."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from macros.features.builder.shelf import CHARACTERS
from macros.features.table.aiming import Aiming
from macros.features.table.at_a_table import AtATable
from macros.features.table.attempts import Attempts
from macros.features.table.clocks import Clocks
from macros.features.table.contests import Contests
from macros.features.table.entries import CLOCK_SIZE, FOLDER, JOTTED, Entry, Member
from macros.features.table.fights import Fight, fights_under_way
from macros.features.table.finales import Finales
from macros.features.table.foes import Foes, foe_inputs, form_fields
from macros.features.table.game_table import table_class
from macros.features.table.import_export import ImportExport
from macros.features.table.log import Party, stored_logs
from macros.features.table.open_log import OpenLog, log_in_link
from macros.features.table.pasting import Pasting
from macros.features.table.players_link import PlayersLink
from macros.features.table.prepared import Prepared
from macros.features.table.procedures import Procedures
from macros.features.table.rests import party_rests
from macros.features.table.seat_view import seat_view
from macros.features.table.seating import Seating
from macros.features.table.table_file import LARGEST_FILE, for_link
from macros.features.table.tracks import Tracks
from macros.features.table.wording import as_sentence
from macros.kit import Book, Fleeting, Game, Input, Notice, NumberOrBlank, Text, say
from rules_py.core import Phrase, json_files, listed

_ENTRIES_SHOWN = 12


class TableWidget(AtATable):
    heading = Phrase("The table")
    template = "table/table.html"
    shows_stored = shows_log = FOLDER

    sent = Text(Phrase("The table in a link"), longest=json_files.MEGABYTE)
    to_add = Text(Phrase("The foes and clocks in a link"), longest=json_files.MEGABYTE)
    pasted = Text(Phrase("Or paste links to characters"), longest=json_files.MEGABYTE, shared=False)
    jotting = Text(Phrase("Jot something in the log"), longest=500, shared=False)
    new_clock = Text(Phrase("A new clock’s name"), shared=False)
    new_clock_size = NumberOrBlank(Phrase("It is full at"), CLOCK_SIZE, blank=Phrase("No end"), shared=False)

    entries_shown = Fleeting(_ENTRIES_SHOWN)
    linked = Fleeting("")  # the key of the entry whose link is showing, or `players`

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        inputs = super().inputs_in(book, game)
        for id in book.characters:
            inputs |= foe_inputs(id, table_class(book, id))
        return inputs

    def add_parts(self) -> None:
        self.open_log = log = OpenLog(self)
        self.seating, self.tracks, self.attempts, self.foes = (
            Seating(log),
            Tracks(log),
            Attempts(log),
            Foes(log),
        )
        self.contests, self.clocks = Contests(self.attempts), Clocks(self.tracks)
        self.aiming = Aiming(self.attempts)
        self.finales, self.players_link = Finales(self.foes, self.clocks), PlayersLink(log)
        self.procedures = Procedures(self.clocks, self.contests, self.attempts)
        self.prepared = Prepared(self.clocks)
        self.pasting, self.files = Pasting(self.seating), ImportExport(self.seating)

    def rules_to_read(self) -> Iterable[str]:
        procedures = table_class(self.visit.book, self.open_log.game).procedures.values()
        return (*super().rules_to_read(), *(name for each in procedures for name in each.rules_to_read))

    def previews(self) -> bool:
        return bool(self.sent or self.shown_dice)

    def begin(self) -> None:
        """A link from the book adds its foes and clocks at once. A party waits to be asked for."""
        text, self.to_add = self.to_add, ""
        if not text or self.sent or not (log := log_in_link(self.visit.book, text)).last_key:
            return
        self.open_log.turn_to(log.entries[log.last_key].game)
        theirs, prepared = log.party(), self.prepared.new_in(log)
        clocks = self.clocks.under_my_ids(theirs.clocks)
        # A new adventure's clock may have the name of the last one's.
        self.clocks.start_again(
            {id: each for id, each in clocks.items() if prepared or self.clocks.left_from_before(id)}
        )
        mine = self.clocks.all()
        # Following the link again, later in the evening, must not turn a clock back.
        ahead = {id: each for id, each in clocks.items() if id not in mine or each.at > mine[id].at}
        arriving = theirs._replace(members={each.id: each for each in theirs.foes}, clocks=ahead)
        self._take(arriving, say("It is ready to run, and is kept under the party.") if prepared else "")
        if prepared:
            self.prepared.take_up(prepared, clocks.keys())
            self._warn_of_leftovers({each.character.name for each in theirs.foes})

    def _warn_of_leftovers(self, arrivals: set[str]) -> None:
        foes = [each.name for each in self.foes.seated if each.name not in arrivals]
        clocks = {
            id: each
            for id, each in self.clocks.all().items()
            if id in self.open_log.game_table().clocks and each.at
        }
        names = as_sentence(listed(foes, "and")) if foes else ""
        if left := f"{names} {self.clocks.in_words(clocks)}".strip():
            warning = say("Still here from before: {foes_and_clocks}", foes_and_clocks=left)
            self.notice = Notice("warning", f"{self.notice.text} {warning}" if self.notice else warning)

    def _take(self, theirs: Party, also: str = "") -> None:
        said = [self.seating.seat(theirs.players) if theirs.players else "", self.foes.arrive(theirs.foes)]
        said.append(self.clocks.add(self.clocks.under_my_ids(theirs.clocks)))
        self.notice = Notice(
            "info", " ".join(filter(None, [*said, also])) or say("All of that is here already.")
        )

    def on_seat_sent(self, _: str) -> None:
        if not self.sent:
            return
        theirs, self.sent = self.open_log.log.party(), ""
        self._take(theirs)
        self.open_log.picked = ""

    def validate(self) -> None:
        super().validate()
        with self.form.errors_beside("sent"):
            self.open_log.log.party()

    def advance(self) -> None:
        if self.sent and (entry := next(iter(self.open_log.log.entries.values()), None)):
            self.open_log.turn_to(entry.game)
        if not self.visit.effects.copy and not self.visit.link:
            self.linked = ""

    def outcome(self) -> str:
        return "table"

    def in_words(self) -> str:
        return say("The game master’s table, with its party and its log")

    def values_for_link(self) -> dict[str, Any]:
        """The party as it stood after the linked entry, or as it stands now."""
        log = self.open_log.log
        key = self.linked if self.linked in log.entries else log.last_key
        party = log.party(after=key)
        entries = [
            each._replace(set_figures=each.figures(self.rules)).joining() for each in party.members.values()
        ]
        last = [Entry(self.open_log.game, log.entries[key].said, clocks=party.clocks)] if key else []
        return super().values_for_link() | {"sent": for_link([*entries, *last]), "to_add": ""}

    def on_link(self, key: str) -> None:
        if entry := self.open_log.log.entries.get(key):
            self.linked = key
            self.visit.effects.copy = self.visit.site + (entry.link or self.link_address())

    def on_send_to_players(self, value: str) -> None:
        self.players_link.on_send_to_players(value)
        self.linked = "players"

    def on_share(self, value: str) -> None:
        self.linked = ""
        super().on_share(value)

    def on_try(self, choice: str) -> None:
        if self.aiming.begin(choice):
            self.contests.call_off()
        else:
            (self.contests.choose if self.contests.kind else self.attempts.on_try)(choice)
        self.open_log.picked = choice.split("=", 2)[2]

    def on_set_up(self, pairs: str) -> None:
        """`pairs` has settings for the next attempt, as `name=value`, with `&` between them."""
        for pair in pairs.split("&"):
            self.on_set(pair)
        self.visit.name_step(say("Set up the next try."), quietly=True)
        self.visit.effects.reveal = "setting"

    def on_pause(self, id: str) -> None:
        if id in self.visit.book.characters[self.open_log.game].rests:
            entry, clocks = party_rests(self.open_log, id), self.clocks.after_rests([id])
            said = f"{entry.said} {self.clocks.in_words(clocks)}".strip()
            self.open_log.record(entry._replace(said=said, clocks=clocks))
            self.visit.effects.reveal = "latest"

    def on_jot(self, _: str) -> None:
        if said := json_files.line(self.jotting, say("An entry")):
            self.open_log.record(Entry(self.open_log.game, said, fact=JOTTED))
            self.jotting = ""

    def on_clear(self, _: str) -> None:
        """It only hides the log."""
        if not self.open_log.log.is_bare():
            self.open_log.record(Entry(self.open_log.game, say("The table is cleared."), does="clear"))

    def on_erase(self, _: str) -> None:
        """Free the room that cleared logs take."""
        log = self.open_log.log
        first = log.party().first
        for key in sorted((key for key in log.entries if key <= first), reverse=True):
            self.visit.storage.put(key, None)
        self.visit.name_step(say("Erased the cleared logs."), final=bool(first))

    def on_more(self, _: str) -> None:
        self.entries_shown += 5 * _ENTRIES_SHOWN

    def _last_result(self) -> str:
        """The id of its entry, which sorts among those of fights."""
        return max(self.open_log.log.party().latest_links.values(), default="").removeprefix(FOLDER)

    def _links(self, member: Member[Any], fights: Mapping[str, Fight]) -> dict[str, str]:
        """The way back to a fight of theirs comes first, in place of any link that would begin it again."""
        table, theirs = self.open_log.game_table(), [f for f in fights.values() if member.id in f.member_ids]
        return {table.fights[fight.widget]: fight.address for fight in theirs} | {
            words: address
            for words, address in table.links(member).items()
            if not any(fight.is_begun_again_by(self.visit.book, address) for fight in theirs)
        }

    def view(self) -> dict[str, Any]:
        shelved = CHARACTERS.all(self.visit)
        book, game, table = self.visit.book, self.open_log.game, self.open_log.game_table()
        said = ((key, entry) for key, entry in self.open_log.log.latest_first() if entry.said)
        party, foes = self.open_log.log.party().players, self.foes.seated
        fights = fights_under_way(self.visit, self.open_log.log, () if self.sent else table.fights)
        return {
            "game": book.games[game],
            "game_table": table,
            "party": [seat_view(self.open_log, member, shelved) for member in party],
            "foes": [seat_view(self.open_log, member, shelved) for member in foes],
            "picked": self.open_log.picked_member(),
            "aim": None if self.contests.kind else self.aiming.aim(),
            "fights": fights,
            "links": {} if self.sent else {each.id: self._links(each, fights) for each in (*party, *foes)},
            "begun": next((fights[id].address for id in reversed(fights) if id > self._last_result()), ""),
            "table_links": {table.fights[each.widget]: each.address for each in fights.values()}
            | ({} if self.sent else table.table_links(party, foes)),
            "foe_form": form_fields(game, type(table)),
            "played": None if self.sent else self.procedures.current(),
            "latest": self.attempts.latest(),
            "rests": book.characters[game].rests,
            "clocks": self.clocks.in_order(),
            "has_begun": bool(party or foes or self.open_log.log.party().clocks),
            "log": list(islice(said, self.entries_shown + 1)),
            "offered": self.files.logs_offered(),
            "unread": len(stored_logs(self.visit).unread),
            "was_cleared": bool(self.open_log.log.party().first),
            "shelved": self.seating.still_on_shelf(shelved),
            "largest": LARGEST_FILE,
        }
