"""Testing a book's games without a browser. It needs the extra `test`."""

from macros.kit.testing._player import HOSTILE, TYPED, Player, wander

__all__ = ["HOSTILE", "TYPED", "Player", "wander"]
