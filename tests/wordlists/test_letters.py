import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.letters import Alphabet
from solver.wordlist import MAX_LETTERS, BadWordList, WordList

AWKWARD = "aiıßsσςäéжǆ"


@pytest.mark.parametrize(
    ("letters", "word", "capitals"),
    [
        ("egorsß", "große", "GROẞE"),
        ("aimsı", "ısima", "ISİMA"),
        ("γλοςσ", "σολος", "ΣΟΛΟς"),
        ("γλοσ", "λογοσ", "ΛΟΓΟΣ"),
    ],
)
def test_awkward_letters_keep_one_capital_each(letters, word, capitals):
    alphabet = Alphabet(letters)
    assert (alphabet.capitals(word), alphabet.spell(capitals)) == (capitals, word)


@given(st.sets(st.sampled_from(AWKWARD), min_size=1).map("".join))
def test_no_two_letters_look_alike_and_each_is_read_back(letters):
    alphabet = Alphabet(letters)
    assert [alphabet.spell(capital) for capital in alphabet.capitals(letters)] == list(letters)


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (["wonderful"], "words may have 4 to 8"),
        (["CRANE"], "not a small letter"),
        ([], "at least one answer"),
        ([chr(0x4E00 + place) * 5 for place in range(MAX_LETTERS + 1)], "128 different letters"),
    ],
)
def test_words_that_cannot_be_played_make_no_list(answers, cause):
    with pytest.raises(BadWordList, match=cause):
        WordList.of(answers)
