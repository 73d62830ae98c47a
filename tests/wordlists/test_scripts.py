"""Lists in Hebrew, Greek, Russian and Vietnamese."""

import unicodedata

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sitekit.refusals import Refusal
from solver.wordlist import WordList
from tests.wordlists.commands import saved, wordlist
from wordlists.drafting import WordFile, draft_list
from wordlists.final_forms import option_for, read_final_forms
from wordlists.models import StoredList, blocked_words
from wordlists.storing import add_list

HEBREW = "אנשים מדברת ילדים מכונה"
HEBREW_KEYS = "קראטוןםפ שדגכעיחלךף זסבהנמצתץ"
RUSSIAN = "слово книга песня"


def draft(words, keyboard="", **choices):
    file = WordFile("words.txt", "\n".join(words.split()).encode())
    return draft_list(file, None, keyboard, **choices)


@pytest.mark.parametrize("text", ["ם=מ ן=נ", "נ=ן מ=ם", "\u200fם = מ,ן=נ\u200e", "ם=מ מ=ם ן=נ"])
def test_pairs_are_read_in_either_order(text):
    assert read_final_forms(text) == ("םמ", "ןנ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("םמ", "not two letters joined by ="),
        ("a=b", "neither letter is a final form of the other"),
        ("ם=נ", "neither letter is a final form of the other"),
        ("ة=ه ة=ت", "only one letter"),
    ],
)
def test_other_pairs_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_final_forms(text)


@pytest.mark.parametrize("keyboard", ["", HEBREW_KEYS])
def test_final_forms_leave_the_words_and_the_keys_and_are_shown_again(keyboard):
    words, notes = draft(HEBREW, keyboard, final_forms=option_for("Hebrew"))
    assert words.answers == ("אנשימ", "ילדימ", "מדברת", "מכונה")
    assert set("".join(words.key_rows)).isdisjoint("ךםןףץq")
    assert (words.capitals(words.spell("אנשים")), notes) == ("אנשים", [])


@pytest.mark.parametrize("keyboard", ["", "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ", "λογς"])
def test_greek_has_one_sigma(keyboard):
    words, notes = draft("ΛΟΓΟΣ σολος", keyboard, final_forms="Σ=ς")
    assert (words.answers, notes) == (("λογοσ", "σολοσ"), [])
    assert "ς" not in "".join(words.key_rows)


@pytest.mark.parametrize(("words", "script"), [(HEBREW, "Hebrew"), ("λογος", "Greek")])
def test_a_list_without_its_final_forms_is_told_of_them(words, script):
    [note] = draft(words).notes
    assert f'--final-forms "{option_for(script)}"' in note


def test_a_list_with_no_latin_letter_has_only_its_own_keys():
    assert draft(RUSSIAN).words.key_rows == ("авгеик", "лнопся")


@pytest.mark.django_db
def test_one_that_was_stored_with_qwerty_keys_keeps_them_when_it_is_added_again(tmp_path):
    stored = add_list("russian", WordList.of(RUSSIAN.split()))
    added = wordlist("add", "russian", "--answers", saved(tmp_path, RUSSIAN))
    assert added["keyboard"] == list(stored.words.key_rows)


@pytest.mark.django_db
def test_the_admin_folds_final_forms_in_blocked_words_too(admin_client):
    files = {"answers": HEBREW.replace(" ", "\n"), "blocked": "ילדים"}
    form = {name: SimpleUploadedFile(name, text.encode()) for name, text in files.items()}
    form |= {"name": "hebrew", "final_forms": "מ=ם"}
    page = admin_client.post("/admin/wordlists/storedlist/add/", form, follow=True).text
    assert "Blocked 1: ילדים." in page
    assert blocked_words(StoredList.objects.get(name="hebrew").key) == {"ילדימ"}


@pytest.mark.django_db
def test_every_vietnamese_letter_fits(tmp_path):
    tones = ["", *"\u0300\u0301\u0303\u0309\u0323"]
    letters = [*"bcdđghklmnpqrstvx", *(vowel + tone for vowel in "aăâeêioôơuưy" for tone in tones)]
    words = unicodedata.normalize("NFD", " ".join(f"th{letter}ng" for letter in letters))
    added = wordlist("add", "vi", "--answers", saved(tmp_path, words))
    assert added["answers"] == len(added["alphabet"]) == 89
