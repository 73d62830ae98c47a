from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from solver.histograms import deciding_entry, histogram_of, mean_guesses, rank_key

histograms = st.lists(st.integers(1, 12), min_size=1, max_size=150).map(histogram_of)


def test_shorter_wins_then_the_smaller_last_entry_then_the_one_before():
    ranked = [(1, 1000, 900, 414), (1, 1000, 899, 415), (1, 999, 900, 415), (1, 998, 900, 415, 1)]
    for order in permutations(ranked):
        assert sorted(order, key=rank_key) == ranked


def test_the_mean_plays_no_part():
    winner, loser = (1, 60, 1082, 1139, 33), (1, 91, 1210, 910, 98, 5)
    assert mean_guesses(winner) > mean_guesses(loser)
    assert rank_key(winner) < rank_key(loser)


def test_entries_compare_as_numbers():
    assert rank_key((1, 9)) < rank_key((1, 10)) < rank_key((1, 100))
    assert rank_key((1,) * 9) < rank_key((1,) * 10) < rank_key((1,) * 100)


@given(histograms, histograms)
def test_the_deciding_entry_agrees_with_the_key(first, second):
    _, surplus = deciding_entry(first, second) or (0, 0)
    assert (surplus < 0) == (rank_key(first) < rank_key(second))
    assert (surplus == 0) == (first == second)
