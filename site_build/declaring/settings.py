"""Reading a figure or a roll's input: a number between two others, a yes or no, or one among some words."""

import re
from collections.abc import Mapping
from typing import Any

from rules_py.core import Limit, RuleError, parse_notation, quoted, slug
from rules_py.declared import did_you_mean
from site_build.declaring.checked_yaml import CheckedYaml, Keys
from site_build.declaring.field_kinds import label_of
from site_build.declaring.shapes import TRUTHS
from site_build.rollable.dialect import Dialect

_FIGURE = Limit("A figure", -1_000_000, 1_000_000)


def read_setting(file: CheckedYaml, keys: Keys, given: Mapping[str, Any], dialect: Dialect) -> dict[str, Any]:
    """It always has its `label` and what it `is`, and its `among` has what each word stands for."""
    name, usual = str(keys[-1]), given.get("is")
    setting = {"label": label_of(name), **given}
    if "among" in given and "between" in given:
        raise file.error_at(*keys, cause=f"`{name}` has both `among` and `between`. Keep one.")
    if "among" in given:
        with file.errors_at(*keys, "among"):
            among = _among(given["among"], dialect)
        with file.errors_at(*keys, "is"):
            return setting | {"among": among, "is": _chosen(among, usual)}
    if "between" in given:
        with file.errors_at(*keys, "between"):
            low, high = map(_FIGURE.check, given["between"])
            if low > high:
                raise RuleError(f"`between` has the lower number first: [{high}, {low}].")
        with file.errors_at(*keys, "is"):
            limit = Limit(f"`{name}`", low, high)
            return setting | {"is": limit.clamp(0) if usual is None else limit.read(str(usual))}
    if str(usual).lower() in TRUTHS:
        return setting | {"is": TRUTHS[str(usual).lower()]}
    low, high = (min(usual, 0), max(10, 2 * usual)) if isinstance(usual, int) else (0, 10)
    raise file.error_at(
        *keys,
        cause=f"Say what `{name}` may be: `between: [{low}, {high}]` for a number, "
        "`among: [Easy, Hard]` for a choice, or `is: no` for a yes or no.",
    )


def _among(given: Any, dialect: Dialect) -> dict[str, int | str | None]:
    """In a list, a number or some dice stand for themselves, unless there are plain words too."""
    pairs: list[tuple[str, int | str | None]]
    if isinstance(given, dict):
        pairs = [(word, _worth(worth, dialect)) for word, worth in given.items()]
    else:
        try:
            pairs = [(str(word), _worth(word, dialect)) for word in given]
        except RuleError:
            pairs = [(str(word), None) for word in given]
    ids = [slug(word) for word, _ in pairs]
    for (word, _), id in zip(pairs, ids, strict=True):
        if not id:
            raise RuleError(
                f"A choice needs a letter or a digit in each of its words, and {quoted(word)} has none."
            )
        if ids.count(id) > 1:
            advice = (
                "Use `between`, or name each, as in {Worse: -1, Better: 1}." if id.isdigit() else "Keep one."
            )
            raise RuleError(f"`among` has {quoted(word)}, and another that is too like it. {advice}")
    return dict(pairs)


def _worth(given: object, dialect: Dialect) -> int | str:
    if re.fullmatch(r"[-+−]?[0-9]+", str(given)):
        return _FIGURE.read(str(given))
    try:
        return str(parse_notation(dialect.standard(str(given))))
    except RuleError:
        raise RuleError(
            f"A word in `among` stands for a number or some dice, not for {quoted(given)}."
        ) from None


def _chosen(among: Mapping[str, Any], usual: object) -> str:
    """By its word, or else by what that stands for."""
    if usual is None:
        return next(iter(among))
    typed = {True: "yes", False: "no"}[usual] if isinstance(usual, bool) else str(usual)
    by_word = (word for word in among if slug(word) == slug(typed) or TRUTHS.get(slug(word)) is usual)
    if found := next(by_word, "") or next((word for word in among if among[word] == usual), ""):
        return found
    raise RuleError(f"{quoted(typed)} is not among its words.{did_you_mean(typed, among)}")
