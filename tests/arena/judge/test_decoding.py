import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sitekit.decoding import decode

pytestmark = pytest.mark.slow

MARKED = ["utf-8-sig", "utf-16", "utf-32"]
UNMARKED = ["utf-16-le", "utf-16-be"]
WESTERN = ["crane", "niños\nseñor\n", "größe\nÄPFEL\n", "café", "é", "a", "total: “5 €”\n"]
OTHERS = ["слово\nкнига\n", "λόγος\nημέρα\n", "çiçek\nkağıt\nİZMİR\n", "🟩🟨⬛ crane\nslate\n"]


@pytest.mark.parametrize("encoding", ["utf-8", *MARKED, *UNMARKED])
def test_words_of_any_alphabet_read_alike_in_any_form_of_unicode(encoding):
    for text in WESTERN + OTHERS:
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", WESTERN)
def test_windows_1252_is_read_however_late_its_first_accent_comes(text):
    for whole in (text, "crane\n" * 100_000 + text):
        assert decode(whole.encode("cp1252")) == whole


@pytest.mark.parametrize("encoding", UNMARKED)
def test_utf_16_with_no_mark_and_few_letters_is_read(encoding):
    for text in (json.dumps({"crane": {"12": {"3": [[[1]]]}}}, indent=8), "CRESS;;;\n" * 9):
        assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
@example("# coding: utf-16-le\ncrane\n")
@example("# coding: cp1252\nseñor\n")
@example("OTTOS\nMÜLLS\n")
@example("a+AGE-b ~{ab~}")
def test_valid_utf_8_is_never_read_as_anything_else(text):
    assert decode(text.encode()) == text


@given(st.binary())
def test_any_bytes_give_text_with_plain_newlines(content):
    assert "\r" not in decode(content)
