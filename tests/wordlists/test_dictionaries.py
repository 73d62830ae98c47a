import json
import os
from itertools import islice, product
from string import ascii_lowercase

import pytest

from solver.wordlist import MAX_WORDS, ORIGINAL
from wordlists.drafting import WordFile, draft_list
from wordlists.files import MAX_FILE_BYTES, BadWordFile, read_path, read_words

POLISH = "4\nbęben/A\ndzień/B\nłódka/C\nkotek/D\n".encode("iso8859-2")
POLISH_WORDS = ("bęben", "dzień", "kotek", "łódka")


def test_one_turkish_name_does_not_make_a_dictionary_turkish():
    content = "4\nIbsen/1\nkicsi/2\nİzmir/1\ntinta/3\n".encode()
    words = draft_list(WordFile("hu.dic", content), None).words
    assert words.answers == ("ibsen", "izmir", "kicsi", "tinta")
    assert words.capitals("kicsi") == "KICSI"


def test_nor_does_one_word_with_a_dotless_i():
    reading = read_words("\n".join([*ORIGINAL.answers, "Aydın"]).encode())
    assert reading.words == ORIGINAL.answers
    assert "a file that is not Turkish" in reading.notes[0]


def test_the_encoding_comes_from_the_aff_beside_the_file_or_the_file_is_refused(tmp_path):
    (path := tmp_path / "pl.dic").write_bytes(POLISH)
    with pytest.raises(BadWordFile, match=r"only its \.aff file tells the encoding"):
        read_path(path)
    (tmp_path / "pl.aff").write_text("SET UTF-8\n")
    with pytest.raises(BadWordFile, match="names no other known encoding"):
        read_path(path)
    (tmp_path / "pl.aff").write_text("# Polish\nSET ISO8859-2\n")
    assert read_path(path).words == POLISH_WORDS


@pytest.mark.parametrize(
    ("affixes", "marked", "unmarked"),
    [
        ("NEEDAFFIX ¤", "A¤", "A§"),
        ("ONLYINCOMPOUND o", "oA", "O"),
        ("FORBIDDENWORD !", "!\tpo:noun", "A\tpo:!"),
        ("FLAG long\nNEEDAFFIX bc", "aabc", "abcd"),
        ("FLAG num\nNEEDAFFIX 12", "3,12", "1,2,123"),
        ("AF 2\nAF AB # 1\nAF Au # 2\nNEEDAFFIX u", "2", "1"),
    ],
)
def test_stems_that_are_no_words_by_themselves_are_left_out(affixes, marked, unmarked):
    content = f"3\n\tNotes\narbet/{marked}\ncrane/{unmarked}\nmoist/{marked}\nmoist\n".encode()
    reading = read_words(content, affixes=f"SET UTF-8\n{affixes}\n".encode())
    assert reading.words == ("crane", "moist")
    assert "no word by itself: ARBET (line 3)" in reading.notes[0]


def test_a_whole_language_without_its_aff_has_a_warning():
    assert "Without its .aff" in read_words(b"90000\ncrane/S\n").notes[0]


@pytest.mark.parametrize("text", ["3\ncrane/A\nc:/B\nmoist", "ab\ncrane\nc:\nmoist"])
def test_a_dictionarys_entry_that_ends_in_a_colon_starts_no_second_list(text):
    assert read_words(text.encode()).words == ("crane", "moist")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "lay_out",
    [
        "\r\n".join,
        ", ".join,
        json.dumps,
        lambda words: "Word list\n" + "\n".join(words) + "\n\nThat is all\n",
        lambda words: "\n".join(f"{word},é {n}" for n, word in enumerate(words)),
        lambda words: json.dumps([{"word": word, "valid": True} for word in words], indent=1),
    ],
)
def test_no_word_is_lost_where_a_long_file_is_cut_into_blocks(lay_out, encoding):
    assert read_words(lay_out(ORIGINAL.guesses).encode(encoding)).words == ORIGINAL.guesses


def test_all_that_is_passed_over_is_counted_though_little_is_kept():
    reading = read_words(b"a\n" * 100_000 + b"crane\nab")
    assert reading.notes[0].startswith("Passed over 100,001 as not five letters long")
    assert [len(entries) for entries in reading.passed_over.values()] == [1000]


def test_reading_stops_at_the_first_word_too_many_and_says_what_to_do():
    words = islice(map("".join, product(ascii_lowercase, repeat=5)), 2 * MAX_WORDS)
    with pytest.raises(BadWordFile, match=r"line 20,001 goes past that\. Use a list of commoner"):
        read_words("\n".join(words).encode())


@pytest.mark.parametrize(
    ("count", "cause"), [(30_000, "line 2 has more items"), (200_000, "line 2 has over 250,000")]
)
def test_a_line_too_long_to_hold_is_refused(count, cause):
    with pytest.raises(BadWordFile, match=cause):
        read_words(b"crane\n" + b"a " * count)


def test_a_file_on_disk_may_be_larger_than_an_upload(tmp_path):
    (path := tmp_path / "big.txt").write_bytes(b"crane\n#".ljust(MAX_FILE_BYTES + 9) + b"\nmoist")
    assert read_path(path).words == ("crane", "moist")
    os.truncate(path, 129 * 1024**2)
    with pytest.raises(BadWordFile, match="128 MB"):
        read_path(path)


def test_a_pipe_is_read_like_a_file(tmp_path):
    out, into = os.pipe()
    os.write(into, b"crane\nmoist\n")
    os.close(into)
    assert read_path(tmp_path / f"/dev/fd/{out}").words == ("crane", "moist")
    os.close(out)
