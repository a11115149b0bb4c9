"""The game master's table: the party, their wounds, and a draw or a roll for any of them at one press."""

import json
from typing import Any, NamedTuple

from macros import _links as links
from macros._ideas.opponents import OPPONENTS
from macros._sheets import about
from macros._widgets import party, shelf, turns
from macros._widgets.inputs import Choice, Number, Switch, Text
from macros._widgets.party import TRACKS, Entry, Member
from macros._widgets.seating import Seating
from macros._widgets.sharing import try_address
from macros._widgets.sides import facing
from macros._widgets.spell import VERBS
from rules_py.core import DIFFICULTY, Limit, RuleError, Skill, json_files
from rules_py.faerie import task, wounds
from rules_py.faerie.draw import SKILL
from rules_py.faerie.magic import MAGIC_LEVEL
from rules_py.hogwarts import check
from rules_py.hogwarts.knocks import is_out
from rules_py.hogwarts.stats import ADDED_TO_CHECKS

_ENTRIES_SHOWN = 12
_PAUSES = {
    "faerie": {"scene": "The scene ends", "hour": "An hour’s rest", "home": "Home to the court"},
    "hogwarts": {"night": "A night’s sleep", "evening": "A new evening’s play"},
}


class Track(NamedTuple):
    who: str
    name: str
    words: str
    limit: Limit
    figure: int


