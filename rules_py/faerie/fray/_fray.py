"""A fray as it stands, and the choices that are legal in it (faerie-fray)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules_py.core import DIFFICULTY, Reason, Rules, Word, bracketed, counted
from rules_py.faerie.duel import Duel, DuelStep, Move, cap_from_wounds, remaining_in_words
from rules_py.faerie.fray._choices import Choice, HoldBack, Leave, Meddle, RealCard, SpendPanache, TakePoint
from rules_py.faerie.fray._fighters import By, Fighter, Standing
from rules_py.faerie.fray._four_effects import (
    effects_of_merit,
    may_be_harried,
    meddling_difficulty,
    meddling_odds,
)
from rules_py.faerie.fray._meddling import (
    ASSIST,
    DISTRACT,
    HARRY,
    HELP,
    HINDER,
    MEDDLING_NEEDS,
    Effect,
    effects_offered,
    one_card_odds,
)
from rules_py.faerie.fray._pack import SharedPack
from rules_py.faerie.fray._places import meddles_while_fencing
from rules_py.faerie.iron import may_work_magic
from rules_py.faerie.magic import cards_for_spell
from rules_py.faerie.panache import cap_with_panache, may_spend_panache
from rules_py.faerie.task import cards_for_task


class Stage(Word):
    PLACES = "places"
    MEDDLING = "meddling"
    FENCING = "fencing"


class Outcome(Word):
    WON = "won"
    BEATEN = "beaten"
    STALEMATE = "stalemate"


class Edge(NamedTuple):
    """Something that meddling has done this round for one side of a bout, which its `foe` names.

    One that is not `earned` is what backfired on the other side, under the house rule of four effects.
    """

    foe: int
    for_foes: bool
    effect: Effect
    strength: int
    earned: bool


class Fray(NamedTuple):
    """A fray at one moment.

    The Blades come first in `fighters`. `points` has, in each foe's place, the Blade who is against them.
    `bout` is the round of a duel that is being fought, against the foe `fencing`. `reasons` tells what the
    last choice brought about.
    """

    fighters: tuple[Fighter, ...]
    party: int
    rules: Rules
    magic_level: int
    standings: tuple[Standing, ...]
    points: tuple[int | None, ...]
    pack: SharedPack
    nerve: int
    round: int = 0
    stage: Stage = Stage.PLACES
    acted: tuple[int, ...] = ()
    edges: tuple[Edge, ...] = ()
    fencing: int = 0
    bout: Duel | None = None
    last_harm: int = 0
    outcome: Outcome | None = None
    reasons: tuple[Reason, ...] = ()

    def __str__(self) -> str:
        said = {Outcome.WON: "the Blades won", Outcome.BEATEN: "the Blades were beaten"}
        state = f"{said.get(self.outcome, 'a stalemate')} in" if self.outcome else f"{self.stage},"
        lines = [f"Fray: {state} round {self.round}, with {self.nerve} nerve left"]
        for fighter, standing in zip(self.fighters, self.standings, strict=True):
            left = remaining_in_words(fighter.side, standing.remaining)
            lines.append(f"{fighter.name}: {left}" + (f", {standing.out}" if standing.out else ""))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return bracketed(self)

    @property
    def remaining(self) -> tuple[int, ...]:
        """Each fighter's hit points, or their mooks standing."""
        return tuple(standing.remaining for standing in self.standings)

    def is_foe(self, who: int) -> bool:
        return who >= self.party

    def present(self, *, foes: bool) -> list[int]:
        """Those on one side who have arrived, and are not out."""
        places = range(self.party, len(self.fighters)) if foes else range(self.party)
        return [
            who for who in places if not self.standings[who].out and self.fighters[who].joins <= self.round
        ]

    def bouts(self) -> list[int]:
        """The foes against whom somebody holds the point."""
        return [foe for foe, blade in enumerate(self.points) if blade is not None]

    def pair(self, foe: int) -> tuple[int, int]:
        """A bout's Blade, and its foe."""
        blade = self.points[foe]
        assert blade is not None
        return blade, foe

    def free(self, *, foes: bool) -> list[int]:
        """Those on one side who have yet to act this round, and whom no bout keeps from it."""
        blades = self.present(foes=False)
        if not foes:
            return [who for who in blades if who not in self.acted and who not in self.points]
        others = self.present(foes=True)
        return [
            who
            for who in others
            if who not in self.acted
            and (
                self.points[who] is None
                or meddles_while_fencing(self.fighters[who].side.is_band, len(blades), len(others))
            )
        ]

    def unopposed(self) -> list[int]:
        """The foes against whom somebody must take the point. Nobody can hang back behind nobody."""
        foes = self.present(foes=True)
        forward = [foe for foe in foes if not self.fighters[foe].hangs_back or self.points[foe] is not None]
        return [foe for foe in forward or foes if self.points[foe] is None]

    @property
    def waiting(self) -> tuple[int, ...]:
        """The fighters who may choose now, in any order."""
        if self.outcome:
            return ()
        if self.bout:
            return tuple(self.pair(self.fencing)[side] for side in self.bout.waiting)
        return tuple(self.free(foes=False) or self.free(foes=True))

    def cap(self, who: int) -> int | None:
        standing = self.standings[who]
        return cap_with_panache(self._wound_cap(who), standing.spared)

    def _wound_cap(self, who: int) -> int | None:
        return cap_from_wounds(self.fighters[who].side, self.standings[who].remaining, self.rules)

    def may_spend_panache(self, who: int) -> bool:
        standing = self.standings[who]
        return may_spend_panache(standing.panache, self._wound_cap(who) is not None, standing.spared)

    def difficulty(self, who: int, way: int, effect: Effect) -> int:
        if not effect.is_of_the_four:
            return self.rules[MEDDLING_NEEDS]
        by, ticks = self.fighters[who].ways[way].by, self.standings[who].ticks.count(way)
        return DIFFICULTY.clamp(meddling_difficulty(by, effect, ticks, self.rules))

    def cards_due(self, who: int, way: int, effect: Effect) -> int:
        by, _, level = self.fighters[who].ways[way]
        if by is By.MERIT:
            return 0
        if not effect.is_of_the_four:
            return 1
        return (
            cards_for_task(level, self.rules) if by is By.TASK else cards_for_spell(level, self.magic_level)
        )

    def odds(self, who: int, way: int, effect: Effect) -> Fraction:
        """The chance that meddling succeeds, from a whole pack. The cards in hands alter it a little."""
        by, _, level = self.fighters[who].ways[way]
        if by is By.MERIT:
            return Fraction(1)
        difficulty = self.difficulty(who, way, effect)
        if not effect.is_of_the_four:
            return one_card_odds(level, difficulty, self.cap(who), self.rules)
        return meddling_odds(by, level, self.magic_level, difficulty, self.cap(who), self.rules)

    def edge(self, foe: int, effect: Effect, *, for_foes: bool) -> int:
        """All that one side of a bout has of an effect."""
        return sum(each.strength for each in self.edges if each[:3] == (foe, for_foes, effect))

    def extra_cards(self, foe: int, who: int) -> int:
        """How many more cards meddling has given one of a bout's pair."""
        return sum(self.edge(foe, each, for_foes=self.is_foe(who)) for each in (HELP, ASSIST))

    def lost_cards(self, foe: int, who: int) -> int:
        """How many of their highest cards it takes from them."""
        effects = (each for each in (HINDER, DISTRACT) if not self.does_harm(each, who))
        return sum(self.edge(foe, each, for_foes=not self.is_foe(who)) for each in effects)

    def target(self, foe: int, effect: Effect, *, for_foes: bool) -> int:
        """The one of a bout's pair on whom one side's effect falls."""
        return self.pair(foe)[for_foes == effect.is_on_a_friend]

    def does_harm(self, effect: Effect, target: int) -> bool:
        """Whether it takes hit points or mooks at once."""
        return effect is HARRY or (effect is HINDER and self.fighters[target].side.is_band)

    def is_open(self, who: int, foe: int, effect: Effect) -> bool:
        """Help and hindrance add up. Each of the four effects works once a round for each side of a bout."""
        if not effect.is_of_the_four:
            return True
        if any(each.earned and each[:3] == (foe, self.is_foe(who), effect) for each in self.edges):
            return False
        enemy = self.pair(foe)[not self.is_foe(who)]
        side = self.fighters[enemy].side
        is_wounded = self.standings[enemy].remaining < side.full(self.rules)
        return effect is not HARRY or may_be_harried(side.is_band, is_wounded)

    def open_effects(self, who: int, foe: int) -> list[Effect]:
        """Those that the house rules offer. A choice may name any other, which keeps its own rule."""
        return [effect for effect in effects_offered(self.rules) if self.is_open(who, foe, effect)]

    def open_ways(self, who: int, effect: Effect) -> Iterator[int]:
        fighter, ticks = self.fighters[who], self.standings[who].ticks
        has_magic = self.is_foe(who) or may_work_magic(fighter.side.iron_weapon)
        for place, way in enumerate(fighter.ways):
            is_spent = way.by is By.MERIT and (
                place in ticks or (effect.is_of_the_four and effect not in effects_of_merit(way.name))
            )
            if way.by is By.TASK or (has_magic and not is_spent):
                yield place

    def objection(self, choice: Choice) -> str | None:
        """Why a choice is not legal, if it is not."""
        if self.outcome:
            return "The fray is over."
        if isinstance(choice, Move):
            return self.bout.objection(choice) if self.bout else "Nobody is fencing just now."
        if choice.who >= len(self.fighters):
            return f"This fray has {len(self.fighters)} fighters, so there is no place {choice.who}."
        name = self.fighters[choice.who].name
        if isinstance(choice, Leave):
            may_leave = self.present(foes=True) + ([] if self.bout else self.free(foes=False))
            is_between_rounds = not self.bout or self.bout.table.step is DuelStep.INITIATIVE
            return (
                None if choice.who in may_leave and is_between_rounds else f"{name} cannot get away just now."
            )
        if choice.who not in self.waiting or isinstance(choice, RealCard) != bool(self.bout):
            return f"{name} has no such choice to make just now."
        return _objection_in_turn(self, choice)


