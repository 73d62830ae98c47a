import re

import pytest

from arena.contests.words import Lists
from arena.house.starters import KIT_STARTER
from arena.models.contests import Seal, Series
from tests.arena.contests import factories as contests
from tests.arena.kit.unpacked import files_in

pytestmark = pytest.mark.django_db

# No source file has these.
LISTS = Lists(practice=["aback", "abase", "abate"], sealed=["cynic", "nymph", "qsaaa"])


def kit_of(client, contest):
    found = files_in(client.get(f"/api/v1/contests/{contest.pk}/kit/"))
    return {name.removeprefix(f"contest-{contest.pk}-kit/"): text for name, text in found.items()}


def test_a_boards_page_and_the_guide_offer_a_zip_of_one_folder(client):
    for page in ("/arena/hard/", "/arena/guide/?rules=hard"):
        assert 'href="/arena/hard/kit/"' in client.get(page).text
    found = files_in(client.get("/arena/hard/kit/"))
    assert found == files_in(client.get("/api/v1/arena/hard/kit/"))
    assert {tuple(name.split("/")[:2]) for name in found} == {
        ("hard-kit", name)
        for name in [
            "README.txt",
            "answers.txt",
            "bot.py",
            "judge.py",
            "judging",
            "wordle.py",
            "wordlist.txt",
        ]
    }
    assert b"NO SANDBOX" in found["hard-kit/README.txt"]
    assert b"doddle" in found["hard-kit/judging/NOTICE"]


def test_the_starter_is_the_organisers_unless_that_is_blank(client):
    contest = contests.contest(public=True)
    for given, packed in ((" \n", KIT_STARTER.source), ("# Début\n", "# Début\n")):
        Series.objects.update(starter=given)
        assert kit_of(client, contest)["bot.py"].decode() == packed


def test_a_private_contests_kit_is_for_those_who_can_see_the_contest(client, client_of):
    contest = contests.contest()
    own = (f"/arena/contests/{contest.pk}/kit/", f"/api/v1/contests/{contest.pk}/kit/")
    as_a_board = (f"/arena/contest-{contest.pk}/kit/", f"/api/v1/arena/contest-{contest.pk}/kit/")
    assert {client.get(path).status_code for path in (*own, *as_a_board)} == {404}
    assert {client_of(contest.organiser).get(path).status_code for path in own} == {200}


@pytest.mark.parametrize("rulebook", ["golf", "classic"])
def test_nothing_in_a_kit_tells_a_sealed_word_even_once_the_contest_is_final(client, rulebook):
    contest = contests.contest(LISTS, public=True, rulebook=rulebook)
    kit = kit_of(client, contest)
    sealed = re.compile("|".join(LISTS.sealed).encode())
    telling = [name for name, text in kit.items() if sealed.search(text)]
    if rulebook == "classic":  # Every word of the source list may be guessed, sealed or not.
        assert kit["wordlist.txt"].decode().split() == list(contest.word_list.words.guesses)
        telling.remove("wordlist.txt")
    assert telling == []

    Seal.objects.update(answers="crane slate trace")
    contests.close(contest)
    assert contest.is_final
    assert kit_of(client, contest) == kit
