import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.letters import Alphabet
from wordlists.files import MAX_FILE_BYTES, BadWordFile, read_words

WORDS = ("bulky", "crane", "moist")
SPANISH = "señor\nárbol\nNIÑOS\ncanto\nperro\nleña\n"


def read(text, alphabet=None):
    return read_words(text.encode(), alphabet)


@pytest.mark.parametrize(
    "text",
    [
        "export default ['crane','moist','bulky'];",
        'const WORDS: string[] = [\n  "crane", // a bird\n  "moist",\n  /* "fjord", */ "bulky",\n]',
        "# Valid words\nWORDS = ('crane', 'moist', 'bulky')",
        'const char *words[] = {"crane", "moist", "bulky"};',
        '{"words": ["CRANE", "Moist", "bulky"]}',
        '{"crane": 0.5, "moist": 1e-05, "bulky": 3}',
        '"crane","12"\n"moist","1,200"\n"bulky","3"',
        "1\tcrane\t0,5\n2\tmoist\t12%\n3\tbulky\t1.2E-05",
        "crane,NaN\nmoist,n/a\nbulky,3",
        "- crane\n- moist\n- bulky",
        "3\ncrane/SM\nmoist/Y\nbulky",
        "3 \ncrane/SM\tpo:noun\nmoist\tpo:adj\nbulky",
        "2021-06-19,0,crane\n6/20/2021,1,moist\n21.6.2021,2,bulky",
        json.dumps([[word, 0.5] for word in WORDS], indent=2),
    ],
)
def test_a_published_list_reads_as_its_words_and_nothing_else(text):
    reading = read(text)
    assert (reading.words, reading.notes) == (WORDS, [])


def test_a_dictionary_gives_its_five_letter_words_and_counts_the_rest():
    reading = read("a\nAaron's\nbulky\ncrane\nCrane\ncranes\nice cream\nmoist\nx-ray")
    assert reading.words == WORDS
    assert reading.notes == [
        "Passed over 2 as not five letters long: A (line 1), CRANES (line 6).",
        "Passed over 3 as holding something other than letters: "
        "AARON'S (line 2), ICE CREAM (line 7), X-RAY (line 9).",
        "Passed over 1 as already read: CRANE (line 5).",
    ]


def test_a_phrase_in_a_dictionary_is_not_two_words():
    reading = read("a\nanswers\napple sauce\nbulky\ncrane\nmoist")
    assert reading.words == WORDS
    assert "APPLE SAUCE (line 3)" in reading.notes[-1]


@pytest.mark.parametrize("name", ["valid:", "[valid]", 'VALID = """'])
def test_the_name_of_a_list_is_not_one_of_its_words(name):
    assert read(f"{name}\n- crane\n- moist\n- bulky").words == WORDS


def test_an_escape_does_not_end_an_item():
    assert read(r"['crane', 'l\'eau', 'moist', '\ud800', 'bulky']").words == WORDS


def test_a_word_among_the_numbers_is_not_taken_for_one_of_the_list():
    reading = read("bulky,1\ncrane,2\nfjord,about 3\nmoist,4")
    assert reading.words == ("bulky", "crane", "fjord", "moist")


def test_a_header_of_five_letter_labels_is_no_word():
    reading = read("guess,count\ncrane,3\nmoist,2\nbulky,1")
    assert reading.words == WORDS
    assert reading.notes == ["Passed over 1 as a title or a note: guess count (line 1)."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_stay_without_a_keyboard(encoding):
    reading = read_words(SPANISH.encode(encoding))
    assert reading.words == ("canto", "niños", "perro", "señor", "árbol")
    assert "LEÑA (line 6)" in reading.notes[-1]
    assert ("not UTF-8" in reading.notes[0]) == (encoding == "cp1252")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_keyboard_drops_the_marks_that_it_lacks(form):
    keyboard = Alphabet("qwertyuiopasdfghjklñzxcvbnm", drops_marks=True)
    reading = read(unicodedata.normalize(form, SPANISH + "søren"), keyboard)
    assert reading.words == ("arbol", "canto", "niños", "perro", "señor")
    assert "not on the keyboard: SØREN" in reading.notes[-1]


def test_capitals_read_as_their_own_language_has_them():
    assert read("IŞIMA\nİNSAN").words == ("insan", "ışıma")
    assert read("ΛΟΓΟΣ\nGROẞE").words == ("große", "λογος")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            'const lists = {\n"words": ["crane", "moist"],\n"valid": [\n"salet"\n]};',
            "2 lists: “words” on line 2, “valid” on line 3",
        ),
        ("const A = ['crane'], B = [...A, 'moist'];", "outside “A” on line 1, such as 'moist'"),
        ("guess\ncrane\nslate", "line 1: GUESS could be a heading or a word"),
        ('const words = "crane moist bulky".split(" ")', "line 1: '='"),
        ('["crane",\n"moist",\n"bulky",\n"fjo', "line 1: .* not a whole array"),
        ('W = """\ncrane\nmoist\nbulky\n"""\nprint("Ready")', "outside .* crane moist bulky"),
        ("answers:\n- crane\n- moist\nvalid:\n- salet", "line 4: 'valid:' seems to start another"),
        ("crane\nmoist\n\nFurther guesses\nsalet", "line 4: 'Further guesses' seems to start"),
        ("Valid words\ncrane\nmoist", "line 1: 'Valid words' could be a title or words"),
        ("crane moist bulky\nfjord slat audio", "line 2: 'slat' is not a five-letter word"),
        ("cranes\nmoists", "have six letters. .*--length 6"),
        ("PK\x03\x04\x00\x00\x00\x08\x00\x00\x00crane", "not text|no words"),
    ],
)
def test_a_doubt_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadWordFile, match=cause):
        read(text)


@pytest.mark.parametrize("keyboard", [None, Alphabet("словкнигапея")])
def test_a_code_page_that_cannot_be_told_is_refused(keyboard):
    with pytest.raises(BadWordFile, match="Save it as UTF-8"):
        read_words("слово\nкнига\nпесня\n".encode("cp1251"), keyboard)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(BadWordFile, match="16 MB"):
        read_words(bytes(MAX_FILE_BYTES + 1))


@given(
    st.sets(st.text("abñßжλ", min_size=5, max_size=5), min_size=1),
    st.sampled_from(
        ["\n".join, "\r\n".join, ", ".join, repr, json.dumps, lambda w: "\t7\n".join(w)]
    ),
)
def test_any_words_come_back_from_any_layout(words, lay_out):
    assert read(lay_out(sorted(words))).words == tuple(sorted(words))


@given(st.binary() | st.text("abñde \n,#1[]'\"/*").map(str.encode))
def test_any_bytes_give_five_letter_words_or_a_refusal(content):
    try:
        words = read_words(content).words
    except BadWordFile:
        return
    assert words
    assert all(len(word) == 5 and word.isalpha() for word in words)