def _objection_in_turn(
    fray: Fray, choice: TakePoint | Meddle | HoldBack | SpendPanache | RealCard
) -> str | None:
    who, name = choice.who, fray.fighters[choice.who].name
    if isinstance(choice, RealCard):
        assert fray.bout
        if fray.bout.table.step in (DuelStep.MANOEUVRE, DuelStep.DISCARD):
            return "No card is played at this step."
        if any(scores[fray.is_foe(who)].card == choice.card for scores in fray.bout.table.played):
            return f"{name} has already played the {choice.card.name} in this round."
        return None
    if isinstance(choice, TakePoint):
        open_to = fray.unopposed() if fray.stage is Stage.PLACES else fray.present(foes=True)
        return None if choice.foe in open_to and not fray.is_foe(who) else f"{name} cannot take that point."
    if fray.stage is Stage.PLACES:
        return f"Somebody must first take the point against {fray.fighters[fray.unopposed()[0]].name}."
    if isinstance(choice, SpendPanache) and not fray.may_spend_panache(who):
        return f"{name} has no Panache, or no wound cap to spend it on."
    if isinstance(choice, Meddle):
        if choice.foe not in fray.bouts():
            return "Nobody holds the point against that foe, so there is no bout to meddle in."
        if not fray.is_open(who, choice.foe, choice.effect):
            return f"{choice.effect.title()} is not open in that bout just now."
        if choice.way not in fray.open_ways(who, choice.effect):
            return f"{name} cannot {choice.effect} in that way."
        if choice.cards and len(choice.cards) != (due := fray.cards_due(who, choice.way, choice.effect)):
            return f"That draws {counted(due, 'card')}, not {len(choice.cards)}."
    return None
