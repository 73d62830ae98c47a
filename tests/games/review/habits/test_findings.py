from random import Random

import pytest

from games.review.habits.evidence import Estimate, verdict_on
from solver.habits import HabitJudge
from solver.review import review_game
from solver.wordlist import ORIGINAL
from tests.games.factories import new_visitor
from tests.games.review.conftest import LOST_GAME, MODEL_GAME
from tests.games.review.habits import players
from tests.games.review.habits.players import games_of, store, whole_report

pytestmark = pytest.mark.django_db


def report_on(games, **options):
    store(visitor := new_visitor(), games, **options)
    return whole_report(visitor)


@pytest.mark.parametrize(
    ("player", "habit", "games"),
    [
        (players.reuses_grey, "grey_letter", 40),
        (players.drops_found, "dropped_letter", 40),
        (players.guesses_twins, "near_twins", 400),
        (players.will_not_commit, "cannot_win", 40),
        (players.tries_to_win_early, "few_new_letters", 40),
        (players.opens_badly, "opener", 10),
    ],
)
def test_a_player_with_one_habit_is_told_of_it_and_of_no_other(player, habit, games):
    report = report_on(games_of(player, games))
    assert [finding.name for finding in report.found] == [habit]
    assert report.lead.cost.mean == pytest.approx(report.choice, rel=0.35)


@pytest.mark.parametrize("hard_mode", [False, True])
def test_the_bot_has_no_habit(hard_mode):
    report = report_on(games_of(players.bot, 120, hard_mode=hard_mode), hard_mode=hard_mode)
    assert {finding.verdict for finding in report.findings} == {"not_seen"}
    assert (report.choice, report.costliest, report.trend) == (0, [], None)


def test_a_player_whose_words_all_fit_wastes_no_letter_though_their_choices_cost():
    report = report_on(games_of(players.fits_the_clues, 60))
    assert report.choice > 0.05
    unseen = {finding.name for finding in report.findings if finding.verdict == "not_seen"}
    assert unseen >= {"grey_letter", "dropped_letter", "cannot_win"}


def test_a_plain_habit_is_no_finding_before_the_tenth_game():
    games = games_of(players.opens_badly, 10)
    assert report_on(games[:9]).lead is None
    assert report_on(games).lead.name == "opener"


def test_one_dreadful_game_is_no_finding():
    dreadful = (["raise", *["fuzzy"] * 5], "rebus")
    report = report_on([*games_of(players.bot, 19), dreadful])
    assert report.findings[0].cost.mean > 0.1
    assert (report.findings[0].verdict, report.lead) == ("too_few_games", None)


def test_enough_games_settle_any_cost():
    for cost in (0.005, 0.01, 0.02, 0.03, 0.05):
        assert verdict_on(Estimate.of([10 * cost, *[0] * 9] * 100), 100) != "too_few_games"


@pytest.mark.parametrize("games", [10, 30, 100, 1000])
def test_a_cost_at_the_threshold_is_seldom_called_a_finding(games):
    random, found = Random(games), 0
    for _ in range(400):
        costs = [random.expovariate(10) * (random.random() < 0.1) for _ in range(games)]
        found += verdict_on(Estimate.of(costs), sum(map(bool, costs))) == "found"
    assert found / 400 < 0.025


@pytest.mark.parametrize(
    ("first", "then", "trend"),
    [(players.opens_badly, players.bot, "better"), (players.bot, players.opens_badly, "worse")],
)
def test_a_change_over_time_shows_with_luck_taken_out(first, then, trend):
    report = report_on(games_of(first, 10) + games_of(then, 10))
    assert report.trend == trend
    assert [period["games"] for period in report.periods] == [5] * 4
    for period in report.periods:
        assert period["score_without_luck"] - period["choice"] == pytest.approx(3.50, abs=0.005)


@pytest.mark.parametrize(
    ("guesses", "answer", "hard_mode"),
    [
        (MODEL_GAME, "stare", False),
        (LOST_GAME, "tight", False),
        (LOST_GAME, "tight", True),
        (["crane", "salty", "balsa"], "balsa", False),
    ],
)
def test_the_figures_are_the_reviews(guesses, answer, hard_mode):
    review = review_game(guesses, answer, hard_mode=hard_mode, any_answer=True)
    judged = HabitJudge(ORIGINAL).judge(guesses, answer, hard_mode=hard_mode)
    assert [move.choice for move in judged.moves] == [float(move.choice) for move in review.moves]
    assert judged.luck == pytest.approx(float(review.luck))


def test_a_move_is_judged_alike_whether_or_not_it_happens_to_win():
    judge = HabitJudge(ORIGINAL).judge
    lucky = judge(["flier", "share", "scare"], "scare", hard_mode=False)
    unlucky = judge(MODEL_GAME, "stare", hard_mode=False)
    assert lucky.moves[2] == unlucky.moves[2]
    assert (lucky.moves[2].habit, lucky.moves[2].choice) == ("near_twins", 0.5)


def test_a_twin_is_no_fault_where_hard_mode_allows_nothing_better():
    judged = HabitJudge(ORIGINAL).judge(
        ["flier", "share", "scare", "stare"], "stare", hard_mode=True
    )
    assert (judged.moves[2].habit, judged.moves[2].choice) == (None, 0)


def test_a_move_with_several_faults_is_counted_once():
    # FIZZY reuses grey letters, drops found ones, and cannot win.
    report = report_on([(["raise", "mummy", "fizzy", "rebus"], "rebus")])
    moves = report.costliest
    assert len(moves) == 2
    habits = sum(finding.cost.total for finding in report.findings)
    assert habits == pytest.approx(sum(costly.move.choice for costly in moves))
    assert report.other_choice == pytest.approx(0)


@pytest.mark.parametrize(("guess", "habit"), [("rinse", "grey_letter"), ("flown", "cannot_win")])
def test_a_try_at_winning_that_forgets_a_grey_letter_counts_as_that(guess, habit):
    judged = HabitJudge(ORIGINAL).judge(["raise", guess, "rebus"], "rebus", hard_mode=False)
    assert judged.moves[1].habit == habit
