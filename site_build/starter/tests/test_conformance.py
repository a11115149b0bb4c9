"""What the kit asks of any game. This file needs no change when the game does."""

from pathlib import Path

import pytest

from macros.kit.testing import conformance_checks
from site_build.books import open_book_in

BOOK = open_book_in(Path(__file__).parent.parent)


@pytest.mark.parametrize("check", conformance_checks(BOOK), ids=str)
def test_the_game_conforms(check):
    check.run()
