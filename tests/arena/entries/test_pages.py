import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import strip_tags

from arena.boards.pages import front
from arena.house import HOUSE_PROGRAMS
from arena.judge import Ruling, Verdict
from arena.models import Submission
from solver.histograms import mean_guesses, rank_key
from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.arena.factories import (
    FIRST_CANDIDATE,
    enter,
    first_candidate_tree,
    fresh,
    judge_all,
    judged,
    queued,
)
from tests.stack.programs import FIRST_CANDIDATE_HISTOGRAM

pytestmark = pytest.mark.django_db

SUBMIT = "/arena/submit/"


@pytest.fixture
def optimum():
    return enter(None, optimal_tree(Rulebook.GOLF), name="The optimum", house_slug="optimum")


def words_of(response):
    assert response.status_code == 200
    return " ".join(strip_tags(response.text).split())


@pytest.mark.parametrize(
    "page", ["", "golf/", "classic/frontier/", "guide/", "optimum/", "compare/", "mine/", "submit/"]
)
def test_an_empty_arena_has_every_page(ada, page):
    assert ada.get(f"/arena/{page}").text.count("<h1") == 1


def test_what_the_front_page_says_of_its_examples_is_true(client, user):
    example = queued(user, front.EXAMPLE_PROGRAM.encode())
    judge_all()
    assert fresh(example).histogram == FIRST_CANDIDATE_HISTOGRAM
    assert rank_key(front.STEADY) < rank_key(front.STREAKY)
    page = words_of(client.get("/arena/"))
    assert f"wins {sum(FIRST_CANDIDATE_HISTOGRAM[:6]) / 2315:.0%} of its games" in page
    assert f"Streaky averages {mean_guesses(front.STREAKY):.2f}" in page
    assert f"Steady {mean_guesses(front.STEADY):.2f}" in page


def test_the_guide_gives_every_verdict_and_this_sites_limits(client, settings):
    settings.ARENA_CPU_SECONDS = 42
    page = words_of(client.get("/arena/guide/"))
    assert "42 CPU seconds" in page
    assert all(verdict in page for verdict in Verdict)


class TestUpload:
    @pytest.mark.parametrize("starter", HOUSE_PROGRAMS, ids=lambda starter: starter.slug)
    def test_a_starter_downloads_and_opens_in_the_editor(self, ada, starter):
        assert ada.get(f"/arena/starters/{starter.slug}.py").content == starter.source
        form = ada.get(SUBMIT, {"starter": starter.slug}).context["form"]
        assert form["code"].value().encode() == starter.source

    def test_a_stranger_is_sent_to_sign_in(self, client):
        assert client.get(SUBMIT).url == f"/accounts/login/?next={SUBMIT}"

    def test_the_editors_line_ends_cost_one_byte(self, ada):
        code = FIRST_CANDIDATE.decode().replace("\n", "\r\n")
        response = ada.post(SUBMIT, {"code": code, "rules": "golf"})
        submission = Submission.objects.get()
        assert response.url == submission.get_absolute_url()
        assert bytes(submission.source.content) == FIRST_CANDIDATE

    def test_a_file_takes_the_editors_place_and_lends_its_name(self, ada):
        file = SimpleUploadedFile("salet.txt", b"salet,brond,aback\n")
        ada.post(SUBMIT, {"code": "def guess(): pass", "file": file, "rules": "classic"})
        submission = Submission.objects.get()
        assert (submission.name, submission.kind) == ("salet", "tree")

    def test_nothing_to_judge_is_refused(self, ada):
        assert "Write a program" in ada.post(SUBMIT, {"code": " \r\n", "rules": "golf"}).text

    def test_a_refusal_keeps_what_was_typed(self, ada, user):
        queued(user)
        queued(user)
        response = ada.post(SUBMIT, {"code": "def guess(): an_hour_of_work", "rules": "golf"})
        assert (response.status_code, response["Retry-After"]) == (429, "10")
        assert "an_hour_of_work" in response.text
        assert "2 waiting" in response.text

    def test_an_earlier_attempt_opens_in_the_editor(self, ada, user):
        earlier = queued(user, b"def guess(): mine", name="Mine", rulebook=Rulebook.CLASSIC)
        form = ada.get(f"/arena/entries/{earlier.pk}/edit/").context["form"]
        assert form.initial == {"code": "def guess(): mine", "name": "Mine", "rules": "classic"}


