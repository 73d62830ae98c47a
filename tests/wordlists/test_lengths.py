import json
from itertools import islice, product
from string import ascii_lowercase

import pytest
from django.core.management import CommandError
from hypothesis import given
from hypothesis import strategies as st

from solver.wordlist import max_words
from wordlists.files import BadWordFile, read_words
from wordlists.options import rules_from

SIX = ("bright", "castle", "planet")
LAYOUTS = [
    "\n".join,
    ", ".join,
    json.dumps,
    lambda words: json.dumps([{"word": word} for word in words]),
    lambda words: "word,count\n" + "\n".join(f"{word},7" for word in words),
    lambda words: "3\n" + "\n".join(f"{word}/S" for word in words),
]


def many(length, count):
    return list(islice(map("".join, product(ascii_lowercase, repeat=length)), count))


@given(st.data(), st.integers(4, 8), st.sampled_from(LAYOUTS))
def test_words_of_any_length_come_back_from_any_layout(data, length, lay_out):
    texts = st.text("abñßжλ", min_size=length, max_size=length)
    words = sorted(data.draw(st.sets(texts, min_size=3)))
    assert read_words(lay_out(words).encode(), length=length).words == tuple(words)


@pytest.mark.parametrize("lay_out", LAYOUTS)
def test_a_file_of_another_length_says_how_to_ask_for_it(lay_out):
    with pytest.raises(BadWordFile, match=r"have six letters.*--length 6"):
        read_words(lay_out(SIX).encode())


def test_so_does_one_with_a_stray_word_of_the_length_asked_for():
    reading = read_words("\n".join([*SIX, "crane"]).encode())
    assert reading.words == ("crane",)
    assert "--length 6" in reading.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "Answer\nbright\ncastle\nplanet",
        "words\nbright\ncastle\nplanet",
        "answer,uses\nbright,1\ncastle,2\nplanet,3",
        'public static String[] WORDS = {"bright", "castle", "planet"};',
        "August 1 bright\nAugust 2 castle\nAugust 3 planet",
    ],
)
def test_a_heading_or_code_as_long_as_the_words_is_not_one_of_them(text):
    assert read_words(text.encode(), length=6).words == SIX


def test_a_first_line_that_could_be_a_heading_or_a_word_is_refused():
    with pytest.raises(BadWordFile, match="WORD could be a heading or a word"):
        read_words(b"word\nbird\nfish", length=4)


def test_longer_words_have_a_lower_limit():
    with pytest.raises(BadWordFile, match="14,000 words of six letters, and line 14,001"):
        read_words("\n".join(many(6, max_words(6) + 1)).encode(), length=6)


def test_a_command_keeps_the_originals_guesses_only_for_five_letters(tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join([*SIX, "crane"]))
    options = {"answers": path, "rules": "classic"}
    assert rules_from(options | {"length": 6}, print).words.guesses == SIX
    assert "salet" in rules_from(options, print).words.guesses


def test_another_length_needs_a_list():
    with pytest.raises(CommandError, match="--length 6 needs --answers FILE"):
        rules_from({"length": 6}, print)


def test_a_commands_two_files_share_the_limit(tmp_path):
    words = many(6, max_words(6) + 1)
    (answers := tmp_path / "answers.txt").write_text("\n".join(words[:9]))
    (guesses := tmp_path / "guesses.txt").write_text("\n".join(words[9:]))
    with pytest.raises(CommandError, match="come to 14,001 words"):
        rules_from({"answers": answers, "guesses": guesses, "length": 6}, print)
