"""A roll's inputs and a game's figures. Each is a number, a yes or no, or one among some words."""

import json
import keyword
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from rules_py.core import ChoiceOption, Option, Phrase, Rules, figure, slug
from rules_py.declared._names import did_you_mean, id_of
from rules_py.declared._pieces import Pieces
from rules_py.declared._tree import TRUTH, Kind, choice, number

Setting = Mapping[str, Any]
"""It has a `label`, what it usually `is`, and either `between`, or `among` with what each word stands for."""


def kind_of(setting: Setting) -> Kind:
    if "among" in setting:
        return choice(setting["among"])
    return number(*setting["between"]) if "between" in setting else TRUTH


def words_of(setting: Setting) -> dict[str, str]:
    """Each word of a choice, by the id that links know it by."""
    return _by_id(tuple(setting["among"]))


@lru_cache(maxsize=64)
def _by_id(words: tuple[str, ...]) -> dict[str, str]:
    return {slug(word): word for word in words}


def values_of(settings: Mapping[str, Setting], form: Mapping[str, Any]) -> dict[str, Any]:
    """A form's values as an expression takes them, with each choice's word in place of its id."""
    return {
        name: words_of(each)[form[name]] if "among" in each else form[name] for name, each in settings.items()
    }


class DeclaredFigures:
    """The figures of a declaration, as house rules."""

    def __init__(self, declaration: Mapping[str, Any]) -> None:
        self.settings: Mapping[str, Setting] = declaration.get("figures", {})
        self.kinds = {name: kind_of(setting) for name, setting in self.settings.items()}
        self.options = {
            name: _option(option_name(name), json.dumps(it)) for name, it in self.settings.items()
        }

    def values(self, rules: Rules, names: Iterable[str]) -> dict[str, Any]:
        """Those of the names that are figures, as an expression takes them."""
        return {name: self._value(name, rules[self.options[name]]) for name in names if name in self.options}

    def _value(self, name: str, setting: Any) -> Any:
        sort = self.kinds[name].sort
        if sort == "word":
            return words_of(self.settings[name])[setting]
        return setting == "yes" if sort == "truth" else setting


class RulesByName:
    """What a roll's own Python is given as `rules`: each figure, die and pack, as `rules.strong`."""

    def __init__(self, rules: Rules, figures: DeclaredFigures, pieces: Mapping[str, Pieces]) -> None:
        self._rules, self._figures, self._pieces = rules, figures, pieces

    def __getattr__(self, name: str) -> Any:
        if name in self._figures.options:
            return stands_for(self._figures.settings[name], self._figures.values(self._rules, [name])[name])
        if name in self._pieces:
            return self._pieces[name].source
        advice = did_you_mean(name, [*self._figures.options, *self._pieces])
        raise AttributeError(f"game.yml has no figure, die or pack called `{name}`.{advice}")


def stands_for(setting: Setting, value: Any) -> Any:
    """A word's number or dice, if it has any. Any other value stands for itself."""
    worth = setting["among"][value] if "among" in setting else None
    return value if worth is None else worth


def option_name(name: str) -> str:
    """A house rule's name is in links and in programs, so it has only plain small letters."""
    plain = id_of(name).replace("-", "_")
    return f"{plain}_" if keyword.iskeyword(plain) or plain in ("changes", "only", "options") else plain


@cache  # an option is equal only to itself, and a game's rolls and its character must have the same one
def _option(name: str, as_json: str) -> Option[Any]:
    setting = json.loads(as_json)
    rule, label, usual, why = setting.get("rule", ""), setting["label"], setting["is"], setting.get("why", "")
    if "between" in setting:
        return figure(name, usual, between=tuple(setting["between"]), rule=rule, label=label, why=why)
    words = words_of(setting) if "among" in setting else {"yes": Phrase("Yes"), "no": Phrase("No")}
    first = slug(usual) if "among" in setting else "yes" if usual else "no"
    return ChoiceOption(name, rule, label, why, {first: words[first], **words})
