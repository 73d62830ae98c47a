import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sitekit.names import visible_name


@pytest.mark.parametrize(
    "name", ["", "\u200b", "\u202e", "\u3164", "\u2800 \u2800", "\ufe0f", "\u034f\u200d\u034f"]
)
def test_a_name_that_shows_nothing_is_no_name(name):
    assert visible_name(name, 40) == ""


@pytest.mark.parametrize("name", ["Café", "👩\u200d💻", "❤\ufe0f", "بچه\u200cها", "משפחה"])
def test_a_real_name_is_kept_whole(name):
    assert visible_name(name, 40) == name


@given(st.text(st.sampled_from("a \n\u202a\u202d\u202e\u2066\u2067\u2069\u200f") | st.characters()))
def test_no_name_can_turn_the_text_around_it(name):
    turning = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B"}
    assert not turning & set(map(unicodedata.bidirectional, visible_name(name, 40)))
