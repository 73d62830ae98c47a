import pytest
from django.urls import reverse

from games.models import Puzzle
from tests.arena.factories import enter
from tests.arena.other_boards import bare_board, foreign_tree
from tests.games.factories import make_puzzle, send_guess
from tests.lists import FOREIGN
from wordlists.storing import add_list

ANSWER = FOREIGN.answers[7]


@pytest.fixture
def won(client, user):
    enter(user, name="English")
    make_puzzle()
    Puzzle.objects.update(answer=ANSWER, word_list=add_list("foreign", FOREIGN))
    assert send_guess(client, ANSWER, 1).status_code < 300
    return reverse("against-bots", args=[1])


def test_the_rivals_come_from_the_boards_on_the_puzzles_list(client, user, won):
    enter(user, foreign_tree(), name="Foreign", board=bare_board())
    [match] = client.get(won).context["contest"].matches
    assert (match.bot.name, match.history) == ("Foreign", foreign_tree().replay(ANSWER))


def test_a_list_without_a_board_has_no_rivals(client, won):
    assert "No bot has played this puzzle" in client.get(won).text
