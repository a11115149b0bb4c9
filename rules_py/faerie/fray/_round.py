"""The three stages of a fray's round, in their order (faerie-fray)."""

from collections.abc import Sequence

from rules_py.core import SEED, RuleError, Rules, as_cards, as_rules, because, quoted
from rules_py.faerie.draw import Cards
from rules_py.faerie.duel import Condition, Ending, IllegalMoveError, Move, is_stalemate
from rules_py.faerie.fray._bout import fenced, start_bout, with_real_card
from rules_py.faerie.fray._changes import (
    dealt,
    ended,
    harried,
    put_out,
    stepped_back,
    with_point,
    with_reason,
    with_standing,
)
from rules_py.faerie.fray._choices import (
    MOST_ON_A_SIDE,
    Choice,
    HoldBack,
    Leave,
    Meddle,
    RealCard,
    SpendPanache,
    TakePoint,
)
from rules_py.faerie.fray._fighters import By, Fighter, Standing
from rules_py.faerie.fray._four_effects import STRENGTHS, effect_strength, price_of_failing
from rules_py.faerie.fray._fray import Edge, Fray, Outcome, Stage
from rules_py.faerie.fray._meddling import MeddlingResult, attempt_meddling, meddling_strength
from rules_py.faerie.fray._pack import SharedPack
from rules_py.faerie.fray._places import after_handing_over, starting_nerve
from rules_py.faerie.iron import may_wield_iron
from rules_py.faerie.magic import MAGIC_LEVEL, SpellResult, resolve_spell
from rules_py.faerie.panache import panache_counts
from rules_py.faerie.task import TaskResult, attempt_task


def _as_side(fighters: object, what: str) -> tuple[Fighter, ...]:
    if not isinstance(fighters, tuple | list) or not all(isinstance(each, Fighter) for each in fighters):
        raise RuleError(f"The {what} are a list, each of them a Fighter, not {quoted(fighters)}.")
    if not 1 <= len(fighters) <= MOST_ON_A_SIDE:
        raise RuleError(f"A fray has from 1 to {MOST_ON_A_SIDE} {what}, not {len(fighters)}.")
    if all(each.joins > 1 for each in fighters):
        raise RuleError(f"One of the {what} must be there from the first round.")
    return tuple(fighters)


def start_fray(
    blades: Sequence[Fighter],
    foes: Sequence[Fighter],
    seed: int,
    rules: Rules | None = None,
    *,
    magic_level: int = 2,
    top: Cards = (),
) -> Fray:
    """A fray in which nobody has yet taken the point. `top` is stacked on the pack."""
    rules, party = as_rules(rules), _as_side(blades, "Blades")
    for side in (blade.side for blade in party):
        if side.iron_weapon and not may_wield_iron(side.iron_flaw):
            raise RuleError(f"{side.name} has the flaw Iron, and cannot fight with it.")
    fighters, counts = party + _as_side(foes, "foes"), panache_counts(rules)
    standings = tuple(
        Standing(each.side.at_start(rules), each.side.panache * counts, each.side.spared and counts)
        for each in fighters
    )
    pack, points = SharedPack(as_cards(top), SEED.check(seed)).topped_up(()), (None,) * len(fighters)
    nerve = starting_nerve(len(party), rules)
    return _next_round(
        Fray(fighters, len(party), rules, MAGIC_LEVEL.check(magic_level), standings, points, pack, nerve)
    )


def play_fray(fray: Fray, choice: Choice) -> Fray:
    """The fray after a choice. It runs on until someone has another to make."""
    if not isinstance(fray, Fray):
        raise RuleError(f"A choice is made in a fray, as start_fray gives, not in {quoted(fray)}.")
    if not isinstance(choice, Choice):
        raise IllegalMoveError(f"{quoted(choice)} is not a choice in a fray, such as Meddle or Move.")
    if objection := fray.objection(choice):
        raise IllegalMoveError(objection)
    return _run_on(_after(fray._replace(reasons=()), choice))


def _after(fray: Fray, choice: Choice) -> Fray:
    match choice:
        case Move():
            return fenced(fray, choice)
        case RealCard(who, card):
            side = int(fray.is_foe(who))
            return fenced(with_real_card(fray, side, card), Move(side, (card,)))
        case TakePoint(who, foe):
            return _take_point(fray, who, foe)
        case Meddle():
            return _meddle(fray._replace(acted=(*fray.acted, choice.who)), choice)
        case HoldBack(who):
            return with_reason(
                fray._replace(acted=(*fray.acted, who)), because("faerie-fray", "held-back", who=who)
            )
        case SpendPanache(who):
            fray = with_standing(fray, who, panache=fray.standings[who].panache - 1, spared=True)
            return with_reason(fray, because("faerie-panache", "spent", who=who))
        case Leave(who):
            return put_out(fray, who, Ending.ESCAPED)


