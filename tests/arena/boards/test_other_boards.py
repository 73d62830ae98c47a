import html
import json
import re
import shlex
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import ProtectedError
from django.utils import timezone
from pytest_django.asserts import assertInHTML

from arena import boards, urls
from arena.boards.opening import RESERVED_NAMES, delete_board, open_board
from arena.house import HOUSE_PROGRAMS
from arena.judge import Kind
from arena.models import STANDING_BOARDS, Board, Job, Submission
from sitekit.refusals import Conflict
from solver.histograms import rank_key
from solver.trees import Tree
from solver.wordlist import WordList
from solver.words import Rulebook
from tests.arena.factories import enter, fresh, judge_all, queued
from tests.arena.other_boards import bare_board, foreign_tree, opened
from tests.lists import FOREIGN
from wordlists.models import StoredList
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

ADMIN = "/admin/arena/board/"


def upload(client, tree, rules):
    file = SimpleUploadedFile("tree.txt", tree.to_text().encode())
    return client.post("/api/v1/submissions/", {"file": file, "rules": rules})


class TestOpening:
    def add(self, admin_client, name):
        fields = {"name": name, "word_list": add_list("foreign", FOREIGN).pk, "rulebook": "classic"}
        return admin_client.post(f"{ADMIN}add/", fields, follow=True)

    def test_an_admin_opens_a_board_and_the_house_queues_for_it(self, admin_client):
        assert "still being worked out" in self.add(admin_client, "Other").text
        assert Board.objects.get(name="other").rules.guesses == FOREIGN.guesses
        entered = Submission.objects.values_list("board", "rulebook")
        assert list(entered) == [("other", "classic")] * len(HOUSE_PROGRAMS)
        assert "optimum of other" in admin_client.get("/admin/arena/job/").text

    @pytest.mark.parametrize("name", ["golf", "GOLF", "hard", "submit", "-x", "two words"])
    def test_a_name_that_is_taken_or_unfit_is_refused(self, admin_client, name):
        assert list(self.add(admin_client, name).context["adminform"].form.errors) == ["name"]
        assert Board.objects.count() == len(STANDING_BOARDS)

    def test_no_board_can_take_the_address_of_a_page(self):
        first_parts = {str(route.pattern).partition("/")[0] for route in urls.urlpatterns}
        assert first_parts - {"", "<slug:rulebook>"} <= RESERVED_NAMES

    def test_its_rules_do_not_change_and_its_list_stays(self, admin_client):
        board = opened()
        assert admin_client.get(f"{ADMIN}other/change/").status_code == 200
        assert admin_client.post(f"{ADMIN}other/change/", {"rulebook": "golf"}).status_code == 403
        with pytest.raises(ProtectedError):
            board.word_list.delete()

    def test_any_but_a_standing_board_can_be_deleted(self, admin_client):
        opened()
        for name in ("golf", "other"):
            admin_client.post(f"{ADMIN}{name}/delete/", {"post": "yes"})
        both = {"action": "delete_selected", "_selected_action": list(Rulebook), "post": "yes"}
        admin_client.post(ADMIN, both)
        with pytest.raises(Conflict):
            delete_board(Board.objects.get(name="golf"))
        assert [board.name for board in boards.public_boards()] == list(STANDING_BOARDS)

    def test_a_board_on_the_original_list_needs_no_search(self):
        board = open_board("again", StoredList.objects.get(), Rulebook.GOLF, timezone.now())
        assert board.submissions.filter(house_slug="optimum").exists()
        assert not Job.objects.exists()


def test_an_upload_is_judged_and_ranked_on_the_board_that_it_names(ada, user):
    bare_board()
    enter(user, (1, 2))
    here, there = (upload(ada, foreign_tree(), name).json()["id"] for name in ("other", "golf"))
    judge_all()
    [entry] = ada.get("/api/v1/arena/other/leaderboard/").json()["results"]
    assert (entry["id"], entry["rank"], entry["rules"]) == (here, 1, "other")
    assert not Submission.objects.get(pk=there).is_accepted