class TestEntry:
    def test_it_gives_its_figures_and_its_distance_from_the_best(self, client, user, optimum):
        response = client.get(enter(user).get_absolute_url())
        page = words_of(response)
        assert "1 more game needs nine guesses than with The optimum" in page
        for figure in ("Rank 2", "Worst case 9", "4.349", "0.25", "30.0 MB", "Bytes 57"):
            assert figure in page
        assert [len(game) for game in response.context["worst_games"]] == [9, 8, 8, 8, 8, 8]

    def test_every_longest_game_is_named(self, client, optimum):
        context = client.get(optimum.get_absolute_url()).context
        assert len(context["worst_games"]) + len(context["other_worst_answers"]) == 33

    def test_any_answer_is_replayed_and_no_other_word(self, client, user):
        url = enter(user).get_absolute_url()
        replay = client.get(url, {"answer": " Crane "}).context["replay"]
        assert replay == first_candidate_tree().replay("crane")
        assert "not one of the answers" in client.get(url, {"answer": "salet"}).text

    def test_a_failure_says_exactly_what_went_wrong(self, ada, user):
        crashed = judged(user, Ruling(Verdict.CRASHED, "line 2: KeyError", notes=("A note.",)))
        page = words_of(ada.get(crashed.get_absolute_url()))
        assert "Crashed line 2: KeyError" in page
        assert "A note." in page

    @pytest.mark.parametrize(
        ("actions", "published", "withdrawn"),
        [
            (["publish", "withdraw"], True, True),
            (["publish", "withdraw", "unpublish", "restore"], False, False),
        ],
    )
    def test_its_author_publishes_and_withdraws_it(self, ada, user, actions, published, withdrawn):
        entry = enter(user)
        for action in actions:
            ada.post(f"/arena/entries/{entry.pk}/change/", {"action": action})
        assert (fresh(entry).published, fresh(entry).withdrawn) == (published, withdrawn)


def test_a_board_shows_the_optimum_as_the_line_to_reach(client, user, optimum):
    enter(user, optimal_tree(Rulebook.GOLF), name="Matched")
    page = words_of(client.get("/arena/golf/"))
    assert "The line to reach (1,60,1082,1139,33)" in page
    assert "Matched by ada optimal" in page


def test_a_comparison_names_the_deciding_entry_and_accounts_for_every_word(client, user, optimum):
    query = {"a": enter(user).pk, "b": optimum.pk, "answer": "aback"}
    response = client.get("/arena/compare/", query)
    sentence = "The optimum has the better histogram: 1 fewer game needs nine guesses."
    assert sentence in words_of(response)
    ours, theirs = response.context["sides"]
    assert "aback" in [word.answer for word in ours["won"]]
    assert len(ours["replay"]) == 1 < len(theirs["replay"])
    assert len(theirs["won"]) > len(ours["won"])


def test_an_author_sees_what_each_new_best_gained(ada, user):
    for histogram in [(1, 5, 9), (1, 4, 10), (1, 8, 6)]:
        enter(user, histogram)
    judged(user, Ruling(Verdict.CRASHED, "Oops."))
    response = ada.get("/arena/mine/")
    assert words_of(response).count("New best") == 1
    assert "New best: 3 fewer games need three guesses" in words_of(response)
    assert len(response.context["careers"][0]["chart"].steps) == 2


@pytest.mark.parametrize(
    "path",
    [
        "chess/",
        "starters/nothing.py",
        f"entries/{10**30}/",
        "entries/{pk}/tree/?after=GGGGG",
        "entries/{pk}/tree/?after=%00",
        "compare/?a=x&b={pk}",
        f"compare/?a={10**30}",
    ],
)
def test_nonsense_is_not_found(client, user, path):
    assert client.get("/arena/" + path.format(pk=enter(user).pk)).status_code == 404
