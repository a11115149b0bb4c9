"""What the character and the foe of a declared game have in common."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import make_dataclass
from functools import cache, cached_property
from typing import Any, ClassVar

from rules_py.core import (
    Field,
    Limit,
    ListField,
    Rest,
    RuleError,
    Rules,
    Track,
    Weapon,
    restored,
    say,
    sheet_field,
)
from rules_py.declared import NUMBER, TRUTH, DeclaredFigures, Expression, Kind, parse
from rules_py.declared.kept_fields import Keeping
from rules_py.declared.sheet_fields import attribute_of
from rules_py.declared.sheet_names import (
    Data,
    LackingError,
    Values,
    figure_labels,
    play_kinds,
    reader_for,
)

RULE = "character"


class Declared:
    """What a declaration says of its people. `function_named` finds what a `python` setting names."""

    def __init__(self, declaration: Data, function_named: Callable[[str], Callable[..., Any]]) -> None:
        self.data, self.function_named = declaration["character"], function_named
        self.dialect, self.figures = declaration.get("dialect"), DeclaredFigures(declaration)
        self.labels, self.reader = figure_labels(self.data), reader_for(declaration)
        self._parsed = cache(self._parse)

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return {**self.figures.kinds, **play_kinds(self.data)}

    def _parse(self, text: str, is_a_test: bool) -> Expression:
        return parse(text, self.kinds, TRUTH if is_a_test else NUMBER, dialect=self.dialect)

    def value(self, text: str, values: Values, *, is_a_test: bool = False) -> Any:
        """What cannot be worked out, as when a draft has a 0 to divide by, is lacking."""
        try:
            return self._parsed(text, is_a_test).value(values)
        except RuleError as error:
            raise LackingError(error) from error


class Person(Keeping):
    """What a character and a foe have in common."""

    declared: ClassVar[Declared]
    is_foe: ClassVar[bool] = False

    def values(self, rules: Rules, figures: Mapping[str, int] | None = None) -> Values:
        """The value of each name. With the `figures` on their tracks, that is as they stand in play."""
        data, on_tracks = self.declared.data, figures or {}

        def find(name: str) -> Any:
            if name in data.get("states", ()):
                return bool(on_tracks.get(name))
            if name in on_tracks:
                return on_tracks[name]
            if name in self.declared.figures.kinds:
                return self.declared.figures.values(rules, [name])[name]
            if name.startswith("most.") and (track := self.tracks(rules).get(name.removeprefix("most."))):
                return track.limit.high
            if name == "foe":
                return self.is_foe
            if (value := self._own(name, values, rules)) is None:
                label = self.declared.labels.get(name) or name.replace(".", " ").replace("_", " ")
                who = self.name or say("Somebody")
                raise LackingError(say("{name} has no figure for “{label}”.", name=who, label=label))
            return value

        values = Values(find)
        return values

    def _own(self, name: str, values: Values, rules: Rules) -> Any:
        raise NotImplementedError

    def _worked(self, name: str, values: Values, rules: Rules) -> int | None:
        field = self.declared.data["fields"].get(name, {})
        if "python" in field:
            return None if self.is_foe else int(self.declared.function_named(field["python"])(self, rules))
        return self.declared.value(field["is"], values) if "is" in field else None

    def tracks(self, rules: Rules) -> dict[str, Track]:
        values, tracks = self.values(rules), {}
        foes = self.declared.data["foes"]
        has_its_own = self.is_foe and "states" in foes
        for name, track in self.declared.data.get("tracks", {}).items():
            if track["is_for_foes"] != has_its_own:
                continue
            with suppress(LackingError):
                low = track.get("low", 0)
                limit = Limit(track["label"], low, max(low, self._most(name, track, values)))
                tracks[name] = Track(track["label"], limit, track.get("counts_up", False), track.get("is"))
        states = (foes if has_its_own else self.declared.data).get("states", {}).items()
        return tracks | {name: Track(label, Limit(label, 0, 1), counts_up=True) for name, label in states}

    def _most(self, name: str, track: Data, values: Values) -> int:
        return int(self.declared.value(track["up_to"], values))

    def _test_for_being_out(self) -> str:
        return str(self.declared.data.get("out", ""))

    def is_out(self, figures: Mapping[str, int], rules: Rules) -> bool:
        with suppress(LackingError):
            test = self._test_for_being_out()
            return bool(test and self.declared.value(test, self.values(rules, figures), is_a_test=True))
        return False

    def after_rest(self, rest: Rest, figures: Mapping[str, int], rules: Rules) -> dict[str, int]:
        id = next(id for id, each in self.rests.items() if each == rest)
        tracks, after = self.tracks(rules), {}
        for name, amount in self.declared.data["rests"][id]["restores"].items():
            if name in tracks and name in figures:
                with suppress(LackingError):
                    gap = tracks[name].start - figures[name]
                    most = (
                        max(0, self.declared.value(amount, self.values(rules, figures)))
                        if amount
                        else abs(gap)
                    )
                    after[name] = figures[name] + max(-most, min(gap, most))
        return after

    def weapons(self) -> list[Weapon]:
        raise NotImplementedError


def class_of(
    base: type[Person], game: str, declared: Declared, fields: Mapping[str, Field[Any]], **more: object
) -> Any:
    rests = {
        id: Rest(rest["label"], dict.fromkeys(rest["restores"], restored))
        for id, rest in declared.data.get("rests", {}).items()
    }
    attributes = [(attribute_of(name), Any, sheet_field(field)) for name, field in fields.items()]
    return make_dataclass(
        base.__name__,
        [*attributes, ("kept", Any, sheet_field(ListField("")))],
        bases=(base,),
        namespace={"game": game, "made_by": RULE, "declared": declared, "rests": rests, **more},
        frozen=True,
        eq=False,
    )
