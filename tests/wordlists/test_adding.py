import re
import shlex
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from games.daily.puzzles import current_puzzle
from solver.wordlist import ORIGINAL, WordList
from tests.lists import FOREIGN
from tests.stack.site import PROJECT
from tests.wordlists.commands import printed, saved, wordlist
from wordlists.drafting import draft_list
from wordlists.files import MAX_FILE_BYTES
from wordlists.models import StoredList, words_of
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

SPANISH = "señor\nárbol\nNIÑOS\ncanto\nperro\nleña\n"
KEYS = "qwertyuiop asdfghjklñ zxcvbnm"
ADD = "/admin/wordlists/storedlist/add/"


@pytest.fixture
def spanish(tmp_path):
    (path := tmp_path / "spanish.txt").write_text(SPANISH, encoding="utf-8")
    return str(path)


def test_add_tells_what_was_read_and_use_makes_it_todays(spanish):
    added = wordlist("add", "Spanish", "--answers", spanish, "--keyboard", KEYS.upper())
    assert (added["answers"], added["guesses"], len(added["alphabet"])) == (5, 5, 27)
    assert added["sample"] == ["arbol", "canto", "niños", "perro", "señor"]
    assert added["notes"] == ["Answers: Passed over 1 as not five letters long: LEÑA (line 6)."]
    assert wordlist("use", "spanish")["from"] == timezone.localdate().isoformat()
    assert current_puzzle(timezone.now()).answer in added["sample"]


def test_without_rows_the_keys_are_qwertys_and_the_lists_other_letters(spanish):
    added = wordlist("add", "spanish", "--answers", spanish)
    assert added["keyboard"] == ["áñ", "qwertyuiop", "asdfghjkl", "zxcvbnm"]