class Table(Seating):
    name = "table"
    heading = "The table"
    house_rules = ("card_values", "unskilled", "hit_points", "wound_cap", "mishaps")

    difficulty = Number("Difficulty", DIFFICULTY, 10, shared=False)
    magic_level = Number("Magic level", MAGIC_LEVEL, 2)
    verb = Choice(
        "A spell’s verb",
        VERBS,
        shared=False,
    )
    foe = Choice("A duel’s foe", {id: opponent.side.name for id, opponent in OPPONENTS.items()}, shared=False)
    statistic = Choice("Statistic", {stat: stat.title() for stat in ADDED_TO_CHECKS}, shared=False)
    helped = Switch("An advantage helps", shared=False)
    hindered = Switch("A flaw hinders", shared=False)
    jotting = Text("Jot something in the log", longest=500, shared=False)
    entries_shown = Number(
        "How much of the log is shown", Limit("A count", 0, 10**9), _ENTRIES_SHOWN, shared=False
    )

    def _member(self, id: str) -> Member:
        if id not in (members := self.members()):
            raise RuleError("They have left the table.")
        return members[id]

    # Draws and rolls.

    def on_try(self, choice: str) -> None:
        """`choice` is a list's name, a place in it or nothing for no skill, and a member."""
        if self.errors:
            raise RuleError("Mend the marked field first.")
        self.visit.effects["reveal"] = "latest"
        kind, place, id = choice.split("=", 2)
        member = self._member(id)
        who, skills = member.character, getattr(member.character, kind)
        skill = skills[int(place)] if place and int(place) < len(skills) else Skill("", 0)
        inputs: dict[str, Any] = {"difficulty": self.difficulty, "seed": self.visit.entropy}
        level = SKILL.clamp(skill.level)
        if who.game == "hogwarts":
            score = getattr(who.scores, self.statistic)
            bonus = check.bonus_for(score, level, helped=self.helped, hindered=self.hindered)
            tries = f"{who.name} rolls {self.statistic.title()}" + (
                f" and {skill.name}" if skill.name else ""
            )
            self.record(turns.rolled(member, id, tries, self.rules, bonus=bonus, **inputs))
            self.helped = self.hindered = False
        elif kind == "domains":
            tries = f"{who.name} casts {self.verb.title()} {skill.name or 'with no domain'}"
            inputs |= {"verb": self.verb, "magic_level": self.magic_level}
            self.record(turns.drawn(member, id, "spell", tries, self.rules, skill=level, **inputs))
        else:
            tries = f"{who.name} tries {skill.name or 'with no skill'}"
            self.record(turns.drawn(member, id, "task", tries, self.rules, skill=level, **inputs))

    def on_spend(self, key: str) -> None:
        if (entry := self.log().get(key)) and key == self._latest_draws().get(entry.who):
            self.record(turns.with_youth(self._member(entry.who), entry, self.rules))

    def _latest_draws(self) -> dict[str, str]:
        return {entry.who: key for key, entry in self.log().items() if entry.link}

    # Tracks.

    @staticmethod
    def track_field(track: str, id: str) -> str:
        return f"{track}-{links.digest(id, 6)}"

    def _tracks(self) -> dict[str, Track]:
        """By the names of their fields."""
        tracks = {
            "tally": Track("", "tally", TRACKS["tally"], party.TALLY, party.tally_after(self.log().values()))
        }
        for id, member in self.members().items():
            for name, limit in member.limits(self.rules).items():
                words = f"{member.character.name}: {TRACKS[name]}"
                tracks[self.track_field(name, id)] = Track(
                    id, name, words, limit, member.track(name, self.rules)
                )
        return tracks

    def limit_of(self, name: str) -> Limit:
        return track.limit if (track := self._tracks().get(name)) else super().limit_of(name)

    def shown(self, name: str) -> str:
        return str(track.figure) if (track := self._tracks().get(name)) else super().shown(name)

    def edit(self, name: str, text: str) -> None:
        if not (track := self._tracks().get(name)):
            super().edit(name, text)
        elif (figure := track.limit.read(text)) != track.figure:
            entry = Entry(
                self.game, f"{track.words} {figure}.", track.who, sets={track.who: {track.name: figure}}
            )
            # Several presses on one track make one entry, and one undo.
            last = max(log := self.log(), default="")
            again = (
                last and log[last].said.startswith(track.words) and log[last].sets.keys() == entry.sets.keys()
            )
            self.record(entry, last if again else "")

    def on_pause(self, kind: str) -> None:
        sets = {}
        for id, member in self.members().items():
            limits = member.limits(self.rules)
            if self.game == "hogwarts":
                sets[id] = {"knocks": 0} if kind == "night" else {"youth": limits["youth"].high}
            else:
                left, full = member.track("hit_points", self.rules), limits["hit_points"].high
                mended = {
                    "scene": wounds.after_scene(left, full),
                    "hour": wounds.after_an_hour(left, full),
                    "home": full,
                }
                sets[id] = {"hit_points": mended.get(kind, left)}
        self.record(Entry(self.game, f"{_PAUSES[self.game].get(kind, 'Time passes')}.", sets=sets))

    def on_jot(self, _: str) -> None:
        if said := json_files.line(self.jotting, "This"):
            self.record(Entry(self.game, said))
            self.jotting = ""

    def on_more(self, _: str) -> None:
        self.entries_shown += 5 * _ENTRIES_SHOWN

    # The picture.

    def _seat_view(self, id: str, member: Member) -> dict[str, Any]:
        tracks = {track: member.track(track, self.rules) for track in member.limits(self.rules)}
        seat = {
            "id": id,
            "who": member.character,
            "tracks": tracks,
            "limits": member.limits(self.rules),
            "duel": "",
        }
        if self.game == "hogwarts":
            return seat | {"out": is_out(tracks["knocks"], member.size)}
        if fencer := member.fencer(self.rules):
            seat["duel"] = try_address("duel", self.visit.page, **facing(OPPONENTS[self.foe].side, fencer))
        return seat | {"out": not fencer}

    def view(self) -> dict[str, Any]:
        log, members = self.log(), self.members()
        key = max(self._latest_draws().values(), default="")
        latest = log.get(key)
        draw = turns.replayed(latest) if latest and latest.who in members else None
        seated = [member.character for member in members.values()]
        return {
            "seats": [self._seat_view(*seat) for seat in members.items()],
            "about": lambda entry: about(entry, self.game),
            "tracks": TRACKS,
            "latest": latest,
            "latest_key": key,
            "result": draw and draw.result(),
            "may_spend": bool(latest and draw and turns.may_spend(members[latest.who], draw, self.rules)),
            "difficulties": (task if self.game == "faerie" else check).DIFFICULTIES,
            "pauses": _PAUSES[self.game],
            "log": [(key, entry) for key, entry in reversed(log.items()) if entry.said],
            "can_redo": bool(json.loads(self.undone)),
            "shelved": {
                key: who
                for key, who in shelf.characters(self.visit).items()
                if who.game == self.game and who not in seated
            },
            "largest": party.LARGEST_FILE,
        }
