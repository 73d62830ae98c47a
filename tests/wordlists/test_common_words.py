import re
import shlex
import subprocess
import sys
from itertools import islice, product
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sitekit.refusals import Refusal
from solver.wordlist import max_words
from tests.stack.site import PROJECT
from tests.wordlists.commands import wordlist
from wordlists.drafting import WordFile, draft_list
from wordlists.models import StoredList

ADD = "/admin/wordlists/storedlist/add/"


def draft(words, language, common, keyboard="", **choices):
    file = WordFile("words.txt", "\n".join(words.split()).encode())
    return draft_list(file, None, keyboard, language=language, common=common, **choices)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("common", "rare", "language", "choices"),
    [
        ("große", "zobel", "de-AT", {}),
        ("λόγος", "λόφοι", "el", {}),
        ("λόγος", "λόφοι", "EL", {"final_forms": "ς=σ", "keyboard": "λογσφι"}),
        ("אנשים", "מכונה", "he", {"final_forms": "ם=מ"}),
        ("çünkü", "cümle", "tr", {"keyboard": "cunkmle"}),
    ],
)
def test_the_commoner_word_is_the_answer_however_it_is_spelt(common, rare, language, choices):
    words, notes = draft(f"{rare} {common}", language, 1, **choices)
    assert words.answers == (words.spell(common),)
    assert words.allows(words.spell(rare))
    assert "CC BY-SA 4.0" in notes[0]


def test_a_word_that_was_never_seen_is_only_a_guess():
    words, notes = draft("çünkü qqqzx", "tr", 2)
    assert (words.answers, len(words.guesses)) == (("çünkü",), 2)
    assert "has seen only 1 of the file's 2 words" in notes[1]


def test_a_dictionary_over_the_limit_is_cut_to_its_commonest_words():
    unseen = islice(map("".join, product("qwxjf", repeat=6)), max_words(6))
    words, notes = draft(" ".join([*unseen, "yorgun", "zengin", "sadece"]), "tr", 1, length=6)
    assert (words.answers, len(words.guesses)) == (("sadece",), max_words(6))
    assert {"yorgun", "zengin"} < set(words.guesses)
    assert "The rarest 3 were cut." in notes[-1]


@pytest.mark.parametrize(
    ("language", "common", "cause"),
    [
        ("german", 1, "no language 'german'. Its languages are: ar, "),
        ("eu", 1, "no language 'eu'"),
        ("", 1, "needs their language"),
        ("de", 0, "from 1 to 20,000"),
        ("de", 20_001, "from 1 to 20,000"),
        ("tr", 1, "seen none of these words"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_cause(language, common, cause):
    with pytest.raises(Refusal, match=cause):
        draft("qqqzx", language, common)


def test_the_admin_chooses_common_words(admin_client):
    assert 'name="common"' in admin_client.get(ADD).text
    file = SimpleUploadedFile("tr.txt", "cümle\nçünkü".encode())
    admin_client.post(ADD, {"name": "tr", "answers": file, "language": "tr", "common": 1})
    assert StoredList.objects.get(name="tr").words.answers == ("çünkü",)


def test_without_wordfreq_the_message_says_how_to_install_it(admin_client, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(Refusal, match="pip install wordfreq"):
        draft("crane", "en", 1)
    assert 'name="common"' not in admin_client.get(ADD).text


@pytest.mark.extended
@pytest.mark.django_db
@pytest.mark.parametrize(
    ("name", "answer", "guess"),
    [
        ("german", "größe", "zobel"),
        ("spanish-common", "arbol", "abajo"),
        ("six", "planet", "abacus"),
    ],
)
def test_the_manuals_recipes_work_as_written(name, answer, guess, tmp_path, monkeypatch):
    manual = (PROJECT / "docs/word-lists.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```sh\n(.*?)\s*```", manual.replace("\\\n", ""), re.DOTALL)
    [recipe] = (block for block in blocks if f" add {name} " in block)
    if not Path(dictionary := re.search(r"/usr/share/dict/\S+", recipe)[0]).exists():
        pytest.skip(f"{dictionary} is not installed")
    monkeypatch.chdir(tmp_path)
    *preparations, add = recipe.splitlines()
    subprocess.run("\n".join(preparations), shell=True, check=True)
    assert (
        wordlist(*shlex.split(add.strip().removeprefix("wordlesite wordlist")))["answers"] == 2000
    )
    words = StoredList.objects.get(name=name).words
    assert words.is_answer(answer)
    assert words.allows(guess)
