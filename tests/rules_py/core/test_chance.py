from collections import Counter
from math import sqrt

import pytest

from rules_py import RuleError, faerie
from rules_py.core import PACK, Chance, written


def test_the_generator_gives_the_published_splitmix64_numbers():
    chance = Chance(1234567)
    assert [chance.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_seed_keeps_its_shuffle():
    assert written(faerie.shuffled_pack(1)[:8]) == "7H 9S 4H 8D 8H 5C JH 6H"
    assert written(faerie.shuffled_pack(2**64 - 1)[:8]) == "JS KC 7C 4S AH JD 5H 2D"


def deviations(counts, cells, freedom):
    """How many standard deviations chi-squared lies from what a fair shuffle gives."""
    expected = sum(counts.values()) / cells
    chi_squared = sum((seen - expected) ** 2 / expected for seen in counts.values())
    chi_squared += (cells - len(counts)) * expected
    return abs(chi_squared - freedom) / sqrt(2 * freedom)


def order_bias(shuffle):
    return deviations(Counter(shuffle(Chance(seed), "abcd") for seed in range(12_000)), 24, 23)


def test_every_order_is_as_likely_as_any_other():
    assert order_bias(Chance.shuffled) < 3


def test_that_measure_catches_the_usual_faulty_shuffle():
    def swap_with_any(chance, items):
        pile = list(items)
        for place in range(len(pile)):
            other = chance.below(len(pile))
            pile[place], pile[other] = pile[other], pile[place]
        return tuple(pile)

    assert order_bias(swap_with_any) > 10


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(pair for seed in range(5000) for pair in enumerate(faerie.shuffled_pack(seed)))
    assert deviations(counts, len(PACK) ** 2, len(PACK) * (len(PACK) - 1)) < 3


def test_a_range_that_does_not_divide_64_bits_is_still_even():
    chance, third = Chance(5), 2**62
    low = sum(chance.below(3 * third) < third for _ in range(3000))
    assert 900 < low < 1100  # a plain remainder would give 1500


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7", True])
def test_a_seed_is_64_bits(seed):
    with pytest.raises(RuleError, match="A seed"):
        faerie.shuffled_pack(seed)
