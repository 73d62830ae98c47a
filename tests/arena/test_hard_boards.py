"""Boards in hard mode."""

import pytest

from arena import boards
from arena.house import HOUSE_PROGRAMS
from arena.models import Board
from arena.rivals import leading_games
from solver.wordlist import WordList
from tests.arena.factories import enter, judge_all
from tests.arena.other_boards import bare_board, foreign_tree
from tests.lists import FOREIGN
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

# BLIMP sifts the first five and WHARF the rest. In hard mode an opener's finds rule them out.
TWINS = WordList.of(
    ["batch", "catch", "latch", "match", "patch", "found", "hound", "round", "sound", "wound"],
    ["blimp", "wharf"],
)


@pytest.mark.slow
def test_an_admin_opens_one_and_its_optimum_is_searched_in_hard_mode(admin_client):
    stored = add_list("twins", TWINS)
    for name, mode in (("easy", {}), ("strict", {"hard_mode": "on"})):
        fields = {"name": name, "word_list": stored.pk, "rulebook": "classic", **mode}
        admin_client.post("/admin/arena/board/add/", fields)
    judge_all()
    entries = list(boards.board("strict", boards.Filters()))
    assert len(entries) == len(HOUSE_PROGRAMS) + 1
    assert all(entry.obeys_hard_mode for entry in entries)
    assert boards.optimum("easy").rank_key < boards.optimum("strict").rank_key
    assert "--hard-mode" in admin_client.get("/arena/optimum/?rules=strict").text
    assert Board.objects.get(name="strict").rules.hard_mode


def test_a_game_meets_the_bots_of_its_own_mode_if_there_are_any(user):
    normal, strict = bare_board(), bare_board("strict", hard_mode=True)

    def boards_met(hard_mode):
        games = leading_games(FOREIGN.answers[0], normal.word_list_id, hard_mode=hard_mode)
        return [(game.board, game.hard_mode) for game in games]

    enter(user, foreign_tree(), board=normal)
    assert boards_met(hard_mode=True) == [("other", False)]
    enter(user, foreign_tree(), board=strict)
    assert boards_met(hard_mode=True) == [("strict", True)]
    assert boards_met(hard_mode=False) == [("other", False)]
