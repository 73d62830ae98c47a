"""What decides a contest: its scale, its ranking, its line to reach, and the coach."""

from datetime import timedelta

import pytest
from django.utils import timezone

from arena.coach.advice import refusal_to_coach
from arena.contests.closing import advance_contests
from arena.contests.pages.forms import ContestForm
from arena.contests.standings import practice_standings
from arena.contests.taking_part import join
from arena.house.entering import enter_searched_tree
from arena.models import Job, Submission
from arena.models.jobs import OPTIMUM_SEARCH
from arena.queue.jobs.asking import ask_for
from solver.exact.problems import Objective, Problem
from tests.arena.contests import factories
from tests.arena.contests.factories import pass_the_deadline, rule_on_all, send
from tests.arena.factories import Shaped, accepted, first_candidate_tree, fresh, judge_all, record
from tests.solver.test_exact import solved
from wordlists.models import ORIGINAL_KEY

pytestmark = pytest.mark.django_db

STREAKY, STEADY, LIKE_STREAKY = (1, 30, 5, 4), (1, 10, 29), (1, 29, 7, 3)


@pytest.mark.parametrize(
    ("given", "size", "seconds"),
    [
        ({"scale": "classroom"}, 1000, None),
        ({"scale": "competition"}, 4000, 60),
        ({"scale": "competition", "size": 3000, "cpu_seconds": 20}, 3000, 20),
    ],
)
def test_a_scale_fills_in_the_numbers_that_are_left_empty(given, size, seconds):
    closes = f"{timezone.now() + timedelta(2):%Y-%m-%d %H:%M}"
    fields = {"name": "A", "access": "public", "rulebook": "golf", "word_list": ORIGINAL_KEY}
    form = ContestForm(fields | {"closes_at": closes, "time_zone": "UTC"} | given)
    assert not form.errors
    draft = form.draft(timezone.now())
    assert (draft.size, draft.cpu_seconds) == (size, seconds)


@pytest.mark.parametrize(
    ("rank_by", "expected"),
    [
        ("histogram", [(1, STEADY), (1, STEADY), (3, LIKE_STREAKY)]),
        ("mean", [(1, STREAKY), (1, LIKE_STREAKY), (3, STEADY)]),
    ],
)
def test_the_ranking_also_picks_each_members_final_program(rank_by, expected, make_user):
    contest = factories.contest(rank_by=rank_by)
    for name, results in {"a": [STREAKY, STEADY], "b": [STEADY], "c": [LIKE_STREAKY]}.items():
        member = make_user(name)
        for result in results:
            record(send(member, contest), accepted(Shaped.like(result)))
    assert [(each.rank, each.histogram) for each in practice_standings(contest)] == expected


@pytest.mark.slow
@pytest.mark.parametrize("rank_by", Objective)
def test_the_line_to_reach_is_searched_once_somebody_has_joined(rank_by, user, client_of):
    contest, member = factories.contest(rank_by=rank_by.value, size=150), client_of(user)
    advance_contests(timezone.now())
    assert not Job.objects.exists()
    join(user, contest, timezone.now())
    advance_contests(timezone.now())
    judge_all()
    best = solved(Problem(contest.practice_board.words.answers, (), rank_by))
    standings = member.get(f"/api/v1/contests/{contest.pk}/standings/").json()
    assert (standings["optimum"], standings["line_to_reach"]) == ("proven", list(best.histogram))
    assert "The line to reach" in member.get(contest.get_absolute_url()).text
    assert not Submission.objects.visible_to(user).exists()


def test_a_tree_from_a_running_search_is_only_the_best_so_far(user, client_of):
    join(user, contest := factories.contest(size=5), timezone.now())
    factories.close(contest)
    board, member = contest.sealed_board, client_of(user)
    tree = first_candidate_tree(board.words.answers)
    enter_searched_tree(board, tree, timezone.now(), proven=False)
    judge_all()
    ask_for(OPTIMUM_SEARCH, board, timezone.now())
    during = member.get(contest.get_absolute_url()).text
    Job.objects.all().delete()
    after = member.get(contest.get_absolute_url()).text
    for text in ("the search is still under way", "data-unfinished"):
        assert (text in during, text in after) == (True, False)
    assert "the search did not finish" in after


def test_the_close_drops_a_search_of_the_practice_list_that_still_waits(user):
    join(user, contest := factories.contest(), timezone.now())
    advance_contests(timezone.now())
    assert Job.objects.get().board == contest.practice_board
    pass_the_deadline(contest)
    advance_contests(timezone.now())
    assert Job.objects.get().board == contest.sealed_board


@pytest.mark.parametrize("is_allowed", [False, True])
def test_an_organiser_may_allow_the_coach_on_the_practice_list(is_allowed, user, client_of):
    program = send(user, factories.contest(coach_allowed=is_allowed))
    rule_on_all()
    assert (refusal_to_coach(fresh(program)) is None) == is_allowed
    assert ("Ask the coach" in client_of(user).get(program.get_absolute_url()).text) == is_allowed
