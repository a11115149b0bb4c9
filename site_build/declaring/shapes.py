"""What a JSON Schema allows at one place, and what to say to an author who wrote something else."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from rules_py.core import listed, quoted, slug

Schema = Mapping[str, Any]

_KINDS = {
    "string": "one line of text",
    "object": "settings, each written as `name: value` on a line of its own",
    "array": "a list",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "yes or no",
}
_KIND_OF = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}
TRUTHS = {
    **dict.fromkeys(("true", "yes", "on", "ja", "oui", "sí", "si"), True),
    **dict.fromkeys(("false", "no", "off", "nein", "non"), False),
}


class Shape:
    """All the forms that a value may take, with each `$ref`, `anyOf`, `oneOf` and `allOf` opened."""

    def __init__(
        self, whole: Schema, schemas: Sequence[Any], outer: "Shape | None" = None, name: str = ""
    ) -> None:
        self._whole, self.outer, self.name = whole, outer, name
        self.forms = [form for schema in schemas for form in self._opened(schema)]
        self.kinds = list(dict.fromkeys(kind for form in self.forms for kind in _kinds_in(form)))

    def _opened(self, schema: Any) -> list[Schema]:
        if not isinstance(schema, Mapping):
            return []
        within = [each for name in ("anyOf", "oneOf", "allOf") for each in schema.get(name, ())]
        if "$ref" in schema:
            within.append(self._whole["$defs"][schema["$ref"].rpartition("/")[2]])
        return [schema, *(form for each in within for form in self._opened(each))]

    @property
    def settings(self) -> list[str]:
        return list(dict.fromkeys(name for form in self.forms for name in form.get("properties", ())))

    @property
    def takes_any_name(self) -> bool:
        rest = [form["additionalProperties"] for form in self.forms if "additionalProperties" in form]
        return not rest or any(each is not False for each in rest)

    def of_item(self) -> "Shape":
        return Shape(self._whole, [form.get("items") for form in self.forms], self)

    def of_setting(self, name: str) -> "Shape":
        named = [form["properties"][name] for form in self.forms if name in form.get("properties", ())]
        rest = [form.get("additionalProperties") for form in self.forms]
        return Shape(self._whole, named or rest, self, name)

    def as_meant(self, text: str, *, is_quoted: bool) -> object:
        """Quotation marks keep it as text, wherever text is allowed."""
        if slug(text) in (each for form in self.forms for each in form.get("enum", ())):
            return slug(text)
        if is_quoted and "string" in self.kinds:
            return text
        if "boolean" in self.kinds and text.lower() in TRUTHS:
            return TRUTHS[text.lower()]
        figure = re.sub("^[−–]", "-", text)
        if {"integer", "number"} & {*self.kinds} and re.fullmatch(r"[-+]?[0-9]{1,18}", figure):
            return int(figure)
        if "number" in self.kinds and re.fullmatch(r"[-+]?[0-9]{0,18}\.[0-9]{1,18}", figure):
            return float(figure)
        return text


def _kinds_in(schema: Schema) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)


def deepest(error: Any) -> Any:
    """Of a value that fits none of its forms, what is wrong with it as the form that it is most like."""
    if not error.context:
        return error
    by_form: dict[int, list[Any]] = {}
    for each in map(deepest, error.context):
        form = next(one for one in _way_up(each) if one.parent is error).relative_schema_path[0]
        by_form.setdefault(form, []).append(each)

    def is_of_another_kind(each: Any) -> bool:
        is_here = len(each.absolute_path) == len(error.absolute_path)
        return is_here and (each.validator in ("type", "enum", "const") or bool(each.context))

    alike = [errors for errors in by_form.values() if not any(map(is_of_another_kind, errors))]
    return min(alike, key=len)[0] if alike else error


def _way_up(error: Any) -> list[Any]:
    return [error, *_way_up(error.parent)] if error.parent else [error]


def in_words(error: Any, whole: Schema) -> str:
    names = [each for each in error.absolute_path if isinstance(each, str)]
    what = f"`{names[-1]}`" if names else "The file"
    if error.absolute_path and isinstance(error.absolute_path[-1], int):
        what = f"Item {error.absolute_path[-1] + 1} of {what}"
    check, wanted, found = error.validator, error.validator_value, error.instance
    if names[-1:] == ["between"] and check in ("type", "minItems", "maxItems"):
        span = re.fullmatch(r"([-−]?\d+) ?(?:[-–,]|\.\.|to|and) ?([-−]?\d+)", str(found).strip("[]'"))
        low, high = span.groups() if span else (0, 6)
        return f"`between` takes the lowest and the highest whole number, as in [{low}, {high}]."
    if "propertyNames" in error.absolute_schema_path:
        what = f"The name {quoted(found)}"
    if "errorMessage" in error.schema and check != "type":
        return f"{what} {error.schema['errorMessage']}"
    if check in ("type", "enum", "const", "anyOf", "oneOf"):
        return _wrong_kind(what, Shape(whole, [error.schema]), found)
    if check in ("required", "dependentRequired"):
        needed = wanted if check == "required" else [one for name in found for one in wanted.get(name, ())]
        return f"{what} needs `{next(name for name in needed if name not in found)}`."
    if check == "maxLength":
        return f"{what} may be {wanted} characters long, not {len(found):,}."
    if check == "minLength":
        return f"{what} is too short." if found else f"{what} is empty."
    if check in ("minimum", "maximum"):
        return f"{what} should be at {'least' if check == 'minimum' else 'most'} {wanted:,}, not {found:,}."
    if check in ("minItems", "maxItems", "minProperties", "maxProperties"):
        is_exact = error.schema.get("minItems", -1) == error.schema.get("maxItems")
        limit = "" if is_exact else "at least " if check.startswith("min") else "at most "
        return f"{what} should have {limit}{wanted:,} item{'s' * (wanted != 1)}, not {len(found):,}."
    if check == "uniqueItems":
        return f"{what} has {quoted(next(each for each in found if found.count(each) > 1))} twice."
    if check == "additionalProperties":
        other = next(name for name in found if name not in error.schema.get("properties", ()))
        return f"`{other}` does not go with the other settings of {what}."
    return f"{what} is wrong: {error.message}."


def _wrong_kind(what: str, shape: Shape, found: object) -> str:
    words = [
        str(each)
        for form in shape.forms
        for each in (*form.get("enum", ()), *filter(None, [form.get("const")]))
    ]
    kinds = [kind for form in shape.forms if not {"enum", "const"} & {*form} for kind in _kinds_in(form)]
    if kinds[:2] == ["object", "boolean"]:
        kinds = kinds[:1]  # the yes or no only turns it off
    allowed = list(dict.fromkeys([*words, *(_KINDS[kind] for kind in kinds if kind in _KINDS)]))
    if _KIND_OF.get(type(found)) in kinds or not allowed:
        return f"{what} has settings that do not go together, or lacks one that it needs."
    if "object" in kinds and isinstance(found, list) and any(isinstance(each, dict) for each in found):
        return f"{what} is not a list. Take the `-` off each name under it."
    if example := next((each for form in shape.forms for each in form.get("examples", ())), None):
        written = yaml.safe_dump(example, default_flow_style=True, sort_keys=False)
        return f"{what} should be written like {written.strip()}."
    is_shown = isinstance(found, str) and "object" not in kinds
    return f"{what} should be {listed(allowed)}{f', not {quoted(found)}' * is_shown}."
