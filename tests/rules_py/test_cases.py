import pytest

from tests import cases


@pytest.mark.parametrize(
    ("name", "case"),
    [
        pytest.param(name, case, id=f"{name}-{line}")
        for name in cases.CHECKS
        for line, case in enumerate(cases.load(name), 1)
    ],
)
def test_case(name, case):
    cases.CHECKS[name](case)
