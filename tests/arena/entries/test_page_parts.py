from html import unescape
from types import SimpleNamespace

import pytest
from django.utils.html import strip_tags
from hypothesis import given
from hypothesis import strategies as st

from arena.boards.pages.staircases import by_size
from arena.entries.branches import position_after
from arena.entries.comparisons import duel_rows, gap_in_words, words_won
from arena.entries.highlighting import highlighted_lines
from arena.templatetags.arena_parts import columns
from solver.feedback import SOLVED
from solver.trees import Tree, walk
from solver.words import ANSWERS
from tests.arena.factories import first_candidate_tree, middle_candidate_tree

OPTIMUM = (1, 60, 1082, 1139, 33)


@pytest.mark.parametrize(
    ("histogram", "sentence", "deciding"),
    [
        ((1, 61, 1139, 1022, 92), "59 more games need five guesses", [5]),
        ((1, 61, 1139, 1020, 92, 2), "2 more games need six guesses", [6]),
        ((1, 60, 1083, 1138, 33), "1 fewer game needs four guesses", [4]),
        (OPTIMUM, "", []),
    ],
)
def test_a_gap_is_told_in_the_rankings_own_terms(histogram, sentence, deciding):
    assert gap_in_words(histogram, OPTIMUM) == sentence
    assert [row.guesses for row in duel_rows(histogram, OPTIMUM) if row.decides] == deciding


def test_the_words_that_each_wins_add_up_to_the_difference_in_guesses():
    first, middle = first_candidate_tree(), middle_candidate_tree()

    def margins(tree, rival):
        return [word.rival_guesses - word.guesses for word in words_won(tree, rival)]

    difference = sum(len(first.games[word]) - len(middle.games[word]) for word in ANSWERS)
    assert sum(margins(middle, first)) - sum(margins(first, middle)) == difference
    assert margins(first, middle) == sorted(margins(first, middle), reverse=True)


def test_unfolding_every_branch_gives_back_every_game():
    tree = Tree.of(walk(lambda history, candidates: candidates[-1], ANSWERS[::8]))

    def games_under(path):
        position = position_after(tree, path)
        so_far = (*(word for word, _ in position.history), position.guess)
        for branch in position.branches:
            if branch.candidates == 1:
                assert bool(branch.guesses) != (branch.feedback == SOLVED)
                yield so_far + branch.guesses
            else:
                yield from games_under(branch.path)

    assert Tree.of(games_under("")) == tree


@given(st.text("if x'\"#\\\n<&>"))
def test_highlighting_keeps_every_character_on_its_line(source):
    lines = [unescape(strip_tags(line)) for line in highlighted_lines(source)]
    assert lines == source.rstrip("\n").split("\n")


def test_highlighting_tells_keywords_from_strings_and_comments():
    (line,) = highlighted_lines("if 'a#if' # or")
    assert [piece.split('"')[0] for piece in line.split('class="')[1:]] == [
        "keyword",
        "plain",
        "string",
        "plain",
        "comment",
    ]


@given(st.lists(st.integers(1, 1024**2), min_size=1, unique=True).map(sorted), st.booleans())
def test_a_staircase_climbs_inside_its_chart_and_meets_the_goal_only_if_optimal(sizes, optimal):
    entries = [SimpleNamespace(size_bytes=size, author_name="", rank_key="5") for size in sizes]
    chart = by_size(entries, SimpleNamespace(rank_key="5" if optimal else "4"))
    for step in chart.steps:
        assert 0 < step.x <= step.until_x <= 100
        assert chart.goal_y <= step.until_y <= step.y < chart.floor
    assert (chart.steps[-1].y == chart.goal_y) == optimal


def test_the_boards_columns_gather_long_games_and_mark_the_last():
    assert columns((1, 2)) == [(1, False), (2, True), *[(None, False)] * 5]
    assert columns((1, 56, 407, 861, 722, 210, 44, 13, 1))[-2:] == [(210, False), (58, True)]
