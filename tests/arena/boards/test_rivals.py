import pytest

from arena.boards.rivals import RIVALS_PER_BOARD, leading_games
from arena.entries import submissions
from solver.optimum import optimal_tree
from solver.words import ANSWERS, Rulebook
from tests.arena.factories import enter, first_candidate_tree, middle_candidate_tree

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("answer", [ANSWERS[0], "caste", "crane", ANSWERS[-1]])
def test_each_leader_shows_its_game_from_its_stored_tree(user, answer):
    optimum = optimal_tree(Rulebook.GOLF)
    mine = enter(user, name="Mine", rulebook=Rulebook.CLASSIC)
    enter(None, optimum, name="Optimum")
    house, own = leading_games(answer)
    assert (house.is_house, house.is_optimum, house.guesses) == (True, True, optimum.games[answer])
    assert (own.name, own.author, own.rulebook) == ("Mine", "ada", Rulebook.CLASSIC)
    assert (own.url, own.guesses) == (mine.get_absolute_url(), first_candidate_tree().games[answer])


def test_an_author_appears_once_and_the_list_is_short(make_user):
    for number in range(RIVALS_PER_BOARD + 1):
        author = make_user(f"author{number}")
        enter(author, middle_candidate_tree())
        enter(author, middle_candidate_tree())
    authors = [game.author for game in leading_games("crane")]
    assert authors == [f"author{number}" for number in range(RIVALS_PER_BOARD)]


def test_trees_are_read_once_yet_a_hidden_entry_leaves_at_once(user, django_assert_num_queries):
    entry = enter(user)
    leading_games("crane")
    with django_assert_num_queries(len(Rulebook)):
        assert len(leading_games("crane")) == 1
    submissions.set_hidden(entry, True)
    assert leading_games("crane") == []
