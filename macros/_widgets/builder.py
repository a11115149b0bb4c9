"""What the two character builders share: steps, lists of entries, and skills."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from macros import _links as links
from macros._characters import AnyCharacter
from macros._sheets import sheet
from macros._widgets.base import NoSuchFieldError
from macros._widgets.inputs import Input, Text
from macros._widgets.shelved import Shelved
from rules_py.core import LEVEL, Chance, Limit, RuleError, Skill, json_files, name_key


class Step(NamedTuple):
    title: str
    rules: tuple[str, ...]


def own_entries(*lists: str) -> dict[str, Input[Any]]:
    """For each list, the field in which the reader types an entry of their own."""
    return {f"new_{name}": Text("Or one of your own", shared=False) for name in lists}


class Builder(Shelved):
    steps: ClassVar[dict[str, Step]]
    entry_lists: ClassVar[tuple[str, ...]]
    skill_lists: ClassVar[tuple[str, ...]]
    # Fields of the character that are edited just as they stand: text, or a number within a limit.
    plain_fields: ClassVar[dict[str, Limit | None]]

    step = Text("The step", shared=False)
    surprise = Text("A digest of the last surprise, which the next may replace", shared=False)
    passed_over = Text("The key of the surprise that was last replaced", shared=False)

    def invented(self, chance: Chance) -> AnyCharacter:
        raise NotImplementedError

    def update(self, **changes: Any) -> None:
        self.save(replace(self.who, **changes))

    def chance(self) -> Chance:
        return Chance(self.visit.entropy)

    def on_surprise(self, _: str) -> None:
        invented, step = self.invented(self.chance()), self.step
        if self.seen == self.surprise:
            # Only the latest surprise waits to be brought back, so that it pushes nobody else out.
            self.binned = json.dumps(
                [gone for gone in json.loads(self.binned) if gone[0] != self.passed_over]
            )
            self.passed_over = self.key
            self.on_delete(self.key)
        self.start_on(invented)
        self.save(self.who)
        self.surprise, self.step = self.seen, step

    def check(self) -> None:
        super().check()
        if self.visit.effects.keys() & {"copy", "download", "print"}:
            self.surprise = ""  # the reader liked it

    def on_new(self, _: str) -> None:
        super().on_new(_)
        self.step = ""

    def on_turn(self, step: str) -> None:
        self.step = step
        self.visit.effects["focus"] = "step"

    # Fields.

    def _skill_at(self, name: str) -> tuple[str, int]:
        """A level's field is named after its list and its skill."""
        for kind in self.skill_lists:
            for place, skill in enumerate(getattr(self.who, kind)):
                if name == self.level_field(kind, skill.name):
                    return kind, place
        raise NoSuchFieldError(name)

    @staticmethod
    def level_field(kind: str, skill: str) -> str:
        return f"level-{kind}-{re.sub('[^a-z]+', '', skill.lower())[:12]}-{links.digest(skill)}"

    def limit_of(self, name: str) -> Limit:
        return LEVEL if name.startswith("level-") else self.plain_fields.get(name) or super().limit_of(name)

    def shown(self, name: str) -> str:
        if name.startswith("level-"):
            kind, place = self._skill_at(name)
            return str(getattr(self.who, kind)[place].level)
        return str(getattr(self.who, name)) if name in self.plain_fields else super().shown(name)

    def edit(self, name: str, text: str) -> None:
        if name.startswith("level-"):
            kind, place = self._skill_at(name)
            skills = list(getattr(self.who, kind))
            skills[place] = skills[place]._replace(level=LEVEL.read(text))
            self.update(**{kind: tuple(skills)})
        elif name in self.plain_fields:
            limit = self.plain_fields[name]
            self.update(**{name: limit.read(text) if limit else json_files.text(text, "This")})
        else:
            super().edit(name, text)

    # Lists.

    def names_in(self, kind: str) -> list[str]:
        return [entry.name if kind in self.skill_lists else entry for entry in getattr(self.who, kind)]

    def has(self, kind: str, entry: str) -> bool:
        return name_key(entry) in map(name_key, self.names_in(kind))

    def on_toggle(self, pair: str) -> None:
        kind, _, entry = pair.partition("=")
        if self.has(kind, entry):
            self.on_drop(f"{kind}={[*map(name_key, self.names_in(kind))].index(name_key(entry))}")
        else:
            self.update(
                **{
                    kind: (
                        *getattr(self.who, kind),
                        Skill(entry, LEVEL.low) if kind in self.skill_lists else entry,
                    )
                }
            )

    def on_drop(self, pair: str) -> None:
        kind, _, place = pair.partition("=")
        entries = getattr(self.who, kind)
        self.update(**{kind: entries[: int(place)] + entries[int(place) + 1 :]})

    def on_add(self, kind: str) -> None:
        field = f"new_{kind}"
        if field in self.errors or not (entry := json_files.line(self.values[field], "This")):
            return
        if self.has(kind, entry):
            raise RuleError(f"“{entry}” is on that list already.")
        self.on_toggle(f"{kind}={entry}")
        self.set(field, "")

    def view(self) -> dict[str, Any]:
        ids, problems = list(self.steps), self.who.problems(self.rules)
        step = self.step if self.step in ids else ids[0]
        return {
            "who": self.who,
            "sheet": sheet(self.who, self.rules, self.visit.page),
            "step": step,
            "next_step": dict(pairwise(ids)).get(step),
            "problems": {
                id: [problem for problem in problems if problem.rule in self.steps[id].rules] for id in ids
            },
            "legal": not problems,
            "shelf": self.shelf_view(),
        }