def test_a_list_never_changes(spanish):
    first = wordlist("add", "spanish", "--answers", spanish)
    assert wordlist("add", "spanish", "--answers", spanish) == first
    assert wordlist("add", "twin", "--answers", spanish)["answers"] == 5
    for name in ("spanish", "original"):
        with pytest.raises(CommandError, match="choose a new name"):
            wordlist("add", name, "--answers", spanish, "--keyboard", KEYS)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "my list"], "A list's name has"),
        (["add", "x", "--keyboard", "abc de1"], "'1', which is not a letter"),
        (["add", "x", "--keyboard", "abc cde"], "'c' 2 times"),
        (["add", "x", "--keyboard", "αβγ"], "no words of five letters.*not on the keyboard"),
        (["add", "x", "--guesses", "nowhere.txt"], "Cannot read nowhere.txt"),
    ],
)
def test_a_wrong_list_is_refused_with_the_cause_and_not_stored(spanish, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        wordlist(*arguments, "--answers", spanish)
    assert StoredList.objects.count() == 1


def test_using_an_unknown_list_names_the_known_ones():
    with pytest.raises(CommandError, match="The lists are: original"):
        wordlist("use", "spanish")


def test_a_stored_list_comes_back_as_it_was():
    key = add_list("foreign", FOREIGN).key
    words_of.cache_clear()
    assert words_of(key) == FOREIGN
    assert StoredList.objects.get(name="original").words == WordList.of(
        ORIGINAL.answers, ORIGINAL.guesses
    )


def test_an_admin_adds_a_list_sees_what_was_read_and_makes_it_the_daily_one(admin_client):
    for _ in range(2):  # A double click.
        file = SimpleUploadedFile("es.txt", (SPANISH + "<b>x</b>").encode())
        form = {"name": "spanish", "answers": file, "keyboard": KEYS}
        page = admin_client.post(ADD, form, follow=True).text
        assert "ARBOL, CANTO, NIÑOS, PERRO, SEÑOR" in page
        assert "LEÑA (line 6)" in page
        assert "&lt;B&gt;" in page
    use = re.search(r'formaction="([^"]+)"', page)[1]
    assert "This is the daily list." not in admin_client.get(use, follow=True).text
    assert "This is the daily list." in admin_client.post(use, follow=True).text
    assert current_puzzle(timezone.now()).word_list.name == "spanish"


def test_the_admin_names_a_files_fault(admin_client):
    form = {"name": "long", "answers": SimpleUploadedFile("six.txt", b"cranes\nmoists")}
    assert "six.txt: it holds no words of five letters" in admin_client.post(ADD, form).text


def test_a_refused_form_says_which_files_to_choose_again(admin_client):
    files = {part: SimpleUploadedFile(f"{part}.txt", b"crane") for part in ("answers", "guesses")}
    page = admin_client.post(ADD, {"name": "Español", **files}).text
    assert "To send guesses.txt, choose it again." in page


def test_the_admin_takes_a_file_as_large_as_the_command_does(admin_client):
    def upload(size):
        file = SimpleUploadedFile("big.txt", b"crane\n#".ljust(size))
        return admin_client.post(ADD, {"name": "big", "answers": file})

    assert upload(MAX_FILE_BYTES).status_code == 302
    assert "may have 16.0\xa0MB in all" in upload(MAX_FILE_BYTES + 1024**2).text


def test_only_an_unused_list_can_be_deleted(admin_client):
    def delete(stored):
        admin_client.post(f"/admin/wordlists/storedlist/{stored.pk}/delete/", {"post": "yes"})
        return not StoredList.objects.filter(pk=stored.pk).exists()

    unused, used = add_list("unused", FOREIGN), add_list("used", FOREIGN)
    wordlist("use", "used")
    original = StoredList.objects.get(name="original")
    assert [delete(each) for each in (unused, used, original)] == [True, False, False]


@pytest.mark.slow
def test_the_manuals_commands_make_a_site_in_spanish(client):
    if not Path("/usr/share/dict/spanish").exists():
        pytest.skip("Debian's wspanish is not installed")
    manual = (PROJECT / "docs/word-lists.md").read_text(encoding="utf-8")
    commands = re.findall(r"^wordlesite wordlist (.*)", manual, re.MULTILINE)
    added, _ = (wordlist(*shlex.split(command)) for command in commands)
    assert added["answers"] > 3000
    number = current_puzzle(timezone.now()).number
    guess = {"word": "ÁRBOL", "turn": 1}
    reply = client.post(f"/api/v1/puzzles/{number}/guesses/", guess, "application/json")
    assert "arbol" in reply.text


def test_the_admin_takes_a_hunspell_dictionarys_aff_as_a_second_upload(admin_client):
    def upload(**more):
        file = SimpleUploadedFile("pl.dic", "1\nłódka/C\n".encode("iso8859-2"))
        return admin_client.post(ADD, {"name": "polish", "answers": file, **more}, follow=True).text

    assert "only its .aff file tells the encoding" in upload()
    assert "ŁÓDKA" in upload(affixes=SimpleUploadedFile("pl.aff", b"SET ISO8859-2\n"))


@pytest.mark.django_db(transaction=True)
def test_the_admin_reads_a_file_once_and_outside_any_transaction(admin_client, monkeypatch):
    in_transaction = []

    def watched(*arguments):
        in_transaction.append(connection.in_atomic_block)
        return draft_list(*arguments)

    monkeypatch.setattr("wordlists.admin.draft_list", watched)
    admin_client.post(ADD, {"name": "short", "answers": SimpleUploadedFile("a.txt", b"crane")})
    assert in_transaction == [False]
    assert StoredList.objects.get(name="short").answer_count == 1


def test_the_command_and_the_admin_take_a_length_and_warn_of_offensive_words(
    admin_client, tmp_path
):
    arguments = ["add", "six", "--answers", saved(tmp_path, "planet crane castle"), "--length", 6]
    assert wordlist(*arguments).items() >= {"length": 6, "answers": 2}.items()
    assert "may hold offensive words" in printed(*arguments)
    form = {"name": "four", "answers": SimpleUploadedFile("a.txt", b"bird\nfish"), "length": 4}
    assert "may hold offensive words" in admin_client.post(ADD, form, follow=True).text
    assert StoredList.objects.get(name="four").words.answers == ("bird", "fish")
