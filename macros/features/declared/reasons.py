"""The steps of a declared roll: its throws, its sum, and the tests that led to its band."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from macros.features.declared.explaining import Explainer, labelled
from rules_py.core import Reason, because, in_figures, say, with_commas
from rules_py.declared import DeclaredFigures, Made, Node, WrittenRoll

WORDING = {"step": "{words}"}


class _Steps(Sequence[Reason]):
    """They are worded only when they are read, since odds make a roll thousands of times."""

    def __init__(self, rule: str, sentences: Callable[[], Iterable[str]]) -> None:
        self._rule, self._sentences = rule, sentences

    @cached_property
    def _reasons(self) -> list[Reason]:
        return [because(self._rule, "step", words=words) for words in self._sentences()]

    def __getitem__(self, place: Any) -> Any:
        return self._reasons[place]

    def __len__(self) -> int:
        return len(self._reasons)


def reasons_from_python(rule: str, reasons: Iterable[Reason | str]) -> Sequence[Reason]:
    """A sentence stands as it is. A `Reason` has no wording here, so its facts are listed."""

    def words(reason: Reason | str) -> str:
        if not isinstance(reason, Reason):
            return str(reason)
        return labelled(reason.kind, with_commas(f"{name} {fact}" for name, fact in reason.facts.items()))

    return _Steps(rule, lambda: map(words, reasons))


def reasons_for(
    rule: str, data: Mapping[str, Any], roll: WrittenRoll, made: Made, figures: DeclaredFigures
) -> Sequence[Reason]:
    def sentences() -> Iterator[str]:
        named = {**figures.settings, **data["inputs"], **data["throws"], **data["choices"]}
        labels = {name: each["label"] for name, each in named.items()} | {"total": say("Total")}
        packs = (node.value.printed_words() for node in roll.nodes if node.op == "from")
        explain = Explainer(made.working, labels, figures.settings, ChainMap(*packs))
        for name, throw in roll.throws.items():
            node, why = explain.taken(throw.tree)
            step = labelled(labels[name], _came_to(node, explain, made, roll.sums.get(name)))
            if why:
                yield f"{step} ({with_commas(dict.fromkeys(why))})"
            elif node.kind.sort != "dice" or name in roll.sums:  # other dice are there to be seen
                yield step
        for band, name in zip(roll.bands, (each["name"] for each in data["bands"]), strict=True):
            if band.when is None:
                yield say("So it is “{band}”.", band=name)
                return
            if made.working.value(band.when.tree):
                yield say("“{band}”: {arithmetic}", band=name, arithmetic=explain.test(band.when.tree))
                return
            yield say("Not “{band}”: {arithmetic}", band=name, arithmetic=explain.test(band.when.tree))

    return _Steps(rule, sentences)


def _came_to(node: Node, explain: Explainer, made: Made, its_sum: Node | None) -> str:
    value = made.working.value
    if node.kind.sort == "truth":
        return f"{say('Yes') if value(node) else say('No')} ({explain.test(node)})"
    if node.kind.sort == "dice":
        return explain.name(node) + (f" = {in_figures(value(its_sum))}" if its_sum else "")
    return f"{explain.name(node)} = " * (node.op != "is") + in_figures(value(node))
