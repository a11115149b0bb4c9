"""Play a procedure through, for stand-ins."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from macros.features.procedures.procedure import Ending, Procedure
from macros.features.procedures.run import Participant, Run
from macros.kit import Book, Choice, Game, Input, Number, Text, Widget
from macros.kit.for_features import merged_inputs
from rules_py.core import SEED, Phrase

_SEEDS = 100_000  # few digits, to keep a link short


class ProcedureWidget(Widget):
    """A subclass names its `procedures`. The page chooses one by `kind`, or else has the first."""

    procedures: ClassVar[Mapping[str, Procedure]]
    heading = Phrase("Try it")
    template = "procedures/procedure.html"

    seed = Number(Phrase("The throw"), SEED, 0)
    packed = Text(Phrase("In a link, this kind’s inputs in their order"), longest=200)

    @classmethod
    def inputs_in(cls, book: Book, game: Game | None) -> dict[str, Input[Any]]:
        kind = Choice(Phrase("Kind"), {id: each.title for id, each in cls.procedures.items()}, shared=False)
        theirs = (each.inputs for each in cls.procedures.values())
        return merged_inputs(({"kind": kind}, *theirs, super().inputs_in(book, game)), cls.__name__)

    @property
    def procedure(self) -> Procedure:
        return self.procedures[self.form.values["kind"]]

    def rules_to_read(self) -> Iterable[str]:
        return self.procedure.rules_to_read

    def on_draw(self, _: str) -> None:
        self.seed = self.visit.entropy % _SEEDS

    def values_for_link(self) -> dict[str, Any]:
        """The inputs go without their names, which would make the link too long. Free text needs its own."""
        inputs, values = self.procedure.inputs, self.form.values
        texts = ("" if isinstance(each, Text) else each.write(values[name]) for name, each in inputs.items())
        named = {name: values[name] for name, each in inputs.items() if isinstance(each, Text)}
        return named | {"packed": "/".join(texts).replace(", ", ","), "seed": self.seed}

    def arrive(self) -> None:
        texts, self.packed = self.packed.split("/") if self.packed else [], ""
        for (name, input), text in zip(self.procedure.inputs.items(), texts, strict=False):
            if not isinstance(input, Text):
                self.form.set(name, input.read(text))

    def advance(self) -> None:
        self.about = (self.procedure.rule,)

    def _played(self) -> tuple[Run[Any], Ending]:
        values, rules = {name: self.form.values[name] for name in self.procedure.inputs}, self.rules
        party = [Participant(str(id), who, rules) for id, who in enumerate(self.procedure.stand_ins(values))]
        ending = self.procedure.played(run := Run(party, rules, self.seed, values=values))
        assert isinstance(ending, Ending)
        return run, ending

    def outcome(self) -> str:
        run, ending = self._played()
        return f"{[line.total for line in run.turn.lines]} {ending.went_well}"

    def view(self) -> dict[str, Any]:
        run, ending = self._played()
        return {"procedure": self.procedure, "turn": run.turn, "ending": ending, "odds": ending.odds()}
