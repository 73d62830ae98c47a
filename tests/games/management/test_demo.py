from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.models import Game, Player, Puzzle, Tally
from solver.words import Rulebook
from tests.games.factories import play

pytestmark = pytest.mark.django_db


def demo(*arguments):
    call_command("demo", "--seed=1", *arguments, stdout=StringIO())


def test_the_demo_has_the_size_asked_for_and_only_legal_games(puzzle):
    demo("--players=12", "--days=5", "--turnout=100")
    assert (Player.objects.count(), Puzzle.objects.count(), Game.objects.count()) == (12, 5, 60)
    assert Puzzle.objects.first().date == puzzle.date
    assert sum(tally.played for tally in Tally.objects.all()) == Game.objects.counted().count()
    for game in Game.objects.select_related("puzzle"):
        assert all(map(Rulebook.CLASSIC.allows, game.words))
        assert (game.status == "won") == (game.words[-1] == game.puzzle.answer)


def test_simulated_players_are_marked_on_the_leaderboard(client):
    demo("--players=3", "--days=1", "--turnout=100")
    results = client.get("/api/v1/leaderboard/").json()["results"]
    assert client.get("/leaderboard/").text.count(">simulated<") == len(results) > 0


def test_a_second_demo_replaces_the_first():
    demo("--players=8", "--days=4")
    demo("--players=2", "--days=2")
    assert (Player.objects.count(), Puzzle.objects.count()) == (2, 2)


def test_a_site_with_a_real_game_is_refused_and_left_alone(puzzle):
    play(puzzle, ["arise"])
    with pytest.raises(CommandError, match="real games"):
        demo()
    assert Game.objects.get().puzzle.answer == "rebus"


def test_a_size_of_nothing_is_refused():
    with pytest.raises(CommandError, match="--players must be from 1"):
        demo("--players=0")