def test_the_form_offers_every_board_and_progress_counts_its_answers(ada):
    bare_board()
    assert f"Other: guess only the {len(FOREIGN.answers)} answers" in ada.get("/arena/submit/").text
    ada.post("/arena/submit/", {"code": "def guess(): pass", "rules": "other"})
    Submission.objects.update(answers_done=len(FOREIGN.answers) // 2)
    assert Submission.objects.get(board="other").progress == 0.5


def test_its_pages_follow_its_list(ada, user):
    board, answer = bare_board(), FOREIGN.answers[7]
    first, last = (enter(user, foreign_tree(place), board=board) for place in (0, -1))
    replay = ada.get(first.get_absolute_url(), {"answer": answer.upper()}).context["replay"]
    assert replay == foreign_tree().replay(answer)
    assert "not one of the answers" in ada.get(first.get_absolute_url(), {"answer": "crane"}).text
    games = foreign_tree().games, foreign_tree(-1).games
    level = sum(len(games[0][word]) == len(games[1][word]) for word in FOREIGN.answers)
    assert ada.get("/arena/compare/", {"a": first.pk, "b": last.pk}).context["level"] == level
    across = ada.get("/arena/compare/", {"a": first.pk, "b": enter(user).pk})
    assert "cannot be compared" in across.text
    for path in ("other/", "other/frontier/", "guide/?rules=other", f"entries/{first.pk}/tree/"):
        page = ada.get(f"/arena/{path}").text
        assert str(len(FOREIGN.answers)) in page
        assert "2315" not in page
    for path in ("", "mine/"):
        assertInHTML("<h2>Other</h2>", ada.get(f"/arena/{path}").text)


def test_a_letter_with_an_awkward_capital_stays_one_letter(client, user):
    words = WordList.of(["straß"])
    board = bare_board(word_list=add_list("sharp", words))
    entry = enter(user, Tree.of([("straß",)]), board=board)
    page = client.get(f"{entry.get_absolute_url()}tree/").text
    assert f'class="word as-written">{words.capitals("straß")}<' in page


@pytest.mark.parametrize("rulebook", ["golf", "classic"])
def test_the_command_on_its_page_judges_as_the_site_does(client, tmp_path, monkeypatch, rulebook):
    board = bare_board(rulebook=rulebook)
    monkeypatch.chdir(tmp_path)
    for part, words in (("answers", FOREIGN.answers), ("guesses", board.rules.guesses)):
        file = client.get(f"/arena/other/words/{part}/")
        assert tuple(file.text.split()) == words
        assert client.get(f"/api/v1/arena/other/words/{part}/").content == file.content
        (tmp_path / file["Content-Disposition"].split('"')[1]).write_bytes(file.content)
    (tmp_path / "bot.py").write_bytes(HOUSE_PROGRAMS[0].source)
    [command] = re.findall(r"wordlesite (judge .*)</pre>", client.get("/arena/other/").text)
    call_command(*shlex.split(html.unescape(command)), "--json", stdout=(out := StringIO()))
    assert tuple(json.loads(out.getvalue())["histogram"]) == foreign_tree().histogram


def test_an_unlisted_board_and_its_entries_are_nowhere(ada, make_user):
    entry = enter(make_user("bob"), foreign_tree(), board=bare_board("secret", listed=False))
    for path in (
        *("/arena/secret/", "/arena/secret/words/answers/", "/arena/guide/?rules=secret"),
        *("/api/v1/arena/secret/frontier/", "/api/v1/arena/%00/frontier/"),
        entry.get_absolute_url(),
    ):
        assert ada.get(path).status_code == 404, path
    for path in ("/arena/", "/arena/submit/", "/arena/compare/", "/api/v1/arena/boards/"):
        assert "secret" not in ada.get(path).text, path
    assert upload(ada, foreign_tree(), "secret").status_code == 400


def test_a_count_of_ten_thousand_ranks_below_a_smaller_one():
    assert rank_key((1, 10_001, 9_999)) < rank_key((1, 10_000, 10_000))
    assert rank_key((1, 2_000)) < rank_key((1, 19_999))


@pytest.mark.slow
def test_released_submissions_move_to_their_boards_with_new_keys(transactional_db, user):
    entries = [enter(user, (1, 3)), enter(user, (1, 2, 1), rulebook="classic")]
    waiting = queued(user, kind=Kind.TREE)
    fields = [each.attname for each in Submission._meta.concrete_fields if each.name != "source"]
    stored = Submission.objects.order_by("pk").values(*fields, "source__content")
    before = list(stored.all())
    executor = MigrationExecutor(connection)
    executor.migrate([("arena", "0002_was_accepted")])
    try:
        keys = list(Submission.objects.order_by("pk").values_list("rank_key", flat=True))
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    assert keys == ["000200030001", "0003000100020001", ""]
    assert list(stored.all()) == before
    assert [fresh(each).board_id for each in (*entries, waiting)] == ["golf", "classic", "golf"]
