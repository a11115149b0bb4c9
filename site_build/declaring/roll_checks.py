"""What can go wrong with a roll whose expressions are each sound, for some setting of its inputs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from inspect import signature
from itertools import product
from typing import Any

from macros.features.declared.parts import function_named
from macros.features.roller import Roll
from rules_py.core import DEFAULT_RULES, Option, Pack, RuleError, Rules, listed, quoted
from rules_py.declared import Expression, Node, Pieces, WrittenRoll, subject_of
from rules_py.declared.extremes import check_extremes, is_never_reached, when_none_holds
from site_build.declaring.checked_yaml import CheckedYaml, Keys
from site_build.errors import FileProblem

_MOST_THROWS = 50  # as `Dice` allows
_TRIES = 10


def check_roll(
    file: CheckedYaml, keys: Keys, data: Mapping[str, Any], roll: WrittenRoll
) -> list[FileProblem]:
    """A mistake stops the build. What is only likely to be one is given back, to be told."""
    for inner, expression in roll.expressions.items():
        with file.errors_at(*keys, *inner):
            check_extremes(expression, roll.throws)
            _check_sums(expression, roll)
    with file.errors_at(*keys, "total"):
        _check_throws(roll)
    with file.errors_at(*keys, "throws"):
        _check_draws(roll)
    tests = [band.when for band in roll.bands if band.when]
    if tests and len(tests) == len(roll.bands) and (when := when_none_holds(tests, roll.throws)) is not None:
        cause = f"{when}Every `when` could fail. End with a band that has none, such as {{name: A miss}}."
        raise file.error_at(*keys, "bands", len(tests) - 1, cause=cause)
    return [
        FileProblem(file.name, file.line_of(*keys, *inner), words) for inner, words in _doubts(data, roll)
    ]


def _check_sums(expression: Expression, roll: WrittenRoll) -> None:
    """Of dice that the roll picks among, `pool = 6` may have been meant for any one of them."""
    looked_at = (subject_of(node) for node in roll.nodes if node.op != "sum")
    picked = {dice.value for dice in looked_at if dice and dice.op == "name" and dice.kind.several}
    for test in (node for node in expression.tree.walk() if node.kind.sort == "truth"):
        for side in test.args:
            if (
                side.op == "sum"
                and (dice := side.args[0]).op == "name"
                and dice.value in picked
                and side.text == dice.text
            ):
                raise RuleError(
                    f"`{dice.text}` is several dice. Write count({test.text}) for those that pass, "
                    f"or sum({dice.text}) for what they add up to."
                )


def _check_throws(roll: WrittenRoll) -> None:
    thrown = [node for throw in roll.throws.values() for node in throw.dice]
    if not thrown:
        raise RuleError("This roll throws no dice. Give its total some, as in 2d6 + 1.")
    rerolls = sum(len(choice.rerolls) for choice in roll.choices.values())
    if len(thrown) * (1 + len(roll.choices)) + rerolls > _MOST_THROWS:
        raise RuleError(
            f"A roll may throw dice {_MOST_THROWS} times at most, counting each again for each choice."
        )
    if "total" not in roll.throws:
        return
    in_total = {node.key for node in roll.throws["total"].dice}
    for name, throw in roll.throws.items():
        for node in throw.dice if name not in roll.behind(["total"]) else ():
            if node.key in in_total:
                raise RuleError(
                    f"{quoted(node.text)} here is a second throw, and not the one called `{name}`. "
                    f"Write `{name}` to use the same dice, or give these a name of their own under `throws`."
                )


def _check_draws(roll: WrittenRoll) -> None:
    """One roll cannot draw more than a pack holds, counting the cards that it may draw again."""

    def drawn(node: Node) -> Counter[Pieces]:
        if node.op == "from" and isinstance(node.value.source, Pack):
            return Counter({node.value: check_extremes(Expression("", node.args[0]), roll.throws)[1]})
        within = [drawn(arg) for arg in node.args]
        return within[1] | within[2] if node.op == "if" else sum(within, Counter())

    again = [count.args[0].value for choice in roll.choices.values() for count in choice.rerolls]
    draws = (drawn(roll.throws[name].tree) for name in (*roll.throws, *again))
    for pack, most in sum(draws, Counter[Pieces]()).items():
        if most > len(pack.faces):
            raise RuleError(
                f"This may draw {most} cards from `{pack.source.name}`, which has {len(pack.faces)}."
            )


def _doubts(data: Mapping[str, Any], roll: WrittenRoll) -> Iterator[tuple[Keys, str]]:
    for place, band in enumerate(roll.bands):
        earlier = [each.when for each in roll.bands[:place] if each.when]
        name = quoted(data["bands"][place]["name"])
        if not band.when and roll.bands[place + 1 :]:
            yield ("bands", place), f"{name} has no `when`, so no roll can reach the bands below it."
            break
        if is_never_reached(band.when, earlier, roll.throws):
            yield ("bands", place), f"No roll can be {name}. The first band whose test holds is the one."
    for name in data["inputs"]:
        if name not in roll.names:
            yield ("inputs", name), f"Nothing in this roll uses `{name}`."
    for name, choice in roll.choices.items():
        if not choice.rerolls and name not in roll.names and "sets" not in data["choices"][name]:
            yield (
                ("choices", name),
                f"`{name}` changes nothing. Give it a `reroll`, or use its name in the total.",
            )


def try_function(file: CheckedYaml, keys: Keys, roll: Roll, options: Sequence[Option[Any]]) -> None:
    """Make the roll a few times with each input and figure at each of its ends, and take each choice."""
    cases: list[tuple[str, dict[str, Any], Rules]] = [("", {}, DEFAULT_RULES)]
    for name, input in roll.inputs.items():
        ends = input.limit[1:] if input.limit else getattr(input, "options", (True, False))
        cases += [(f"When {name} is {end}: ", {name: end}, DEFAULT_RULES) for end in ends]
    for option in options:
        cases += [(f"When {option.name} is {end}: ", {}, Rules({option: end})) for end in option.samples()]
    for (when, values, rules), seed in product(cases, range(_TRIES)):
        try:
            for choice in roll.rolled(values, rules, seed).offers:
                roll.rolled(values, rules, seed, taken=[(choice, seed + 1)])
        except Exception as error:  # it is the author's own code, and may raise anything
            error.add_note(when)  # it is told at the author's own line, if it came from one
            cause = f"{when}{roll.resolve.__name__} fails: {error}"
            raise file.error_at(*keys, "python", cause=cause) from error


def check_function(file: CheckedYaml, keys: Keys, data: Mapping[str, Any]) -> None:
    given = file.data["rolls"][keys[-1]]
    clashes = [(key,) for key in ("throws", "total", "choices") if key in given]
    for inner in [
        *clashes,
        *(("bands", at, "when") for at, band in enumerate(data["bands"]) if "when" in band),
    ]:
        cause = f"With `python`, the function throws the dice and names the band. Remove `{inner[-1]}`."
        raise file.error_at(*keys, *inner, cause=cause)
    try:
        signature(function_named(data["python"])).bind(None, None, **data["inputs"])
    except TypeError:
        wanted = listed([f"`{name}`" for name in ("dice", "rules", *data["inputs"])], "and")
        raise file.error_at(*keys, "python", cause=f"{data['python']} should take {wanted}.") from None