def _take_point(fray: Fray, who: int, foe: int) -> Fray:
    if (relieved := fray.points[foe]) is not None:
        gained = after_handing_over(fray.standings[who].conditions)
        conditions = tuple(each for each in Condition if each in gained)
        fray = with_standing(stepped_back(fray, relieved), who, conditions=conditions)
    facts = {"who": who, "foe": foe, "relieved": relieved, "conditions": fray.standings[who].conditions}
    return with_reason(with_point(fray, foe, who), because("faerie-fray", "took-point", **facts))


def _attempt(fray: Fray, choice: Meddle) -> tuple[MeddlingResult | TaskResult | SpellResult, Fray]:
    who, cards = choice.who, choice.cards
    if not cards:
        cards, fray = dealt(fray, fray.cards_due(who, choice.way, choice.effect))
    way = fray.fighters[who].ways[choice.way]
    given = fray.difficulty(who, choice.way, choice.effect), fray.cap(who), fray.rules
    if not choice.effect.is_of_the_four:
        return attempt_meddling(cards[0], way.level, *given), fray
    if way.by is By.TASK:
        return attempt_task(cards, way.level, *given), fray
    return resolve_spell(cards, choice.effect.verb, *given), fray


def _edge(
    fray: Fray, choice: Meddle, result: MeddlingResult | TaskResult | SpellResult | None
) -> Edge | None:
    """What comes of meddling. A merit has no `result`, and simply works."""
    foe, effect, is_foe = choice.foe, choice.effect, fray.is_foe(choice.who)
    works = not result or result.success
    if not effect.is_of_the_four:
        is_band = fray.fighters[fray.target(foe, effect, for_foes=is_foe)].side.is_band
        strength = meddling_strength(effect, is_band, fray.rules)
        return Edge(foe, is_foe, effect, strength, earned=True) if works else None
    if works:
        by = fray.fighters[choice.who].ways[choice.way].by
        return Edge(foe, is_foe, effect, effect_strength(by, effect, fray.rules), earned=True)
    price = price_of_failing(effect, result.mishap if isinstance(result, SpellResult) else None)
    return Edge(foe, not is_foe, price, fray.rules[STRENGTHS[price]], earned=False)


def _meddle(fray: Fray, choice: Meddle) -> Fray:
    who, way, result = choice.who, fray.fighters[choice.who].ways[choice.way], None
    if way.by is not By.MERIT:
        result, fray = _attempt(fray, choice)
    fray = with_standing(fray, who, ticks=(*fray.standings[who].ticks, choice.way))
    facts = {"who": who, "way": way, "meant": choice.effect, "result": result}
    if not (edge := _edge(fray, choice, result)):
        return with_reason(fray, because("faerie-meddling", "meddled", **facts, edge=None))
    target = fray.target(choice.foe, edge.effect, for_foes=edge.for_foes)
    reason = because("faerie-meddling", "meddled", **facts, edge=edge, target=target)
    fray = with_reason(fray._replace(edges=(*fray.edges, edge)), reason)
    return harried(fray, target, edge.strength) if fray.does_harm(edge.effect, target) else fray


def _run_on(fray: Fray) -> Fray:
    if fray.outcome or fray.bout:
        return fray
    if fray.stage is Stage.PLACES:
        if fray.unopposed() and fray.free(foes=False):
            return fray
        fray = fray._replace(stage=Stage.MEDDLING)
    if fray.stage is Stage.MEDDLING:
        if fray.waiting:
            return fray
        fray = fray._replace(stage=Stage.FENCING, fencing=0)
    if later := [foe for foe in fray.bouts() if foe > fray.fencing]:
        return start_bout(fray, later[0])
    if is_stalemate(fray.round - fray.last_harm, fray.rules):
        return ended(fray, Outcome.STALEMATE)
    return _next_round(fray)


def _next_round(fray: Fray) -> Fray:
    fray = fray._replace(round=fray.round + 1, stage=Stage.PLACES, acted=(), edges=())
    joined = [who for who, each in enumerate(fray.fighters) if each.joins == fray.round > 1]
    return _run_on(with_reason(fray, because("faerie-fray", "round", round=fray.round, joined=joined)))
