"""Threads on real connections. tests/faults/ repeats these over HTTP, across processes."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from games.daily.line import Line, fresh_line
from games.daily.puzzles import current_puzzle
from games.leagues import membership
from games.models import Game, League, Puzzle
from games.players.moderation import set_games_excluded
from sitekit.refusals import Refusal
from tests.games.factories import MISSES, finish, make_puzzle, new_visitor, play
from wordlesite.accounts import tokens

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_the_first_visitors_of_a_day_all_get_the_same_word():
    drawn = at_once([lambda: current_puzzle(timezone.now()).answer] * 8)
    assert set(drawn) == {Puzzle.objects.get().answer}


@pytest.mark.parametrize("signed_in", [False, True])
def test_of_racing_first_guesses_one_is_stored_and_the_rest_are_told(user, signed_in):
    puzzle, visitor = make_puzzle(), new_visitor(user if signed_in else None)
    results = at_once([lambda word=word: play(puzzle, [word], visitor) for word in MISSES])
    (accepted,) = (result for result in results if isinstance(result, Game))
    assert Game.objects.get().words == accepted.words


def test_a_finish_sent_many_times_is_counted_once():
    puzzle, visitor = make_puzzle(), new_visitor()
    games = at_once([lambda: finish(puzzle, 2, visitor)] * 8)
    assert {game.score for game in games} == {2}
    assert fresh_line(puzzle) == Line(1, 2)


def test_a_recount_amid_finishes_misses_none_and_doubles_none():
    puzzle = make_puzzle()
    excluded = Game.objects.filter(pk=finish(puzzle, 7).pk)
    at_once([lambda: finish(puzzle, 1)] * 12 + [lambda: set_games_excluded(excluded, True)] * 4)
    assert fresh_line(puzzle) == Line(12, 1)


def test_racing_requests_cannot_pass_the_caps(user, make_user, monkeypatch):
    monkeypatch.setattr(membership, "MAX_OWNED_LEAGUES", 1)
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    at_once([lambda: membership.create_league(user, "Office")] * 6)
    friends = [make_user(f"friend{number}") for number in range(6)]
    at_once([lambda who=who: membership.join_league(League.objects.get(), who) for who in friends])
    at_once([lambda: tokens.create_token(user, "laptop")] * 6)
    assert (League.objects.get().memberships.count(), user.api_tokens.count()) == (2, 1)


def test_members_who_leave_together_leave_the_league_to_one_who_stays(make_user):
    *leaving, staying = (make_user(f"member{number}") for number in range(6))
    league = membership.create_league(leaving[0], "Office")
    for member in (*leaving, staying):
        membership.join_league(league, member)
    at_once([lambda who=who: membership.leave_league(League.objects.get(), who) for who in leaving])
    assert League.objects.get().owner == staying
