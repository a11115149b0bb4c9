"""The rules of the games. What `__all__` names here, and in each game's package, is public."""

from rules_py import faerie, hogwarts
from rules_py._cards import Card, Suit, parse_cards
from rules_py._character_file import load_character
from rules_py._errors import RuleError
from rules_py._house_rules import HouseRules

__all__ = ["Card", "HouseRules", "RuleError", "Suit", "faerie", "hogwarts", "load_character", "parse_cards"]
