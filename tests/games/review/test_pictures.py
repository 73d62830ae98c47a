from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.review.pictures import pictures_of
from games.review.treemap import treemap
from solver.review import review_game
from tests.games.review.conftest import MODEL_GAME

SLACK = 1e-6


def overlap(first, second):
    across = min(first.x + first.width, second.x + second.width) - max(first.x, second.x)
    down = min(first.y + first.height, second.y + second.height) - max(first.y, second.y)
    return min(across, down)


@given(st.lists(st.integers(1, 1400), min_size=1, max_size=60), st.integers(40, 330))
def test_blocks_fill_the_picture_in_proportion_and_never_overlap(sizes, width):
    sizes.sort(reverse=True)
    boxes = list(treemap(sizes, width, 100))
    shares = [box.width * box.height / (width * 100) for box in boxes]
    assert shares == pytest.approx([size / sum(sizes) for size in sizes])
    assert all(0 <= box.x <= width - box.width + SLACK for box in boxes)
    assert all(0 <= box.y <= 100 - box.height + SLACK for box in boxes)
    assert all(overlap(*pair) < SLACK for pair in combinations(boxes, 2))


def test_equal_groups_are_drawn_as_squares_where_they_can_be():
    assert {(box.width, box.height) for box in treemap([1] * 4, 100, 100)} == {(50, 50)}


def test_both_pictures_share_a_scale_and_mark_the_group_of_the_answer():
    mine, bots = pictures_of(review_game(MODEL_GAME, "stare").moves[2], "stare")
    assert (mine.width, mine.height) == (bots.width, bots.height)
    assert [(block.colours, block.lines, block.holds_answer) for block in mine.blocks] == [
        ("GBGGG", ["snare", "spare", "stare"], True),
        ("GGGGG", ["scare"], False),
    ]
    assert [block.words for block in bots.blocks if block.holds_answer] == [["stare"]]


def test_a_block_too_small_for_its_words_shows_their_number_or_nothing():
    (picture,) = pictures_of(review_game(["raise"], "raise").moves[0])
    largest, *_, smallest = picture.blocks
    assert largest.lines == ["168"]
    assert largest.label.startswith("168 words for absent, absent, absent, absent, absent: block")
    assert (smallest.lines, smallest.mark_size) == ([], 0)
