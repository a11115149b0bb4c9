"""The rules of the games. Each is imported when it is first asked for, so another book loads neither."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rules_py.core import Card, RuleError, Suit, parse_cards

if TYPE_CHECKING:
    from rules_py import faerie, hogwarts
    from rules_py._both_games import HouseRules, load_character

__all__ = ["Card", "HouseRules", "RuleError", "Suit", "faerie", "hogwarts", "load_character", "parse_cards"]


def __getattr__(name: str) -> Any:
    if name in ("HouseRules", "load_character"):
        return getattr(import_module("rules_py._both_games"), name)
    if name in __all__:
        return import_module(f"rules_py.{name}")
    raise AttributeError(f"module 'rules_py' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
