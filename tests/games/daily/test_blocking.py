import re
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.utils import timezone

from games.daily.puzzles import current_puzzle
from games.daily.schedule import block_word, schedule_word, use_list
from games.models import Puzzle
from solver.wordlist import WordList
from tests.wordlists.commands import printed, saved, wordlist
from wordlists.models import StoredList, blocked_words
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

COMING = "/admin/games/blockedword/coming-month/"
FROM_FILE = "/admin/games/blockedword/from-file/"


def offered(page):
    return re.findall(r'name="word" value="(\w+)"', page.text)


def tomorrows(word):
    now = timezone.now()
    return schedule_word(current_puzzle(now).date + timedelta(1), word, now)


def test_a_word_that_is_only_a_guess_can_be_blocked():
    block_word("salet", timezone.now())
    assert "salet" in blocked_words()


def test_a_file_is_blocked_with_a_report_and_its_days_are_drawn_again(tmp_path):
    puzzle = tomorrows("cynic")
    block_word("moist", timezone.now())
    file = saved(tmp_path, "CYNIC salet moist zzzzz ox")
    assert wordlist("block", "original", file) == {
        "name": "original",
        "blocked": ["cynic", "salet"],
        "already_blocked": ["moist"],
        "lacking": ["zzzzz"],
        "redrawn_days": 1,
        "notes": ["Blocked words: Passed over 1 as not five letters long: OX (line 5)."],
    }
    assert Puzzle.objects.get(pk=puzzle.pk).answer != "cynic"
    assert "No new word was blocked." in printed("block", "original", file)


def test_add_blocks_on_the_new_list_or_stores_nothing(tmp_path):
    words = saved(tmp_path, "planet castle bright")
    add = ["add", "six", "--length", 6, "--answers", words, "--blocked"]
    with pytest.raises(CommandError, match="no answer to schedule"):
        wordlist(*add, words)
    assert not StoredList.objects.filter(name="six").exists()
    report = printed(*add, saved(tmp_path, "Castle quartz", "blocked.txt"))
    assert "Blocked 1: CASTLE.\nThe list lacks 1: QUARTZ." in report
    assert blocked_words(StoredList.objects.get(name="six").key) == {"castle"}


def test_the_admin_blocks_a_file_or_names_its_fault(admin_client):
    def send(content):
        form = {"file": SimpleUploadedFile("rude.txt", content)}
        return admin_client.post(FROM_FILE, form, follow=True).text

    assert "Blocked 2: CYNIC, SALET. The list lacks 1: ZZZZZ." in send(b"cynic\nsalet\nzzzzz")
    assert {"cynic", "salet"} < blocked_words()
    assert "rude.txt: it holds no words of five letters" in send(b"ox")


def test_the_coming_month_is_drawn_once_and_each_look_is_logged(admin_client):
    words = offered(admin_client.get(COMING))
    first, *coming = Puzzle.objects.order_by("date")
    assert words == [puzzle.answer for puzzle in coming] == offered(admin_client.get(COMING))
    assert len(words) == 31
    assert first.answer not in words
    logged = f"Revealed the answers of {coming[0].date} to {coming[-1].date}."
    assert [entry.change_message for entry in LogEntry.objects.all()] == [logged] * 2


def test_a_click_changes_one_days_word_and_a_second_click_changes_nothing(admin_client):
    before = offered(admin_client.get(COMING))
    form = {"word_list": "original", "word": before[3]}
    after = offered(admin_client.post(COMING, form, follow=True))
    assert [day for day in range(31) if before[day] != after[day]] == [3]
    assert before[3] in blocked_words()
    again = admin_client.post(COMING, form, follow=True)
    assert offered(again) == after
    assert "is already blocked" in again.text


def test_the_page_does_not_block_a_lists_last_answer(admin_client):
    use_list(stored := add_list("one", WordList.of(["cynic"], ["salet"])), timezone.now())
    page = admin_client.post(COMING, {"word_list": stored.key, "word": "cynic"}, follow=True)
    assert "the last word left" in page.text
    assert blocked_words(stored.key) == set()


def test_reading_and_blocking_each_need_their_permission(client, user):
    user.is_staff = True
    user.save()
    client.force_login(user)
    assert [client.get(path).status_code for path in (COMING, FROM_FILE)] == [403, 403]
    user.user_permissions.add(Permission.objects.get(codename="view_puzzle"))
    page = client.get(COMING)
    assert (page.status_code, offered(page)) == (200, [])
    assert client.post(COMING, {"word_list": "original", "word": "cynic"}).status_code == 403


def test_a_click_for_a_list_that_is_gone_blocks_nothing(admin_client):
    page = admin_client.post(COMING, {"word_list": "gone", "word": "cynic"}, follow=True)
    assert "Nothing was blocked" in page.text
    assert "cynic" not in blocked_words()
