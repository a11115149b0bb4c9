import shutil

from tests.commands import ROOT, python
from tools.checkout import copy_checkout, set_figure

HIT_POINTS = "from rules_py import HouseRules; print(HouseRules().full_hit_points)"


def test_a_figure_that_is_changed_on_purpose_does_not_reach_the_tests(tmp_path):
    checkout = copy_checkout(tmp_path)
    shutil.copytree(ROOT / "tests", checkout / "tests")
    set_figure(checkout, "full_hit_points", 7)
    assert python("-c", HIT_POINTS, cwd=checkout) == "7\n"
    assert python("-c", f"import tests.conftest; {HIT_POINTS}", cwd=checkout) == "15\n"
