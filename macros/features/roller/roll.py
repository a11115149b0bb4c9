"""The declaration of a roll. Its odds are counted by running its own rule, so the two cannot disagree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any

from macros.features.roller.odds import RollOdds
from macros.features.roller.rolled import DEALT_BEFORE, NONE_DEALT, TAKEN, Dealt, NotingDice, Rolled, Taken
from macros.kit import BookError, Input, counted, say
from rules_py.core import (
    Dice,
    Language,
    Option,
    Pack,
    Reason,
    RollResult,
    RuleError,
    Rules,
    odds_or_estimate,
    spoken,
)

Values = Mapping[str, Any]


def link_values(
    seed: int, taken: Iterable[tuple[str, int]] = (), dealt: Dealt = NONE_DEALT
) -> dict[str, Any]:
    """What a roller's link holds besides the roll's inputs. `dealt` is as it was before the roll."""
    return {"seed": seed, TAKEN: tuple(map(tuple, taken)), DEALT_BEFORE: dealt}


@dataclass(frozen=True, kw_only=True, eq=False)
class Roll:
    """A roll: its rule, its inputs and its words.

    `resolve` takes the `Dice`, the house rules, and each of `inputs` by name, and gives a `RollResult`.

    `bands` has the words for each band of outcome, and `wording` a format string for each kind of reason. It
    follows the house rules of its `rule`, and of any other rules in `follows`. No input may be called `dice`,
    `rules`, `seed` or `title`.
    """

    title: str
    rule: str
    resolve: Callable[..., RollResult]
    inputs: Mapping[str, Input[Any]]
    bands: Mapping[str, str] = field(default_factory=dict)
    """The words for each band, in the order to show them. A roll that has none gives the band ""."""
    successes: tuple[str, ...] = ()
    """The bands that are a success. With none, as for an oracle or damage, nothing is called one."""
    wording: Mapping[str, str] = field(default_factory=dict)
    follows: tuple[str, ...] = ()
    unit: tuple[str, str] | None = None
    """What its total counts, for one and for several."""
    ladder: Mapping[int, str] = field(default_factory=dict)
    """Words for totals, as in "Great (+4)". A total that has none takes those of the next one down."""
    has_total: bool = True
    """False if its total means nothing to a player, and so is not shown."""
    stays_dealt: tuple[Pack, ...] = ()
    """The packs whose cards stay out until they are shuffled. A game's rolls share a pack by its name."""
    wins: str | tuple[str, ...] = ""
    """Who wins a contest: "higher", "lower", "band", or the bands from best to worst."""

    def __post_init__(self) -> None:
        if taken := self.inputs.keys() & {"dice", "rules", "seed", "title"}:
            raise BookError(
                f"A roll cannot have an input called {min(taken)!r}, which the kit uses. Rename it."
            )
        for name in ("successes", "follows", "unit"):
            if isinstance(value := getattr(self, name), str):
                raise BookError(f"The roll's `{name}` should be a tuple. Write one of one as ({value!r},).")
        if not isinstance(self.stays_dealt, tuple | list):
            raise BookError("The roll's `stays_dealt` should be a tuple of packs, such as (PACK,).")
        if unknown := set(self.successes) - self.bands.keys():
            raise BookError(f"The roll counts {min(unknown)!r} as a success, and has no such band.")
        if self.wins not in ("", "higher", "lower", "band") and sorted(self.wins) != sorted(self.bands):
            raise BookError(
                "The roll's `wins` should be 'higher', 'lower', 'band', or all its bands from best to worst."
            )

    @property
    def rules_to_read(self) -> tuple[str, ...]:
        return (self.rule, *self.follows) if self.rule else self.follows

    @property
    def _rule_name(self) -> str:
        return getattr(self.resolve, "__name__", f"The rule of “{self.title}”")

    def _figures(self, values: Values) -> dict[str, Any]:
        return {name: values.get(name, input.default) for name, input in self.inputs.items()}

    def result(self, dice: Dice, values: Values, rules: Rules) -> RollResult:
        result = self.resolve(dice, _followed_only(self, rules), **self._figures(values))
        if not isinstance(result, RollResult):
            raise BookError(f"{self._rule_name} should return a RollResult, not {result!r}.")
        if result.band not in (self.bands or ("",)):
            raise BookError(
                f"{self._rule_name} gave the band {result.band!r}, which is not in the roll's `bands`."
            )
        return result

    def rolled(
        self,
        values: Values,
        rules: Rules,
        seed: int = 0,
        typed: str | Sequence[int] = (),
        taken: Taken = (),
        dealt: Dealt = NONE_DEALT,
    ) -> Rolled:
        """Make the roll. Real dice and cards that were `typed` come first, and the seed throws any more.

        `taken` has each choice's id, with a seed for the dice after it. `dealt` is an earlier `Rolled.dealt`.
        """
        dice = NotingDice(seed, typed, taken=taken, dealt=dealt)
        result = self.result(dice, values, rules)
        dice.check_typed()
        of_each = [throw for throw in dice.throws for _ in throw.faces]
        for face, throw in zip(() if isinstance(typed, str) else typed, of_each, strict=False):
            if not throw.marks and not 1 <= face <= (most := throw.sides):
                raise RuleError(say("A d{sides} runs from 1 to {sides}, not {face}.", sides=most, face=face))
        return dice.rolled(result, [pack.name for pack in self.stays_dealt])

    def unchosen(self, values: Values, rules: Rules, seed: int) -> RollResult:
        """The result if every choice is passed over."""
        return self.result(Dice(seed), values, rules)

    def replayed(self, values: Values, rules: Rules) -> Rolled:
        """The roll that a roller's inputs, or those of its link, describe."""
        return self.rolled(values, rules, values["seed"], values["dice"], values[TAKEN], values[DEALT_BEFORE])

    def all_odds(self, values: Values, rules: Rules, dealt: Dealt = NONE_DEALT) -> RollOdds:
        """The odds of its bands and totals, from what is left of its packs, with no choice taken."""
        return self._odds(values, rules, (0, "", (), _frozen(dealt)), "")

    def odds_of_choice(self, values: Values, rules: Rules, choice: str) -> RollOdds:
        """The odds if a choice is now taken, in the roll that a roller's inputs describe."""
        so_far = (values["seed"], values["dice"], values[TAKEN], _frozen(values[DEALT_BEFORE]))
        return self._odds(values, rules, so_far, choice)

    def _odds(self, values: Values, rules: Rules, so_far: tuple[Any, ...], choice: str) -> RollOdds:
        asked = (self, tuple(self._figures(values).items()), rules, so_far, choice)
        if isinstance(found := _odds(*asked), tuple) and found[1] is not spoken():
            found = _odds.__wrapped__(*asked)
        if isinstance(found, tuple):
            raise RuleError(found[0])
        return found

    def odds(self, values: Values, rules: Rules, dealt: Dealt = NONE_DEALT) -> dict[str, Fraction]:
        """The chance of each band. Where there are too many ways to count, each is an estimate."""
        found = self.all_odds(values, rules, dealt)
        return {band: found.of_bands((band,)) for band in self.bands}

    def chance(self, values: Values, rules: Rules, band: str = "", dealt: Dealt = NONE_DEALT) -> Fraction:
        """The chance of one band, or else of any success."""
        return self.all_odds(values, rules, dealt).of_bands((band,) if band else self.successes)

    def total_in_words(self, result: RollResult) -> str:
        total = result.total
        if self.ladder:
            rung = max((each for each in self.ladder if each <= total), default=min(self.ladder))
            figure = f"{total:+}" if total and min(self.ladder) <= 0 else str(total)
            return say("{rung} ({total})", rung=self.ladder[rung], total=figure.replace("-", "−"))
        return (counted(total, *self.unit) if self.unit else str(total)).replace("-", "−", total < 0)

    def in_words(self, result: RollResult) -> str:
        """Its band and its total, or whichever of them it has, as in "A weak hit, with 8"."""
        band = str(self.bands.get(result.band, ""))
        total = self.total_in_words(result) if self.has_total else ""
        return say("{band}, with {total}", band=band, total=total) if band and total else band or total

    def words_for(self, reason: Reason) -> str:
        if reason.kind not in self.wording:
            raise BookError(f"The roll's `wording` has nothing for the reason {reason.kind!r}.")
        try:
            return self.wording[reason.kind].format(**reason.facts)
        except KeyError as error:
            raise BookError(
                f"The wording of {reason.kind!r} names {error}, and the reason has no such fact."
            ) from error


