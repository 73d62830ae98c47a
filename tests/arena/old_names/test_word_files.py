import pytest
from arena.word_files import MAX_FILE_BYTES, BadWordFile, parse_words
from hypothesis import given
from hypothesis import strategies as st

from solver.words import is_well_formed

WORDS = ("aback", "crane", "zonal")


@pytest.mark.parametrize(
    "content",
    [
        b"aback\ncrane\nzonal\n",
        b"ZONAL\r\n\r\nCrane\r\naback\r\ncrane",
        b"aback, crane; zonal",
        b'["aback", "crane", "zonal"]',
        b"```text\naback\ncrane\nzonal\n```",
        b"1. aback\n2. crane\n3. zonal",
        b"aback,0.5\ncrane,1.2E-05\nzonal,3",
        b"# three words\naback  # the first\ncrane\nzonal",
        "\ufeffaback\ncrane\nzonal".encode(),
        "aback\r\ncrane\r\nzonal".encode("utf-16"),
    ],
)
def test_a_list_reads_alike_however_it_was_saved(content):
    assert parse_words(content) == (WORDS, ())


@pytest.mark.parametrize("title", ["word", "Words", "GUESS", "word,count", "My list of words"])
def test_a_title_and_a_closing_note_are_skipped_and_reported(title):
    content = f"{title}\naback\ncrane\nzonal\n\nThat is all".encode()
    assert parse_words(content) == (WORDS, (1, 6))


def test_words_that_can_be_labels_are_words_where_they_fit_the_list():
    assert parse_words(b"guess\nslate\ntotal").words == ("guess", "slate", "total")
    assert parse_words(b"Guess\nslate,3\nTotal,3") == (("slate",), (1, 3))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"aback\ncranes\nzonal", "line 2: 'cranes'"),
        (b"cran\naback", "line 1: 'cran'"),
        ("aback\ncaf\N{LATIN SMALL LETTER E WITH ACUTE}s".encode(), "line 2"),
        (b"1,aback,zonal\n2,crane,moist", "two columns"),
        (b"\n\n", "no words"),
        (b"a" * (MAX_FILE_BYTES + 1), "1 MB"),
    ],
    ids=["long", "short", "accent", "two columns", "empty", "huge"],
)
def test_a_wrong_list_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadWordFile, match=cause):
        parse_words(content)


@given(st.binary() | st.text("abcde \n,#1").map(str.encode))
def test_any_bytes_give_words_or_a_refusal(content):
    try:
        words = parse_words(content).words
    except BadWordFile:
        return
    assert words
    assert all(map(is_well_formed, words))
