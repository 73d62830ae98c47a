import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.models import Game, HabitStudy, Player, PracticeGame, Puzzle, StudiedGame
from games.players.adoption import adopt_games
from games.players.moderation import delete_games, set_games_excluded, set_players_excluded
from games.practice.retention import ANONYMOUS_LIFETIME
from games.review.habits import upkeep
from games.review.habits.upkeep import advance_study, catch_up_studies, clear_old_studies
from solver.review import review_game
from tests.games.factories import make_puzzle, make_puzzles, new_visitor, play
from tests.games.lists import SPANISH
from tests.games.practice.factories import practise
from tests.games.review.conftest import LOST_GAME, MODEL_GAME
from tests.games.review.habits import players
from tests.games.review.habits.players import games_of, store, whole_report
from tests.other_lengths import hebrew_list, latin_list
from tests.pages import on_one_line
from wordlists.models import BlockedWord
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db
API = "/api/v1/me/habits/"


def test_a_newcomer_gets_empty_figures_and_nothing_is_stored(client):
    habits = client.get(API).json()
    assert (habits["games"], habits["lead"], habits["average"]) == (0, None, None)
    assert habits["openers"] == habits["choice_by_turn"] == []
    assert "Finish some games" in client.get(reverse("habits")).text
    assert not HabitStudy.objects.exists()


def test_the_api_covers_daily_archive_and_practice_games_once_finished(user, client_of):
    me, (old, unfinished, today) = new_visitor(user), make_puzzles(3, "stare")
    play(today, MODEL_GAME, me)
    assert play(old, ["flier", "stare"], me, now=timezone.now()).archive
    play(unfinished, ["crane"], me)
    practise(me, LOST_GAME, answer="tight")
    practise(me, ["audio"])
    PracticeGame.objects.filter(pk=practise(me, ["rebus"]).pk).update(counts=False)
    practise(new_visitor(), ["rebus"])
    habits = client_of(user).get(API).json()
    openers = [(each["word"], each["games"], each["average"]) for each in habits["openers"]]
    assert openers == [("flier", 2, 3.5), ("fight", 1, 7)]
    assert [turn["games"] for turn in habits["choice_by_turn"]] == [3, 3, 2, 2, 2, 1]
    reviews = [review_game(MODEL_GAME, "stare"), review_game(LOST_GAME, "tight")]
    third = sum(review.moves[2].choice for review in reviews) / 2
    assert habits["choice_by_turn"][2]["choice"] == pytest.approx(float(third))
    costs = [position["choice"] for position in habits["costliest_positions"]]
    assert (len(costs), costs) == (5, sorted(costs, reverse=True))


def test_an_openers_cost_is_beside_the_best_of_its_mode_which_is_never_a_blocked_word():
    me = new_visitor()
    store(me, [(["raise", "rebus"], "rebus")])
    [opener] = whole_report(me).openers
    saved = -review_game([opener.best, "rebus"], "rebus").moves[0].choice
    assert (opener.choice, opener.cost) == (0, pytest.approx(float(saved)))
    assert saved > 0
    BlockedWord.objects.create(word=opener.best)
    assert whole_report(me).openers[0].best not in {opener.best, None}
    store(hard := new_visitor(), [(["raise", "rebus"], "rebus")], hard_mode=True)
    [opener] = whole_report(hard).openers
    saved = -review_game([opener.best, "rebus"], "rebus", hard_mode=True).moves[0].choice
    assert opener.cost == pytest.approx(float(saved))


def test_a_pick_that_is_blocked_later_gives_way_to_the_next():
    store(me := new_visitor(), [(MODEL_GAME, "stare")])
    before = next(each for each in whole_report(me).costliest if each.turn == 3)
    BlockedWord.objects.create(word=before.pick)
    after = next(each for each in whole_report(me).costliest if each.turn == 3)
    assert after.pick not in {before.pick, None}
    assert after.move.choice == before.move.choice


def test_exclusions_and_deletions_show_at_the_next_visit(user):
    me = new_visitor(user)
    first, second = (play(puzzle, MODEL_GAME, me) for puzzle in make_puzzles(2, "stare"))
    assert whole_report(me).games == 2
    set_games_excluded(Game.objects.filter(pk=first.pk), True)
    assert {each.game.game_id for each in whole_report(me).costliest} == {second.pk}
    set_games_excluded(Game.objects.filter(pk=first.pk), False)
    set_games_excluded(Game.objects.filter(pk=second.pk), True)
    assert {each.game.game_id for each in whole_report(me).costliest} == {first.pk}
    set_players_excluded(Player.objects.all(), True)
    assert whole_report(me).games == 0
    set_players_excluded(Player.objects.all(), False)
    assert whole_report(me).games == 1
    delete_games(Game.objects.all())
    assert whole_report(me).games == StudiedGame.objects.count() == 0


