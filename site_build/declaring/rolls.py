"""Reading the figures, faces, packs and rolls of `game.yml`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from macros.features.declared.rolls import roll_of
from macros.features.house_rules.widget import HouseRulesWidget
from macros.features.lab.widget import Lab
from macros.features.roller import Roller
from macros.kit import Input
from rules_py.core import RuleError, listed, quoted, slug
from rules_py.declared import (
    DeclaredFigures,
    WrittenRoll,
    checked_name,
    did_you_mean,
    id_of,
    option_name,
    pieces_in,
)
from site_build.declaring.checked_yaml import CheckedYaml, Keys
from site_build.declaring.declaration import Declaration
from site_build.declaring.field_kinds import label_of
from site_build.declaring.pieces import read_faces, read_pack
from site_build.declaring.references import Place, References
from site_build.declaring.roll_checks import check_function, check_roll, try_function
from site_build.declaring.settings import read_setting


def _fields_of(*widgets: type) -> dict[str, str]:
    """The names that these widgets' forms have already, each with why it is taken."""
    members = (pair for widget in widgets for base in widget.__mro__ for pair in vars(base).items())
    names = [name for name, member in members if isinstance(member, Input)]
    return dict.fromkeys(map(slug, ("rules", *names)), "the kit uses it, though it will do as a `label`")


_TAKEN = dict.fromkeys(("total", "success"), "every roll has it")
_NO_INPUT, _NO_FIGURE = _fields_of(Roller), _fields_of(Roller, Lab, HouseRulesWidget)
_CONTESTS = ("higher", "lower", "band")


def declare_rolls(file: CheckedYaml, references: References, declaration: Declaration) -> None:
    reader = _Reader(file, references, declaration)
    reader.read_figures()
    reader.read_pieces()
    for name in file.data.get("rolls", {}):
        reader.read_roll(name)
    reader.place_figures()
    reader.try_functions()


class _Reader:
    def __init__(self, file: CheckedYaml, references: References, declaration: Declaration) -> None:
        self.file, self.references, self.declaration = file, references, declaration
        self.data, self.dialect = declaration.data, references.dialect
        self.taken = dict(_TAKEN)  # why each name is not free, by its slug
        self.readers: dict[str, str] = {}  # the first roll that reads each name
        if self.dialect != type(self.dialect)():
            self.data["dialect"] = {
                part: getattr(self.dialect, part) for part in ("letters", "sides", "plus")
            }

    def claim(self, taken: dict[str, str], *keys: str) -> None:
        """Refuse a name that an expression could not use, or could take for another."""
        with self.file.errors_at(*keys):
            if why := taken.get(slug(checked_name(keys[-1], self.data.get("dialect")))):
                raise RuleError(f"The name `{keys[-1]}` is taken: {why}. Choose another.")
        taken[slug(keys[-1])] = f"it is under `{keys[-2]}`, in line {self.file.line_of(*keys)}"

    def place(self, given: Mapping[str, Any], *keys: str) -> Place | None:
        with self.file.errors_at(*keys, "rule"):
            return self.references.find(given["rule"]) if "rule" in given else None

    def add_rule(self, id: str, title: str, *keys: str) -> None:
        if not id[:1].isalpha():
            cause = f"{quoted(keys[-1])} goes in addresses. Start it with a letter."
            raise self.file.error_at(*keys, cause=cause)
        if id in self.declaration.rules:
            raise self.file.error_at(*keys, cause=f"The name `{id}` is taken. Choose another.")
        self.declaration.add_rule(id, title, self.place(self.file.data[keys[0]][keys[1]], *keys), id)

    def read_figures(self) -> None:
        options: dict[str, str] = {}
        for name, given in self.file.data.get("figures", {}).items():
            self.claim(dict(_NO_FIGURE), "figures", name)
            self.claim(self.taken, "figures", name)
            if (other := options.setdefault(option_name(name), name)) != name:
                raise self.file.error_at(
                    "figures", name, cause=f"`{name}` is too like `{other}`. Choose another."
                )
            setting = read_setting(self.file, ("figures", name), given, self.dialect)
            self.data.setdefault("figures", {})[name] = setting

    def read_pieces(self) -> None:
        taken: dict[str, str] = {}
        for name, faces in read_faces(self.file).items():
            self.claim(taken, "dice", "faces", name)
            self.data.setdefault("faces", {})[name] = faces
        for name in self.file.data.get("packs", {}):
            self.claim(taken, "packs", name)
            pack = read_pack(self.file, self.references, name)
            shares_name = id_of(name) in map(id_of, self.file.data.get("rolls", {}))
            pack["id"] = f"{id_of(name)}-pack" if shares_name else id_of(name)
            self.add_rule(pack["id"], pack["label"], "packs", name)
            self.data.setdefault("packs", {})[name] = pack
        self.pieces, self.figures = pieces_in(self.data), DeclaredFigures(self.data)

    def read_roll(self, name: str) -> None:
        file, keys, id, given = self.file, ("rolls", name), id_of(name), self.file.data["rolls"][name]
        roll = {"title": label_of(name), "bands": [], **given, **self._named_parts(keys, given)}
        self.add_rule(id, roll["title"], *keys)
        self.data.setdefault("rolls", {})[id] = roll
        if isinstance(roll.get("unit"), str):
            roll["unit"] = [roll["unit"]] * 2
        _check_bands(file, keys, roll["bands"])
        if "contest" in given:
            with file.errors_at(*keys, "contest"):
                roll["contest"] = _contest(given["contest"], roll["bands"])
        needing = ["unit", "ladder"] + ["contest"] * (given.get("contest") in ("higher", "lower"))
        for key in needing if "total" not in given and "python" not in given else ():
            if key in given:
                raise file.error_at(
                    *keys, key, cause=f"This `{key}` is about the total, and the roll has no `total`."
                )
        if "ladder" in given:
            with file.errors_at(*keys, "ladder"):
                roll["ladder"] = _ladder(given["ladder"], {**self.figures.settings, **roll["inputs"]})
        if "python" in given:
            check_function(file, keys, roll)
            self.readers = dict.fromkeys(self.figures.options, id) | self.readers
            return
        if "total" not in given and not (roll["throws"] and roll["bands"]):
            raise file.error_at(
                *keys, cause=f"`{name}` needs a `total`, such as 2d6 + 1 or count(pool >= 5)."
            )
        at = partial(file.errors_at, *keys)
        written = WrittenRoll(roll, self.figures.kinds, self.pieces, self.data.get("dialect"), at)
        self.declaration.problems += check_roll(file, keys, roll, written)
        self.readers = dict.fromkeys(written.names, id) | self.readers

    def _named_parts(self, keys: tuple[str, str], given: Mapping[str, Any]) -> dict[str, Any]:
        """A roll's inputs, throws and choices, each with its label."""
        taken, parts = (
            dict(self.taken),
            {part: given.get(part, {}) for part in ("inputs", "throws", "choices")},
        )
        for part, named in parts.items():
            for name in named:
                self.claim(taken, *keys, part, name)
        inputs, throws, choices = {}, {}, {}
        in_forms = {slug(each.name): "a figure's is too like it" for each in self.figures.options.values()}
        for name, each in parts["inputs"].items():
            self.claim(_NO_INPUT | in_forms, *keys, "inputs", name)
            inputs[name] = read_setting(self.file, (*keys, "inputs", name), each, self.dialect)
        for name, each in parts["throws"].items():
            throw = each if isinstance(each, dict) else {"is": each}
            throws[name] = {"label": label_of(name), "has_label": "label" in throw, **throw}
        for name, each in parts["choices"].items():
            if "sets" in each and "character" not in self.file.data:
                cause = "`sets` needs a `character`, whose `tracks` it changes."
                raise self.file.error_at(*keys, "choices", name, "sets", cause=cause)
            reroll = each.get("reroll", [])
            choices[name] = {
                "label": label_of(name),
                **each,
                "reroll": reroll if isinstance(reroll, list) else [reroll],
            }
        return {"inputs": inputs, "throws": throws, "choices": choices}

    def place_figures(self) -> None:
        """A figure is a house rule of its own `rule`, or else of the first roll that reads it."""
        for name, figure in self.figures.settings.items():
            id = self.readers.get(name)
            if (place := self.place(figure, "figures", name)) or not id:
                id = f"figure-{id_of(name)}"
                self.declaration.add_rule(id, place.title if place else figure["label"], place, "house-rules")
            self.data["figures"][name]["rule"] = id

    def try_functions(self) -> None:
        figures = DeclaredFigures(self.data)  # now that each has its rule
        for name, given in self.file.data.get("rolls", {}).items():
            if "python" in given:
                roll = roll_of(id_of(name), self.data, figures, self.pieces)
                try_function(self.file, ("rolls", name), roll, list(figures.options.values()))


