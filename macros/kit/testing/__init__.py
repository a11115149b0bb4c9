"""Using widgets without a browser, and the test that every game must pass. It needs the extra `test`."""

from macros.kit.testing._conformance import Check, conformance_checks
from macros.kit.testing._player import HOSTILE, TYPED, Player, wander

__all__ = ["HOSTILE", "TYPED", "Check", "Player", "conformance_checks", "wander"]
