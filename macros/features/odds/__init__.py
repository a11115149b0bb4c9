"""Tables of odds, which follow the reader's house rules."""

from macros.features.odds.widget import OddsTable

__all__ = ["OddsTable"]