class _FollowedRules(Rules):
    """A house rule that a roll does not follow is left out of its links, so reading one is a mistake."""

    rules_to_read: tuple[str, ...]
    given: Rules  # which may be noting what is read

    def __getitem__(self, option: Option[Any]) -> Any:
        if option.rule not in self.rules_to_read and option.name not in self.rules_to_read:
            raise BookError(
                f"The roll reads the house rule {option.name!r}. Add follows=({option.rule!r},) to its Roll."
            )
        return self.given[option]


@lru_cache(maxsize=16)
def _followed_only(roll: Roll, rules: Rules) -> Rules:
    guarded = _FollowedRules()
    vars(guarded).update(changes=rules.changes, rules_to_read=roll.rules_to_read, given=rules)
    return guarded


def _frozen(dealt: Dealt) -> tuple[tuple[str, tuple[int, ...]], ...]:
    return tuple((name, tuple(sorted(places))) for name, places in dealt.items())


@lru_cache(maxsize=256)
def _odds(
    roll: Roll,
    figures: tuple[tuple[str, Any], ...],
    rules: Rules,
    so_far: tuple[Any, ...],
    choice: str,
) -> RollOdds | tuple[str, Language]:
    """The odds, or else why the rule refuses some throw and in which language, so that is cached too."""
    values, (seed, typed, taken, dealt) = dict(figures), so_far

    def band_and_total(dice: Dice) -> tuple[str, int]:
        return roll.result(dice, values, rules)[:2]

    try:
        return RollOdds(
            odds_or_estimate(band_and_total, Dice(seed, typed, taken=taken, dealt=dict(dealt)), choice)
        )
    except RuleError as error:
        return str(error), spoken()
