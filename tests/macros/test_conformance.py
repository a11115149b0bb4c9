import pytest

from macros.kit.testing import conformance_checks
from tests.player import BOOK


@pytest.mark.parametrize("check", conformance_checks(BOOK), ids=str)
def test_both_games_conform(check):
    check.run()
