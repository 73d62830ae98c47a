"""The roll-up against its definition: the plain aggregate of the games."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import astuple
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.daily import days
from games.daily.play import play_guess
from games.daily.puzzles import number_on
from games.figures.rollup import roll_up, sums_over, totals_over, upkeep
from games.figures.rollup.measures import MEASURES
from games.figures.rollup.queries import SummedDays
from games.figures.totals import totals_of
from games.leaderboard import Period, Sort, leaderboard
from games.leagues.membership import create_league, join_league
from games.models import Game, Player, RolledUpTotals, RollUp, Tally
from games.players.adoption import adopt_games
from games.players.moderation import delete_games, set_games_excluded, set_players_excluded
from sitekit.refusals import Refusal
from tests.games.factories import MISSES, finish, make_puzzles, new_visitor, noon_of, play

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def close_to(sums):
    return {key: pytest.approx(list(figures), abs=1e-9) for key, figures in sums.items()}


def as_lists(totals):
    return {player: list(astuple(each)) for player, each in totals.items()}


def all_time(user, now):
    totals = leaderboard(Period.ALL, Sort.AVERAGE, now).standing_of(user.pk).totals
    return totals.games, totals.points


def trusted_through(last_closed):
    return SummedDays.trusted(RollUp.objects.first(), last_closed).through


class World:
    """A site to which anything may happen next."""

    def __init__(self, chance):
        self.chance, self.puzzles, self.today = chance, make_puzzles(60), 1
        self.users = [User.objects.create(username=f"player{number}") for number in range(4)]
        self.browsers = [new_visitor() for _ in range(2)]
        self.league = create_league(self.users[0], "Office")
        join_league(self.league, self.users[1])
        self.hour = 12

    @property
    def now(self):
        return days.start_of(self.puzzles[self.today - 1].date) + timedelta(hours=self.hour)

    def play(self):
        for visitor in self.chance.sample([*map(new_visitor, self.users), *self.browsers], 3):
            number = max(self.today - self.chance.choice([0, 0, 0, 0, 1, 3]), 1)
            game = visitor.games().filter(puzzle=number).first()
            words = self.chance.sample(MISSES, self.chance.choice([0, 1, 1, 2, 6]))
            words += ["rebus"] * (self.chance.random() < 0.7)
            with suppress(Refusal):
                for turn, word in enumerate(words, start=len(game.words) + 1 if game else 1):
                    play_guess(visitor, number, word, turn, self.now)

    def turn_the_day(self):
        self.today = min(self.today + self.chance.choice([1, 1, 2, 6]), len(self.puzzles))
        self.hour = self.chance.choice([0.5, 1.1, 12]) if self.today < len(self.puzzles) else 12

    def tick(self):
        roll_up(self.now)

    def tick_under_a_wrong_clock(self):
        roll_up(self.now + timedelta(self.chance.choice([-3, 1, 2, 400])))

    def sign_in(self):
        ranked_day = self.chance.choice([None, days.today(self.now)])
        adopt_games(
            self.chance.choice(self.users), self.chance.choice(self.browsers).key, ranked_day
        )

    def exclude_a_player(self):
        visitor = self.chance.choice([*map(new_visitor, self.users), *self.browsers])
        set_players_excluded(visitor.players(), self.chance.random() < 0.4)

    def exclude_games(self):
        set_games_excluded(self._some_games(), self.chance.random() < 0.6)

    def delete_games(self):
        delete_games(self._some_games())

    def deactivate(self):
        user = self.chance.choice(self.users)
        User.objects.filter(pk=user.pk).update(is_active=self.chance.random() < 0.6)

    def _some_games(self):
        keys = list(Game.objects.order_by("pk").values_list("pk", flat=True))
        return Game.objects.filter(pk__in=self.chance.sample(keys, min(2, len(keys))))

    def check(self):
        last_closed = number_on(days.last_closed(self.now), self.puzzles[0])
        start = self.chance.choice([1, self.chance.randint(1, self.today)])
        run = range(
            start, self.chance.choice([self.today, self.chance.randint(start, self.today)]) + 1
        )
        games = Game.objects.filter(puzzle__in=run)
        for measure in MEASURES:
            assert sums_over(measure, run, last_closed) == close_to(measure.of(games, last_closed))

        period = self.chance.choice(list(Period))
        length = {"today": 1, "week": 7, "month": 30, "all": self.today}[period]
        league = self.chance.choice([None, self.league])
        games = Game.objects.filter(puzzle__gt=self.today - length, player__excluded=False)
        games = games.filter(
            player__user__is_active=True, player__user__in=self.users[: league and 2]
        )
        board = leaderboard(period, Sort.FIELD, self.now, league)
        player_of = dict(Player.objects.values_list("user", "pk"))
        shown = {player_of[row.user_id]: row.totals for row in board.ranked + board.unranked}
        assert as_lists(shown) == close_to(as_lists(totals_of(games, last_closed)))

        tallied = Counter()
        for tally in Tally.objects.all():
            tallied.update({(tally.pk, score): n for score, n in enumerate(tally.counts, 1) if n})
        assert tallied == Counter(Game.objects.counted().values_list("puzzle", "score"))
        return trusted_through(last_closed) > 0


@pytest.mark.parametrize("seed", range(3))
def test_every_sum_equals_its_definition_whatever_happens(seed):
    world = World(random.Random(seed))
    changes = [world.sign_in, world.exclude_a_player, world.exclude_games, world.delete_games]
    others = [world.deactivate, world.tick_under_a_wrong_clock, world.tick, world.tick]
    from_the_roll_up = 0
    for _ in range(25):
        world.turn_the_day()
        world.play()
        for event in world.chance.sample([*changes, *others, world.play], 4):
            event()
        from_the_roll_up += world.check()
    assert from_the_roll_up > 5


@pytest.mark.parametrize("scheduler_comes_back", [False, True])
@pytest.mark.parametrize("finished", [False, True])
def test_games_after_a_tick_under_a_wrong_clock_still_count(user, scheduler_comes_back, finished):
    puzzles, visitor = make_puzzles(8), new_visitor(user)
    finish(puzzles[0], 3, visitor)
    roll_up(noon_of(puzzles[5]))
    if scheduler_comes_back:
        roll_up(noon_of(puzzles[1]))
        assert RolledUpTotals.objects.get().through == 1
    play(puzzles[1], ["rebus" if finished else "arise"], visitor)
    assert all_time(user, noon_of(puzzles[1])) == ((2, 4) if finished else (1, 3))
    # By now the true clock has passed the wrong one.
    later, expected = noon_of(puzzles[7]), (2, 4 if finished else 10)
    assert all_time(user, later) == expected
    roll_up(later)
    assert (all_time(user, later), trusted_through(7)) == (expected, 7)


@pytest.mark.parametrize("change", ["delete", "restore"])
def test_an_admins_change_does_not_hide_what_a_wrong_clock_left_out(user, change):
    puzzles, visitor = make_puzzles(5), new_visitor(user)
    finish(puzzles[0], 3, visitor)
    play(puzzles[1], ["arise"], visitor)
    set_players_excluded(visitor.players(), change == "restore")
    roll_up(noon_of(puzzles[4]))
    play(puzzles[1], ["rebus"], visitor, first_turn=2)
    if change == "delete":
        play(puzzles[2], ["arise"], visitor)
        delete_games(Game.objects.filter(puzzle=3))
    else:
        set_players_excluded(visitor.players(), False)
    assert all_time(user, noon_of(puzzles[4])) == (2, 5)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
def test_activating_another_zone_changes_no_day_and_keeps_the_roll_up(user, zone):
    puzzles, visitor = make_puzzles(4), new_visitor(user)
    finish(puzzles[0], 3, visitor)
    # Begun as their day began or ended, and finished in the archive.
    for puzzle, hour in (puzzles[1], 0), (puzzles[2], 23):
        game = finish(puzzle, 3, visitor)
        begun = days.start_of(puzzle.date) + timedelta(hours=hour)
        Game.objects.filter(pk=game.pk).update(archive=True, started_at=begun)
    moments = [days.start_of(puzzles[3].date) + timedelta(hours=hour) for hour in (2, 23)]

    def seen():
        roll_up(moments[0])
        return (
            [(days.today(now), days.next_turn(now), days.last_closed(now)) for now in moments],
            [all_time(user, now) for now in moments],
            sorted(Game.objects.left_unfinished().values_list("puzzle", flat=True)),
            RollUp.objects.get().version,
            trusted_through(3),
        )

    with timezone.override(zone):
        summed_elsewhere = seen()
    assert seen() == summed_elsewhere
    with timezone.override(zone):
        assert seen() == summed_elsewhere
    *_, unfinished, _, through = summed_elsewhere
    assert (unfinished, through) == ([2, 3], 3)


def test_a_day_that_a_new_time_zone_opens_again_is_summed_again(user, settings):
    puzzles, visitor = make_puzzles(3), new_visitor(user)
    settings.TIME_ZONE = "Pacific/Kiritimati"
    finish(puzzles[0], 3, visitor)
    play(puzzles[1], ["arise"], visitor)
    now = days.start_of(puzzles[2].date) + timedelta(hours=2)
    roll_up(now)
    assert all_time(user, now) == (2, 10)
    settings.TIME_ZONE = "America/Los_Angeles"
    assert all_time(user, now) == (1, 3)
    play(puzzles[1], ["rebus"], visitor, now, first_turn=2)
    assert all_time(user, now) == all_time(user, now + timedelta(1)) == (2, 5)


@pytest.mark.parametrize("through", [2, 900])
def test_sums_that_the_release_stored_are_not_believed_and_are_replaced(user, through):
    puzzles, visitor = make_puzzles(4), new_visitor(user)
    for puzzle in puzzles:
        game = finish(puzzle, 3, visitor)
    figures = {"games": 1, "points": 3, "compared": 0, "margin": 0}
    RolledUpTotals.objects.create(player=game.player, through=through, **figures)
    assert all_time(user, noon_of(puzzles[-1])) == (4, 12)
    roll_up(noon_of(puzzles[-1]))
    assert list(RolledUpTotals.objects.values_list("through", "games")) == [(3, 3)]


@pytest.fixture
def summed_site(user, make_user):
    """Ada scores 3 and Bo 5 on each of five days, of which four are summed."""
    puzzles, visitors = make_puzzles(5), [new_visitor(user), new_visitor(make_user("bo"))]
    for puzzle in puzzles:
        for visitor, score in zip(visitors, (3, 5), strict=True):
            finish(puzzle, score, visitor)
    roll_up(noon_of(puzzles[-1]))
    return puzzles


def test_summed_days_are_not_read_again_until_the_sums_are_deleted(user, summed_site):
    Game.objects.filter(puzzle=1).update(ranked=False)
    assert all_time(user, noon_of(summed_site[-1])) == (5, 15)
    RolledUpTotals.objects.all().delete()
    assert all_time(user, noon_of(summed_site[-1])) == (4, 12)


@pytest.mark.parametrize("counted", [False, True])
def test_a_sign_in_leaves_the_sums_of_others_alone(user, summed_site, counted):
    browser, bos = new_visitor(), RolledUpTotals.objects.filter(player__user__username="bo")
    finish(summed_site[1], 2, browser, noon_of(summed_site[1 if counted else -1]))
    roll_up(noon_of(summed_site[-1]))
    before = bos.values().get()
    adopt_games(user, browser.key)
    assert (bos.values().get(), trusted_through(4)) == (before, 4)
    assert totals_over(range(1, 6), 4)[before["player_id"]].margin == pytest.approx(10)


def test_a_change_made_while_days_are_being_summed_is_not_lost(user, summed_site, monkeypatch):
    def exclude_first(*arguments):
        monkeypatch.undo()
        set_games_excluded(Game.objects.filter(puzzle=5), True)
        return upkeep._rows_of(*arguments)

    monkeypatch.setattr(upkeep, "_rows_of", exclude_first)
    tomorrow = noon_of(summed_site[-1]) + timedelta(1)
    roll_up(tomorrow)
    assert (all_time(user, tomorrow), trusted_through(5)) == ((4, 12), 4)


def test_a_change_in_bulk_recounts_its_days(user, summed_site, monkeypatch):
    monkeypatch.setattr("games.figures.changes.MAX_GAMES_MOVED", 1)
    set_games_excluded(Game.objects.filter(puzzle=2), True)
    assert (all_time(user, noon_of(summed_site[-1])), Tally.objects.get(pk=2).played) == (
        (4, 12),
        0,
    )


def test_a_tick_with_nothing_new_writes_nothing(summed_site):
    with CaptureQueriesContext(connection) as queries:
        roll_up(noon_of(summed_site[-1]))
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
