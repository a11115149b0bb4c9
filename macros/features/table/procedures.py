"""A procedure that the party is playing. Each press plays it again, and the log is told only what is new."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from macros.features.procedures import Clock, Ending, Participant, Procedure, Run
from macros.features.procedures.run import COUNTS, Question
from macros.features.table.attempts import Attempts
from macros.features.table.clocks import Clocks
from macros.features.table.contests import Contests
from macros.features.table.costs import cost_to
from macros.features.table.entries import FOLDER, Entry, TracksByMember
from macros.features.table.open_log import LogPart
from macros.kit import LiveField, Remembered, say
from macros.kit.for_features import checksum
from rules_py.core import RuleError, in_figures, name_key, one_of, with_commas


class Begun(NamedTuple):
    """It began after the entry `start`, and was last played when the log ended at `seen`.

    `told` is all that it has added to each track and clock. `entry` is the key of its turn's entry.
    """

    game: str
    id: str
    seed: int
    start: str
    seen: str = ""
    answers: Mapping[str, str] = {}
    told: Mapping[str, Mapping[str, int]] = {}
    entry: str = ""


class ProcedureInPlay(NamedTuple):
    procedure: Procedure
    run: Run[Any]
    ending: Ending | None
    question: Question | None

    @property
    def can_pause(self) -> bool:
        return bool(self.question and self.run.turn.number and self.procedure.can_pause)

    def open_questions(self) -> dict[str, Question]:
        turn = self.run.turn
        offers = (offer for line in (*turn.lines, None) for offer in turn.offers_on(line))
        return {each.key: each for each in (*turn.choices.values(), *offers, self.question) if each}

    def verdict(self) -> str:
        return " ".join(map(str, [*self.run.turn.said, self.ending.words if self.ending else ""])).strip()

    def changes(self) -> str:
        """The figures that this turn has moved, as they now stand."""
        run, said = self.run, []
        for who in run.party:
            before = run.turn.figures_before[who.id]
            moved = [
                say("{track} now {figure}", track=who.tracks[name].label, figure=in_figures(now))
                for name, now in who.figures.items()
                if now != before[name]
            ]
            said += [say("{label}: {value}.", label=who.name, value=with_commas(moved))] if moved else []
        for id, count in run.counts.items():
            if count.at != run.turn.counts_before.get(id, Clock(id)).at:
                blanks = {"clock": count.name, "figure": count.at, "size": count.size}
                said.append(
                    say("{clock}: now {figure} of {size}.", **blanks)
                    if count.size
                    else say("{clock}: now {figure}.", **blanks)
                )
        return " ".join(said)

    def in_words(self) -> str:
        lines = (
            say(
                "{name} rolls {total} ({result}).",
                name=line.label,
                total=in_figures(line.total),
                result=line.words,
            )
            for line in self.run.turn.lines
        )
        return " ".join(filter(None, [self.verdict(), self.changes(), *lines]))


class Procedures(LogPart):
    begun = Remembered[Begun | None](None, lambda kept: Begun(*kept))
    paused = Remembered[Mapping[str, Begun]]({}, lambda kept: {id: Begun(*each) for id, each in kept.items()})

    def __init__(self, clocks: Clocks, contests: Contests, attempts: Attempts) -> None:
        super().__init__(clocks.open_log)
        self._clocks, self._contests, self._attempts = clocks, contests, attempts

    @property
    def is_latest(self) -> bool:
        """Whether nothing else has been logged since it was last played."""
        return bool(self.begun and self.begun.seen == self.open_log.log.last_key)

    def current(self) -> ProcedureInPlay | None:
        """An unfinished one stays until the adventure ends. A finished one goes with the next entry."""
        played = self._still_played(self.begun)
        return played if played and (played.question or self.is_latest) else None

    def is_paused(self, id: str) -> bool:
        return self._still_played(self.paused.get(id)) is not None

    def _still_played(self, begun: Begun | None) -> ProcedureInPlay | None:
        log = self.open_log.log
        if not begun or begun.game != self.open_log.game or begun.start not in log.entries:
            return None
        if log.party().ended > begun.start or begun.id not in self.open_log.game_table().procedures:
            return None
        try:
            return self._played(begun)
        except RuleError:  # the party has changed under it
            return None

    def _played(self, begun: Begun) -> ProcedureInPlay:
        """From the sheets that it began with, and the figures as they would now be without it."""
        log, rules, told = self.open_log.log, self.rules, begun.told
        party = []
        for member in log.party(after=begun.start).players:
            figures, its = (
                self.open_log.members.get(member.id, member).figures(rules),
                told.get(member.id, {}),
            )
            without = {name: figure - its.get(name, 0) for name, figure in figures.items()}
            party.append(Participant(member.id, member.character, rules, without))
        counts = {id: each.moved(-told.get(COUNTS, {}).get(id, 0)) for id, each in self._counts().items()}

        def earlier() -> list[str]:
            since = takewhile(lambda pair: pair[1].does != "end", log.latest_first())
            return [entry.fact for key, entry in since if key <= begun.start and entry.said]

        procedure = self.open_log.game_table().procedures[begun.id]
        run = Run(party, rules, begun.seed, answers=begun.answers, counts=counts, earlier=earlier)
        end = procedure.played(run)
        return (
            ProcedureInPlay(procedure, run, end, None)
            if isinstance(end, Ending)
            else ProcedureInPlay(procedure, run, None, end)
        )

    def on_procedure(self, id: str) -> None:
        """One that is half played carries on. It takes none of the table's settings, so those are cleared."""
        log, procedure = self.open_log.log, self.open_log.game_table().procedures.get(id)
        if not (procedure and log.party().players):
            return
        self.on_pause_procedure("")
        if self.is_paused(id):
            self.begun = self.paused[id]._replace(seen=log.last_key)
            self.visit.name_step(say("Went back to “{title}”.", title=procedure.title), quietly=True)
        else:
            self._play(Begun(self.open_log.game, id, self.visit.entropy, log.last_key))
            self.visit.name_step(say("Began “{title}”.", title=procedure.title), quietly=True)
        self.paused = {other: each for other, each in self.paused.items() if other != id}
        self._contests.call_off()
        self._attempts.clear_inputs()
        self.visit.effects.reveal = "procedure"

    def on_pause_procedure(self, _: str) -> None:
        if self.begun and (played := self.current()) and played.can_pause:
            self.paused, self.begun = {**self.paused, self.begun.id: self.begun}, None
            self.visit.name_step(say("Paused “{title}”.", title=played.procedure.title), quietly=True)

    def on_close_procedure(self, _: str) -> None:
        if played := self.current():
            self.visit.name_step(say("Closed “{title}”.", title=played.procedure.title), quietly=True)
        self.begun = None

    def on_answer(self, pair: str) -> None:
        """`pair` is the name of a question's field, and one of its options."""
        name, _, option = pair.partition("=")
        played = self.current()
        if not (self.begun and played and (question := self._question(played, name))):
            raise RuleError(say("That is settled already."))
        if option not in question.options:
            raise RuleError(say("That cannot be chosen just now."))
        begun, answers = self.begun, {question.key: option}
        if question is played.question:  # which settles this turn, however the party changes later
            answers |= {key: choice.chosen for key, choice in played.run.turn.choices.items()}
            begun = begun._replace(entry="")
            self.visit.effects.reveal = "procedure"
        self._play(begun._replace(answers={**begun.answers, **answers}), played.in_words())
        self.visit.name_step(say("Chose “{option}”.", option=question.options[option]), quietly=True)

    @staticmethod
    def field_name(question: Question) -> str:
        return f"answer-{checksum(question.key, 6)}"

    def _question(self, played: ProcedureInPlay, name: str) -> Question | None:
        return next(
            (each for each in played.open_questions().values() if self.field_name(each) == name), None
        )

    def live_field(self, name: str) -> LiveField | None:
        played = self.current() if name.startswith("answer-") else None
        if not (played and (question := self._question(played, name))):
            return None
        return LiveField(
            question.chosen,
            lambda text: text if text in question.options else one_of(question.options, text, question.words),
            lambda option: self.on_answer(f"{name}={option}"),
        )

    def _play(self, begun: Begun, before: str = "") -> None:
        """`before` is its words until this press. Those in the log may be in another language."""
        log, played = self.open_log.log, self._played(begun)
        added = played.run.added()
        news = {
            id: {name: more - begun.told.get(id, {}).get(name, 0) for name, more in each.items()}
            for id, each in added.items()
        }
        sets, clocks = self._new_figures(news), self._new_clocks(played.run.counts, news[COUNTS])

        said, last = played.in_words(), log.entries.get(begun.entry)
        entry = Entry(
            begun.game,
            say("{label}: {value}", label=played.procedure.title, value=said),
            sets=sets,
            clocks=clocks,
        )
        entry = entry._replace(fact=played.run.turn.fact or begun.id)
        if sets or clocks or (said and not (last and said == before)):
            if last and begun.entry == log.last_key:  # one entry for each turn
                both = {id: {**last.sets.get(id, {}), **sets.get(id, {})} for id in {**last.sets, **sets}}
                entry = entry._replace(sets=both, clocks={**last.clocks, **clocks})
            else:
                begun = begun._replace(entry=self.visit.new_key(FOLDER, after=log.last_key))
            self.open_log.record(entry, begun.entry)
        self.begun = begun._replace(told=added, seen=self.open_log.log.last_key)

    def _new_figures(self, news: TracksByMember) -> TracksByMember:
        members = self.open_log.members
        moved = {id: {name: more for name, more in news[id].items() if more} for id in members if id in news}
        return {id: cost_to(members[id], each, None, self.rules).sets for id, each in moved.items() if each}

    def _new_clocks(self, counts: Mapping[str, Clock], news: Mapping[str, int]) -> dict[str, Clock]:
        """One that is not at the table yet is set up."""
        here = self._counts()
        every = {id: each._replace(at=0) for id, each in counts.items()} | here
        moved = {id: every[id].moved(more) for id, more in news.items()}
        return self._clocks.under_my_ids({id: now for id, now in moved.items() if now != here.get(id)})

    def _counts(self) -> dict[str, Clock]:
        return {name_key(clock.name): clock for clock in self._clocks.all().values()}
