"""A roll in the lab."""

from fractions import Fraction

from macros.features.lab import ByResult, Values
from macros.features.roller.roll import Roll
from rules_py.core import ENGLISH, RollResult, Rules, speaking


def roll_comparison(roll: Roll) -> ByResult:
    """The lab's comparison for a roll, by the chance of each band, or of each total if it has none."""

    def odds(values: Values, rules: Rules) -> dict[str, Fraction]:
        if not roll.bands:
            found = roll.all_odds(values, rules)
            with speaking(ENGLISH):  # these words are in links and files
                return {
                    roll.total_in_words(RollResult("", total)): found.with_margin(chance)
                    for (_, total), chance in sorted(found.chances.items())
                }
        return {roll.bands[band]: chance for band, chance in roll.odds(values, rules).items()}

    class ByTotal(ByResult):
        def shown(self, result: str) -> str:
            total = result.rpartition("(")[2][:-1] if roll.ladder else result.split()[0]
            return roll.total_in_words(RollResult("", int(total.replace("−", "-"))))

    return (ByResult if roll.bands else ByTotal)(
        words=roll.title,
        about=(roll.rule,),
        follows=roll.rules_to_read,
        inputs=roll.inputs,
        checks=dict.fromkeys(list(roll.inputs)[:1], odds),
        odds=odds,
        settings_a_slice=1,  # counting a large pool takes a while
    )
