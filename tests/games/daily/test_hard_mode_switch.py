from django.test import Client

from games.daily import play as rules
from games.models import Game, Player
from tests.games.factories import new_visitor, noon_of, play, send_guess

SWITCH = "/api/v1/puzzles/1/hard-mode/"


def test_switching_off_changes_only_my_game_and_may_be_sent_twice(client, puzzle):
    other = play(puzzle, ["arise"], hard_mode=True)
    send_guess(client, "arise", 1, hard_mode=True)
    for _ in range(2):
        assert client.delete(SWITCH).json()["game"]["hard_mode"] is False
    assert send_guess(client, "fuzzy", 2).status_code == 200
    assert Game.objects.get(hard_mode=True) == other


def test_a_finished_game_keeps_its_mode(client, puzzle):
    send_guess(client, "rebus", 1, hard_mode=True)
    response = client.delete(SWITCH)
    assert (response.status_code, response.json()["code"]) == (409, "game_over")
    assert Game.objects.get().hard_mode


def test_switching_off_before_the_first_guess_stores_nothing(client, puzzle):
    assert client.delete(SWITCH).status_code == 200
    assert not Player.objects.exists()


def test_switching_off_needs_the_csrf_token(puzzle):
    assert Client(enforce_csrf_checks=True).delete(SWITCH).status_code == 403


def test_a_guess_on_its_way_does_not_undo_a_switch_off(puzzle, monkeypatch):
    visitor = new_visitor()
    play(puzzle, ["arise"], visitor, hard_mode=True)

    def switch_off_while_judging(*_):
        rules.switch_off_hard_mode(visitor, puzzle.number, noon_of(puzzle))

    monkeypatch.setattr(rules, "broken_rule", switch_off_while_judging)
    play(puzzle, ["reset"], visitor, first_turn=2)
    assert not Game.objects.get().hard_mode