def test_sums_kept_game_by_game_equal_those_made_at_once():
    games, gradual, sudden = games_of(players.reuses_grey, 12), new_visitor(), new_visitor()
    for game in games:
        store(gradual, [game])
        whole_report(gradual)
    for removed in PracticeGame.objects.order_by("pk")[:6]:
        removed.delete()
        whole_report(gradual)
    store(sudden, games[6:])

    def figures(report):
        costs = [finding.cost.squares for finding in report.findings]
        turns = [turn.games for turn in report.turns]
        return [report.luck, *costs, *turns, *(each.move.choice for each in report.costliest)]

    assert figures(whole_report(gradual)) == pytest.approx(figures(whole_report(sudden)))


@pytest.mark.parametrize(("chosen", "covered"), [(True, 1), (False, 0)])
def test_a_word_off_the_list_is_covered_only_if_it_was_chosen(user, client_of, chosen, covered):
    puzzle = make_puzzle("balsa")
    Puzzle.objects.update(chosen=chosen)
    play(puzzle, ["crane", "salty", "balsa"], new_visitor(user))
    habits = client_of(user).get(API).json()
    counts = [habits[key] for key in ("games", "games_without_review", "games_waiting")]
    assert counts == [covered, 1 - covered, 0]
    assert ("left the list" in client_of(user).get(reverse("habits")).text) != chosen


def test_each_game_is_measured_and_shown_on_its_own_list(user, client_of):
    me, lists = new_visitor(user), {"long": latin_list(8), "hebrew": hebrew_list(4)}
    for name, words in lists.items():
        first, answer = words.answers[:2]
        store(me, [([first, first, answer], answer)], list_key=add_list(name, words).key)
    habits = client_of(user).get(API).json()
    assert {each["word_list"]: len(each["best"]) for each in habits["openers"]} == {
        "long": 8,
        "hebrew": 4,
    }
    hebrew = lists["hebrew"]
    shown = f'<bdi dir="rtl" class="word as-written">{hebrew.capitals(hebrew.answers[0])}</bdi>'
    assert f"You played {shown}" in on_one_line(client_of(user).get(reverse("habits")))


def test_a_list_may_be_deleted_once_its_games_are_gone():
    stored = add_list("small", SPANISH)
    store(me := new_visitor(), [(["señor", "arbol"], "arbol")], list_key=stored.key)
    practise(me, ["rebus"])
    assert whole_report(me).games == 2
    stored.practice_games.all().delete()
    stored.delete()
    assert [opener.word for opener in whole_report(me).openers] == ["rebus"]


def test_a_position_that_comes_up_again_is_listed_once():
    store(me := new_visitor(), [(["flier", "share", "scare"], "scare")] * 3)
    assert [costly.turn for costly in whole_report(me).costliest] == [3, 2]


def test_a_backlog_is_owned_up_to_and_the_scheduler_clears_it(user, client_of):
    store(new_visitor(user), [(["raise", "rebus"], "rebus")] * 130)
    habits = client_of(user).get(API).json()
    assert (habits["games"], habits["games_waiting"]) == (60, 70)
    page = client_of(user).get(reverse("habits"))
    report = page.context["report"]
    assert report.games + report.games_waiting == 130
    assert f"cover only {report.games} of your games" in on_one_line(page)
    for _ in range(2):
        catch_up_studies(timezone.now(), seconds=60)
    assert (HabitStudy.objects.get().games_waiting, StudiedGame.objects.count()) == (0, 130)


def test_two_visits_at_once_count_a_game_once(monkeypatch):
    store(me := new_visitor(), [(MODEL_GAME, "stare")])
    judge = upkeep._judge

    def overtaken(*arguments):
        monkeypatch.setattr(upkeep, "_judge", judge)
        advance_study(me, timezone.now(), 60)
        return judge(*arguments)

    monkeypatch.setattr(upkeep, "_judge", overtaken)
    assert whole_report(me).games == 1


def test_a_visit_with_nothing_new_writes_nothing(user, client_of):
    store(new_visitor(user), [(MODEL_GAME, "stare")])
    (client := client_of(user)).get(API)
    with CaptureQueriesContext(connection) as queries:
        client.get(API)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_signing_in_joins_the_browsers_games_to_the_accounts(user):
    browser, account = new_visitor(), new_visitor(user)
    play(make_puzzle(), ["crane", "rebus"], browser)
    practise(browser, ["rebus"])
    practise(account, ["rebus"])
    assert (whole_report(browser).games, whole_report(account).games) == (2, 1)
    adopt_games(user, browser.key)
    assert HabitStudy.objects.get().user == user
    assert (whole_report(browser).games, whole_report(account).games) == (0, 3)


def test_only_a_browsers_old_study_is_cleared(user):
    for visitor in (new_visitor(), new_visitor(user)):
        practise(visitor, ["rebus"])
        whole_report(visitor)
    clear_old_studies(timezone.now() + ANONYMOUS_LIFETIME / 2)
    assert HabitStudy.objects.count() == 2
    clear_old_studies(timezone.now() + ANONYMOUS_LIFETIME * 2)
    assert HabitStudy.objects.get().user == user
