"""The lab's fields for a sweep: the figure, its range, and the measure to chart."""

from typing import Any

from macros.features.lab.comparisons import Comparison, LabColumn
from macros.features.lab.curves import Curve
from macros.features.lab.simulation import comparisons_in
from macros.features.lab.sweep import STEP, Sweep, Sweepable, least_step, settings_between, sweepables_of
from macros.kit import Input, Part, Text
from rules_py.core import ROUNDS, Phrase, RuleError, quoted, say

RANGE = ("sweep_from", "sweep_to", "sweep_step")

# They are text, since what they may hold depends on the figure. A blank one has its usual value.
SWEEP_INPUTS: dict[str, Input[Any]] = {
    "sweep_figure": Text(Phrase("The figure", meaning="the number to vary")),
    "sweep_from": Text(Phrase("From", meaning="a range of numbers")),
    "sweep_to": Text(Phrase("To", meaning="a range of numbers")),
    "sweep_step": Text(Phrase("In steps of")),
    "sweep_measure": Text(Phrase("Chart", meaning="a graph"), longest=200),
}


class SweepForm(Part):
    @property
    def comparison(self) -> Comparison:
        return comparisons_in(self.visit.book)[self.form.values["of"]]

    def figures(self) -> dict[str, Sweepable]:
        return sweepables_of(self.visit.book, self.comparison)

    @property
    def figure(self) -> Sweepable:
        figures = self.figures()
        return figures.get(self.form.values["sweep_figure"]) or next(iter(figures.values()))

    def offered(self) -> dict[str, dict[str, str]]:
        """Every figure that can be swept, under headings: this comparison's, and then other house rules."""
        book, own = self.visit.book, self.figures()
        groups = {
            say("House rules"): {name: figure.label for name, figure in own.items() if figure.rule},
            say("Who is trying"): {name: figure.label for name, figure in own.items() if not figure.rule},
        }
        seen = set(own)
        for comparison in comparisons_in(book).values():
            for name, figure in sweepables_of(book, comparison).items():
                if figure.rule and name not in seen:
                    seen.add(name)
                    groups.setdefault(say("In “{comparison}”", comparison=comparison.words), {})[name] = (
                        figure.label
                    )
        return {heading: group for heading, group in groups.items() if group}

    def ends(self) -> tuple[int, int]:
        figure = self.figure
        low, high = (
            figure.limit.read(text) if (text := self.form.values[name]) else usual
            for name, usual in zip(RANGE, figure.usual_range(), strict=False)
        )
        return low, high

    def placeholders(self) -> dict[str, int]:
        return dict(zip(RANGE, (*self.figure.usual_range(), least_step(*self.ends())), strict=True))

    def _step(self) -> int | None:
        text = self.form.values["sweep_step"]
        return STEP.read(text) if text else None

    def validate(self) -> None:
        form = self.form
        with form.errors_beside("sweep_figure"):
            if (name := form.values["sweep_figure"]) and name not in self.figures():
                raise RuleError(
                    say(
                        "“{comparison}” has no figure {name} to sweep.",
                        comparison=self.comparison.words,
                        name=quoted(name),
                    )
                )
        for name in RANGE[:2]:
            with form.errors_beside(name):
                if form.values[name]:
                    self.figure.limit.read(form.values[name])
        if not self.has_errors():
            with form.errors_beside("sweep_to" if form.values["sweep_to"] else "sweep_from"):
                settings_between(*self.ends())
        if not self.has_errors():
            with form.errors_beside("sweep_step"):
                settings_between(*self.ends(), self._step())

    def has_errors(self) -> bool:
        return any(name in self.form.errors for name in SWEEP_INPUTS)

    def sweep(self, base: LabColumn) -> Sweep | None:
        if self.has_errors():
            return None
        settings, comparison = settings_between(*self.ends(), self._step()), self.comparison
        shared = comparison.shared(self.form.values)
        return Sweep(self.visit.book, comparison, self.figure, settings, base, shared)

    def clear(self, *names: str) -> None:
        for name in names:
            self.form.set(name, "")

    def values_for_link(self) -> dict[str, str]:
        """A link names the figure and both ends, since the usual ones may be others in a later edition."""
        ends = dict(zip(RANGE, map(str, self.ends()), strict=False))
        return {"sweep_figure": self.figure.name, **ends, "sweep_step": str(self._step() or "")}

    def charted(self, curves: list[Curve]) -> list[Curve]:
        """The chosen measure, or else the headline or the odds that move most; and a simulation's length."""
        usual = max(curves, key=lambda curve: curve.spread) if curves[0].is_noise is None else curves[0]
        chosen = next((curve for curve in curves if curve.id == self.form.values["sweep_measure"]), usual)
        return [
            chosen,
            *(curve for curve in curves if not curve.is_share and curve.id == ROUNDS != chosen.id),
        ]