def _check_bands(file: CheckedYaml, keys: Keys, bands: list[dict[str, Any]]) -> None:
    """Two tests may lead to one band, which is then listed twice."""
    first: dict[str, Mapping[str, Any]] = {}
    for place, band in enumerate(bands):
        with file.errors_at(*keys, "bands", place):
            if not slug(band["name"]):
                raise RuleError("A band's name needs a letter or a digit.")
            if first.setdefault(slug(band["name"]), band).get("success", False) != band.get("success", False):
                raise RuleError(f"{quoted(band['name'])} is listed twice, and only once as a success.")


def _contest(given: str | list[str], bands: list[dict[str, Any]]) -> str | list[str]:
    names = {slug(band["name"]): band["name"] for band in bands}
    if given in _CONTESTS:
        last = {slug(band["name"]): band.get("success", False) for band in reversed(bands)}
        if given == "band" and (not bands or list(last.values()) != sorted(last.values())):
            raise RuleError("The bands are not in order from best to worst. List them so in `contest`.")
        return given
    for name in given:
        if slug(name) not in names:
            raise RuleError(f"There is no band called {quoted(name)}.{did_you_mean(name, names.values())}")
    if missing := [quoted(name) for id, name in names.items() if id not in map(slug, given)]:
        raise RuleError(f"`contest` lists every band from best to worst, and lacks {listed(missing, 'and')}.")
    return list(dict.fromkeys(map(slug, given)))


def _ladder(given: str | dict[str, int], settings: Mapping[str, Any]) -> dict[str, int]:
    if isinstance(given, dict):
        return given
    ladders = {
        name: each["among"]
        for name, each in settings.items()
        if all(isinstance(worth, int) for worth in each.get("among", {"": None}).values())
    }
    if found := next((among for name, among in ladders.items() if slug(name) == slug(given)), None):
        return dict(found)
    advice = did_you_mean(given, ladders)
    raise RuleError(f"{quoted(given)} is not an input whose words stand for numbers.{advice}")
