"""One link from the table, in which each player finds their character, the settings and the house rules."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from macros.features.table.entries import Member
from macros.features.table.game_table import table_class
from macros.features.table.log import Log
from macros.features.table.open_log import LogPart
from macros.features.table.table_file import entries_in, for_link
from macros.kit import Book, say, try_address
from macros.kit.for_features import LONGEST_IN_A_CHAT, Share, fingerprint
from rules_py.core import Character, RuleError, Rules, TextField, json_files, quoted

PLAYERS_PAGE = "in-play"
_ROOM_FOR_WORDS = 60  # beside the link, which is to be the same in any language


class FromTable(NamedTuple):
    """What the link holds. Two that are made with nothing happening in between have the same `id`."""

    id: str
    game: str
    players: list[Member[Any]]
    settings: Mapping[str, Any]
    rules: Rules


def paragraphs_of(character: Character) -> list[str]:
    fields = character.fields().items()
    return [name for name, field in fields if isinstance(field, TextField) and field.paragraph]


@lru_cache(maxsize=2)
def from_table(book: Book, party: str, agreed: str) -> FromTable:
    """`party` is a table's file. `agreed` has the settings and house rules, and when they were sent."""
    players = Log(entries_in(book, json_files.parse(party))).party().players
    if len(games := {each.character.game for each in players}) != 1:
        raise RuleError(say("It should hold the characters of one game."))
    table = table_class(book, game := games.pop())
    given = json_files.fields(json_files.parse(agreed), quoted("agreed"), ("sent", "settings", "house_rules"))

    def texts(part: str, known: list[str]) -> dict[str, str]:
        found = json_files.fields(given.get(part, json_files.EMPTY_OBJECT), quoted(part), known)
        return {name: json_files.line(text, quoted(name)) for name, text in found.items()}

    settings = texts("settings", list(table.agreed))
    rules = texts("house_rules", [option.name for option in book.options_of(book.games[game].rules)])
    values = {name: table.inputs[name].read(text) for name, text in settings.items()}
    return FromTable(fingerprint([party, agreed]), game, players, values, book.house_rules(rules))


class PlayersLink(LogPart):
    @property
    def is_offered(self) -> bool:
        return bool(self.open_log.log.party().players) and PLAYERS_PAGE in self.visit.book.contents.homes

    def _link_to(self, players: list[Member[Any]]) -> str:
        book, log, table = self.visit.book, self.open_log.log, self.open_log.game_table()
        options = {option.name for option in book.options_of(book.games[self.open_log.game].rules)}
        agreed = {
            "sent": fingerprint(log.last_key),
            "settings": {name: table.inputs[name].write(table.settings[name]) for name in table.agreed},
            "house_rules": {name: str(each) for name, each in self.rules.changes.items() if name in options},
        }
        party = for_link(
            Member(each.id, each.character, each.figures(self.rules)).joining() for each in players
        )
        address = try_address(book, "", PLAYERS_PAGE, party=party, agreed=json_files.compact(agreed))
        return self.visit.site + address.removeprefix("./")

    def on_send_to_players(self, _: str) -> None:
        """Descriptions are left out if a chat would have no room for them."""
        self.form.refuse_errors(*self.open_log.game_table().agreed)
        if not self.is_offered:
            return
        players, words = self.open_log.log.party().players, say("Open this, and pick your character.")
        link = self._link_to(players)
        if len(link) + _ROOM_FOR_WORDS > LONGEST_IN_A_CHAT:
            link = self._link_to([each._replace(character=_undescribed(each.character)) for each in players])
        self.visit.effects.copy, self.visit.effects.share = link, Share(words, link)


def _undescribed(character: Character) -> Character:
    blank: dict[str, Any] = dict.fromkeys(paragraphs_of(character), "")
    return replace(character, **blank)
