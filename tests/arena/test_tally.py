from collections import Counter

from spades.arena.tally import Tally


def test_times_are_summarised_by_mean_and_percentile():
    tally = Tally(microseconds=Counter({1000: 98, 5000: 1, 97_000: 1}))
    assert (tally.mean_ms(), tally.percentile_ms(99)) == (2, 5)
