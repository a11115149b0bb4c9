"""The JSON Schema of a character file, as the book writes one. The book itself reads more loosely."""

from typing import Any

from rules_py.core import LEVEL, Limit
from rules_py.faerie.character import COURTS
from rules_py.hogwarts.pupil import BIRTHS, SKILL_KINDS
from rules_py.hogwarts.stats import HOUSES, SCORE, TWO_D6, Stats
from rules_py.hogwarts.years import YEAR

_TEXT = {"type": "string"}
_NAMES = {"type": "array", "items": _TEXT}


def _figure(limit: Limit) -> dict[str, Any]:
    return {"type": "integer", "minimum": limit.low, "maximum": limit.high}


def _object(properties: dict[str, Any], required: tuple[str, ...] = ()) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _character(game: str, **properties: Any) -> dict[str, Any]:
    common = {"$schema": _TEXT, "format": {"const": 1}, "game": {"const": game}, "name": _TEXT}
    return _object(common | properties, required=("format", "game"))


def character_schema() -> dict[str, Any]:
    levels = {"type": "object", "additionalProperties": _figure(LEVEL)}
    faerie = _character(
        "faerie",
        description=_TEXT,
        court={"enum": ["", *COURTS]},
        merits=_NAMES,
        flaws=_NAMES,
        skills=levels,
        domains=levels,
        missions={"type": "integer", "minimum": 0},
    )
    pupil = _character(
        "hogwarts",
        birth={"enum": ["", *BIRTHS]},
        raised_as={"enum": list(BIRTHS)},
        house={"enum": ["", *HOUSES]},
        year=_figure(YEAR),
        stats=_object(dict.fromkeys(Stats._fields, _figure(SCORE))),
        rolls={
            "type": "array",
            "items": _figure(TWO_D6),
            "minItems": len(Stats._fields),
            "maxItems": len(Stats._fields),
        },
        advantages=_NAMES,
        flaws=_NAMES,
        skills=_object(dict.fromkeys(SKILL_KINDS, levels)),
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A character",
        "oneOf": [faerie, pupil],
    }
