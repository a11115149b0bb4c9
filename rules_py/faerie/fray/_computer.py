"""The computer's play in a fray, for either side. Outside a bout, it looks at nobody's hand."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from rules_py.core import RuleError, Rules, quoted
from rules_py.faerie.duel import SMALLEST_HAND, planned, would_spend_panache
from rules_py.faerie.fray._choices import Choice, HoldBack, Meddle, SpendPanache, TakePoint
from rules_py.faerie.fray._fighters import By, Fighter
from rules_py.faerie.fray._four_effects import STRENGTHS, effect_strength
from rules_py.faerie.fray._fray import Fray, Stage
from rules_py.faerie.fray._meddling import ASSIST, DISTRACT, HARRY, HELP, Effect, meddling_strength
from rules_py.faerie.fray._round import play_fray, start_fray
from rules_py.faerie.magic import cards_for_spell
from rules_py.faerie.odds import best_suit_odds, one_suit_odds

# Worths are in hit points, for each point of an effect's strength. They were tuned by play.
_CARD_DRAWN = 0.2
_CARD_LOST = 0.7
_SHIELD = 0.12
_HARRY_A_FENCER = 0.5
_HARRY_A_MOOK = 1.2
_MERIT_KEPT = 0.2  # what there is to be said for saving one
_HELP = 1.2  # shared among the cards already in the hand
_HINDER = 0.6
_TOP_CARD = 13
_HANDS_OVER_BELOW = 10  # the wound cap


@lru_cache(maxsize=4096)
def _chance(by: By, level: int, magic_level: int, difficulty: int, cap: int | None, rules: Rules) -> float:
    """Unlike the exact odds, this never refuses, so that the computer plays on under any copy of a rule."""
    if by is By.TASK:
        return float(best_suit_odds(level, difficulty, cap, rules))
    return float(one_suit_odds(cards_for_spell(level, magic_level), difficulty, cap, rules))


def _best_card_value(fray: Fray, who: int) -> int:
    """The most that a card of theirs will be worth in a bout, once they have spent any Panache."""
    return _TOP_CARD if fray.standings[who].panache else min(fray.cap(who) or _TOP_CARD, _TOP_CARD)


def _fencing_worth(fray: Fray, who: int) -> int:
    standing = fray.standings[who]
    return (
        fray.fighters[who].side.skill_with(standing.remaining)
        + 2 * _best_card_value(fray, who)
        + standing.remaining // 4
    )


def _worth(fray: Fray, effect: Effect, friend: int, enemy: int) -> float:
    """What each point of an effect is worth. Cards matter less under a low cap, and a shield more."""
    mine, theirs = _best_card_value(fray, friend), _best_card_value(fray, enemy)
    if effect is ASSIST:
        return _CARD_DRAWN * (mine / _TOP_CARD) ** 2
    if effect is DISTRACT:
        return _CARD_LOST * (theirs / _TOP_CARD) ** 2
    if effect is HARRY:
        if fray.fighters[enemy].side.is_band:
            return _HARRY_A_MOOK
        return _HARRY_A_FENCER * (1 + fray.standings[enemy].spared + (theirs < _TOP_CARD))
    return _SHIELD * (1 + max(0, theirs - mine) / 2)


def _gain_of_four(fray: Fray, choice: Meddle, friend: int, enemy: int) -> float:
    """What one of the four effects is likely to be worth, less what may backfire."""
    who, effect, rules = choice.who, choice.effect, fray.rules
    by, _, level = fray.fighters[who].ways[choice.way]
    gain = _worth(fray, effect, friend, enemy) * effect_strength(by, effect, rules)
    if by is By.MERIT:
        return gain - _MERIT_KEPT
    prices = {each: rules[figure] * _worth(fray, each, enemy, friend) for each, figure in STRENGTHS.items()}
    price = sum(prices.values()) / len(prices) if by is By.SPELL else prices[effect]
    chance = _chance(
        by, level, fray.magic_level, fray.difficulty(who, choice.way, effect), fray.cap(who), rules
    )
    return chance * gain - (1 - chance) * price


def _gain(fray: Fray, choice: Meddle, friend: int, enemy: int) -> float:
    """What helping or hindering is likely to be worth. Each is worth less where it has already worked."""
    foe, effect = choice.foe, choice.effect
    target = friend if effect is HELP else enemy
    side = fray.fighters[target].side
    extra, lost = fray.extra_cards(foe, target), fray.lost_cards(foe, target)
    hand = SMALLEST_HAND + side.skill_with(fray.remaining[target]) + extra - lost
    if fray.does_harm(effect, target):
        worth = _HARRY_A_MOOK
    elif effect is HELP:
        worth = _HELP * (_best_card_value(fray, target) / _TOP_CARD) ** 2 / max(SMALLEST_HAND, hand)
    else:
        worth = (
            _HINDER * (_best_card_value(fray, target) / _TOP_CARD) ** 2 / (1 + lost) * (hand > SMALLEST_HAND)
        )
    chance = float(fray.odds(choice.who, choice.way, effect))
    return chance * worth * meddling_strength(effect, side.is_band, fray.rules)


def meddlings(fray: Fray, who: int) -> Iterator[tuple[float, Meddle]]:
    """Each meddling that is open to a fighter, paired with what it is likely to be worth."""
    for foe in fray.bouts():
        friend, enemy = fray.pair(foe)[:: -1 if fray.is_foe(who) else 1]
        for effect in fray.open_effects(who, foe):
            for place in fray.open_ways(who, effect):
                choice = Meddle(who, place, effect, foe)
                yield (_gain_of_four if effect.is_of_the_four else _gain)(fray, choice, friend, enemy), choice


def _relief(fray: Fray) -> TakePoint | None:
    """The best of the free Blades takes over from a friend who is badly hurt."""
    best = max(fray.free(foes=False), key=lambda who: _fencing_worth(fray, who))
    for blade, foe in map(fray.pair, fray.bouts()):
        if _best_card_value(fray, blade) < min(
            _HANDS_OVER_BELOW, _best_card_value(fray, foe), _best_card_value(fray, best) - 1
        ):
            return TakePoint(best, foe)
    return None


def fray_move(fray: Fray, who: int | None = None) -> Choice:
    """What the strong computer would do for one of those who are waiting, or for whichever it likes."""
    if not isinstance(fray, Fray) or not fray.waiting:
        raise RuleError(f"The computer needs a fray that is not over, not {quoted(fray)}.")
    if who is not None and who not in fray.waiting:
        raise RuleError(f"Fighter {quoted(who)} has no choice to make just now.")
    if fray.bout:
        return planned(fray.bout.view(int(fray.is_foe(fray.waiting[0] if who is None else who))))
    if fray.stage is Stage.PLACES:
        best = max(fray.waiting, key=lambda each: _fencing_worth(fray, each))
        return TakePoint(
            best if who is None else who, max(fray.unopposed(), key=lambda foe: _fencing_worth(fray, foe))
        )
    relief = None if fray.is_foe(fray.waiting[0]) else _relief(fray)
    if relief and who in (None, relief.who):
        return relief
    who = fray.waiting[0] if who is None else who
    if fray.is_foe(who) and fray.may_spend_panache(who) and (fray.cap(who) or _TOP_CARD) < _HANDS_OVER_BELOW:
        return SpendPanache(who)
    worth, best_meddling = max(meddlings(fray, who), key=lambda pair: pair[0], default=(0, None))
    return best_meddling if best_meddling and worth > 0 else HoldBack(who)


def foes_move(fray: Fray) -> Choice | None:
    """What the computer does next as the foes, if it is its turn. It says first if it is spending Panache."""
    foes = [who for who in fray.waiting if fray.is_foe(who)]
    is_first = foes and fray.bout and would_spend_panache(fray.bout.view(1), "strong")
    return fray_move(fray, foes[0]) if foes and (is_first or len(foes) == len(fray.waiting)) else None


def frayed_out(fray: Fray, player: Callable[[Fray], Choice] = fray_move) -> tuple[Fray, list[Choice]]:
    """Play a fray to its end, which is given with each choice on the way. `player` chooses for the Blades."""
    choices = []
    while fray.waiting:
        choices.append(foes_move(fray) or player(fray))
        fray = play_fray(fray, choices[-1])
    return fray, choices


def fight_fray(
    blades: Sequence[Fighter],
    foes: Sequence[Fighter],
    seed: int,
    rules: Rules | None = None,
    *,
    magic_level: int = 2,
) -> Fray:
    """A fray, fought to its end with the strong computer on both sides."""
    return frayed_out(start_fray(blades, foes, seed, rules, magic_level=magic_level))[0]
