from collections import Counter
from functools import partial

import pytest

from rules_py import HouseRules, core
from rules_py.core import Tally, shuffle_for
from rules_py.faerie import Band, Fencer, start_duel
from rules_py.faerie.duel import Trial, fought_out, measure_duel

simulate = partial(core.simulate, measure_duel)

A = Trial(Fencer("A", 3, hit_points=7), Fencer("B", 3), HouseRules())
B = A._replace(rules=HouseRules(wound_cap="off"))


def test_the_tally_is_of_real_duels_however_it_is_cut_up():
    whole, pieces = simulate(A, B, 5, range(60)), Tally()
    for numbers in (range(40, 60), range(7), range(7, 40)):
        pieces.add(simulate(A, B, 5, numbers))
    assert pieces == whole
    ends = [fought_out(start_duel(*B[:2], shuffle_for(5, number), B.rules))[0] for number in range(60)]
    assert whole.sums["b winner 0"] == sum(end.winner == 0 for end in ends)
    lengths, examples = [end.table.round for end in ends], whole.examples("b")
    assert lengths[examples["longest"]] == max(lengths)
    assert lengths[examples["typical"]] == sorted(lengths)[29]
    assert 15 in ends[examples["lopsided"]].remaining


def test_a_real_difference_is_told_from_noise():
    assert not simulate(A, B, 1, range(200)).estimate("d", "winner 0").is_noise
    alike = simulate(A, A._replace(first=Fencer("Another", 3, hit_points=7)), 1, range(50))
    assert alike.estimate("d", "winner 0").is_noise
    assert alike.estimate("d", "rounds") == (0, 0, 0)


def test_the_intervals_are_the_textbook_ones():
    counts = Counter({"a winner 0": 81, "d winner 0": 4})
    tally = Tally(263, counts, counts)
    assert tally.estimate("a", "winner 0")[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert tally.estimate("d", "winner 0").is_noise  # four to none happens one time in eight


def test_a_tally_does_not_grow_with_the_duels():
    band = A._replace(second=Band("Mooks", 2))
    assert len(simulate(band, band, 1, range(400)).sums) < 200
