"""The rolls of a declared game, with its figures and its packs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from macros.features.declared.parts import Declaration, Parts, function_named
from macros.features.declared.reasons import WORDING, reasons_for, reasons_from_python
from macros.features.lab import ByResult, Values
from macros.features.roller import Dealer, Roll, Roller, roll_comparison
from macros.kit import Choice, Input, Number, Switch, Widget
from rules_py.core import Dice, Limit, Pack, RollResult, Rules, slug
from rules_py.declared import (
    DeclaredFigures,
    Pieces,
    RulesByName,
    Setting,
    WrittenRoll,
    pieces_in,
    stands_for,
    values_of,
    words_of,
)

Resolve = Callable[..., RollResult]


def roll_parts(declaration: Declaration) -> Parts:
    figures, pieces, packs = (
        DeclaredFigures(declaration),
        pieces_in(declaration),
        declaration.get("packs", {}),
    )
    rolls = {id: roll_of(id, declaration, figures, pieces) for id in declaration.get("rolls", {})}
    widgets: dict[str, type[Widget]] = {
        id: type("DeclaredRoller", (Roller,), {"roll": roll}) for id, roll in rolls.items()
    }
    for name, pack in packs.items():
        settings = {"pack": pieces[name].source, "rule": pack["id"], "stays_dealt": pack["stays_dealt"]}
        widgets[pack["id"]] = type("DeclaredDealer", (Dealer,), {**settings, "heading": pack["label"]})
    lab = {id: _comparison(id, roll) for id, roll in rolls.items()}
    return Parts(tuple(figures.options.values()), widgets, lab)


def roll_of(
    id: str, declaration: Declaration, figures: DeclaredFigures, pieces: Mapping[str, Pieces]
) -> Roll:
    data = declaration["rolls"][id]
    if "python" in data:
        resolve, reads, draws = (
            _in_python(id, data, figures, pieces),
            list(figures.options),
            list(pieces.values()),
        )
    else:
        written = WrittenRoll(data, figures.kinds, pieces, declaration.get("dialect"))
        resolve, reads = _written(id, data, written, figures), written.names
        draws = [node.value for node in written.nodes if node.op == "from"]
    kept = [pieces[name] for name, pack in declaration.get("packs", {}).items() if pack["stays_dealt"]]
    # A name that is listed twice stands where it comes last, as a miss does after a miss on a natural 1.
    bands = reversed({slug(band["name"]): band for band in reversed(data["bands"])}.items())
    names = {band_id: band["name"] for band_id, band in bands}
    contest = data.get("contest", "")
    return Roll(
        title=data["title"],
        rule=id,
        resolve=resolve,
        inputs={name: input_for(setting) for name, setting in data["inputs"].items()},
        bands=names,
        successes=tuple(dict.fromkeys(slug(band["name"]) for band in data["bands"] if band.get("success"))),
        wording=WORDING,
        follows=tuple(figures.options[name].name for name in reads if name in figures.options),
        unit=tuple(data["unit"]) if "unit" in data else None,
        wins=contest if isinstance(contest, str) else tuple(contest),
        has_total="total" in data or "python" in data,
        ladder={worth: word for word, worth in data.get("ladder", {}).items()},
        stays_dealt=tuple(each.source for each in kept if each in draws and isinstance(each.source, Pack)),
    )


def input_for(setting: Setting) -> Input[Any]:
    label, usual = setting["label"], setting["is"]
    if "between" in setting:
        return Number(label, Limit(label, *setting["between"]), usual)
    made: Input[Any] = Choice(label, words_of(setting)) if "among" in setting else Switch(label)
    made.default = slug(usual) if "among" in setting else usual
    return made


def _written(id: str, data: Mapping[str, Any], written: WrittenRoll, figures: DeclaredFigures) -> Resolve:
    def resolve(dice: Dice, rules: Rules, /, **inputs: Any) -> RollResult:
        made = written.make(dice, figures.values(rules, written.names) | values_of(data["inputs"], inputs))
        return RollResult(made.band, made.total, reasons_for(id, data, written, made, figures))

    return resolve


def _in_python(
    id: str, data: Mapping[str, Any], figures: DeclaredFigures, pieces: Mapping[str, Pieces]
) -> Resolve:
    """The function is given a choice as its number or its dice, or else its word, and may name its band."""
    function, settings = function_named(data["python"]), data["inputs"]

    def resolve(dice: Dice, rules: Rules, /, **inputs: Any) -> RollResult:
        arguments = {
            name: stands_for(settings[name], value) for name, value in values_of(settings, inputs).items()
        }
        result: RollResult = function(dice, RulesByName(rules, figures, pieces), **arguments)
        if not isinstance(result, RollResult):
            return result  # for the roll to refuse
        return RollResult(slug(result.band), result.total, reasons_from_python(id, result.reasons))

    resolve.__name__ = data["python"]
    return resolve


def _comparison(id: str, roll: Roll) -> ByResult:
    """The lab has one form for every roll, and two rolls may each have an input of one name."""
    plain, names = roll_comparison(roll), {f"{id}-{name}": name for name in roll.inputs}

    def odds(values: Values, rules: Rules) -> Any:
        return plain.odds({name: values[in_lab] for in_lab, name in names.items() if in_lab in values}, rules)

    inputs = {in_lab: roll.inputs[name] for in_lab, name in names.items()}
    return replace(plain, inputs=inputs, odds=odds, checks=dict.fromkeys(list(inputs)[:1], odds))
