import random

import pytest
from django.core.cache import cache
from django.db import connection
from django.db.models import Avg, Count

from games.daily.line import Line, cached_line, fresh_line
from games.models import Game, Player
from games.players.moderation import delete_games, set_games_excluded, set_players_excluded
from tests.games.factories import MISSES, finish, make_puzzles, new_visitor, play


def only(row):
    return type(row).objects.filter(pk=row.pk)


def test_nobody_finished_gives_no_average(puzzle):
    assert cached_line(puzzle) == Line(0, None)


def test_four_wins_in_four_and_a_loss_read_four_point_six(puzzle):
    for score in (4, 4, 4, 4, 7):
        finish(puzzle, score)
    assert cached_line(puzzle) == Line(5, 4.6)


@pytest.mark.parametrize("misses", [3, 5])
def test_a_game_in_progress_changes_neither_figure(puzzle, misses):
    finish(puzzle, 4)
    play(puzzle, MISSES[:misses])
    assert cached_line(puzzle) == Line(1, 4)


def test_a_second_reader_is_served_from_the_cache(puzzle, django_assert_num_queries):
    finish(puzzle, 4)
    cached_line(puzzle)
    with django_assert_num_queries(0):
        assert cached_line(puzzle) == Line(1, 4)


def test_each_date_has_its_own_cached_line(db):
    yesterday, today = make_puzzles(2)
    finish(yesterday, 3)
    assert [cached_line(yesterday), cached_line(today)] == [Line(1, 3), Line(0, None)]


@pytest.mark.parametrize("score", [2, 7])
def test_a_win_or_a_loss_drops_the_cache_once_it_commits(puzzle, committed, score):
    cached_line(puzzle)
    with committed():
        finish(puzzle, score)
        assert cached_line(puzzle) == Line(0, None)
    assert cached_line(puzzle) == Line(1, score)


def test_excluding_restoring_and_deleting_show_at_once(puzzle, committed):
    finish(puzzle, 3)
    loss = only(finish(puzzle, 7))
    for change, expected in [
        (lambda: set_games_excluded(loss, True), Line(1, 3)),
        (lambda: set_games_excluded(loss, False), Line(2, 5)),
        (lambda: delete_games(loss), Line(1, 3)),
    ]:
        cached_line(puzzle)
        with committed():
            change()
        assert cached_line(puzzle) == expected


def test_a_game_excluded_while_in_progress_stays_out_when_it_ends(puzzle):
    visitor = new_visitor()
    set_games_excluded(only(play(puzzle, ["arise"], visitor)), True)
    play(puzzle, ["rebus"], visitor, first_turn=2)
    assert fresh_line(puzzle).played == 0


def test_excluding_a_player_covers_later_games_and_restoring_keeps_single_exclusions(db):
    puzzles, visitor = make_puzzles(3), new_visitor()
    set_games_excluded(only(finish(puzzles[0], 3, visitor)), True)
    finish(puzzles[1], 3, visitor)
    set_players_excluded(visitor.players(), True)
    finish(puzzles[2], 3, visitor)
    assert [fresh_line(each).played for each in puzzles] == [0, 0, 0]
    set_players_excluded(visitor.players(), False)
    assert [fresh_line(each).played for each in puzzles] == [0, 1, 1]


def test_a_slow_reader_cannot_put_an_older_figure_back(puzzle, committed):
    def stall_after_reading(execute, *query):
        # The reader's result is settled; a finish and a faster reader now overtake it.
        result = execute(*query)
        connection.execute_wrappers.remove(stall_after_reading)
        with committed():
            finish(puzzle, 7)
        assert cached_line(puzzle) == Line(1, 7)
        return result

    connection.execute_wrappers.append(stall_after_reading)
    assert cached_line(puzzle) == Line(0, None)
    assert cached_line(puzzle) == Line(1, 7)


def test_losing_the_cache_loses_nothing(puzzle):
    cached_line(puzzle)
    finish(puzzle, 5)
    cache.clear()
    assert cached_line(puzzle) == Line(1, 5)


def test_the_tally_equals_the_aggregate_after_any_run_of_changes(puzzle):
    chance = random.Random(1)
    finish(puzzle, 4)
    for _ in range(80):
        finish(puzzle, chance.randint(1, 7))
        game = only(chance.choice(Game.objects.order_by("pk")))
        match chance.randrange(6):
            case 0:
                set_games_excluded(game, chance.random() < 0.7)
            case 1:
                set_players_excluded(Player.objects.filter(games__in=game), chance.random() < 0.7)
            case 2:
                delete_games(game)
        plain = Game.objects.filter(excluded=False, player__excluded=False)
        expected = plain.aggregate(played=Count("score"), average=Avg("score"))
        assert vars(fresh_line(puzzle)) == pytest.approx(expected)
