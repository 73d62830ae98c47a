"""Boards in hard mode."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from arena import boards
from arena.boards.rivals import leading_games
from arena.house import HOUSE_PROGRAMS, entering
from arena.models import Board, Job
from solver.histograms import format_histogram
from solver.optimum import optimal_tree
from solver.rules import STANDING_RULES
from solver.wordlist import WordList
from tests.arena.factories import enter, first_candidate_tree, judge_all
from tests.arena.other_boards import bare_board, foreign_tree
from tests.games.factories import make_puzzle, new_visitor, play
from tests.lists import FOREIGN
from tests.stack.site import PROJECT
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


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("command", ["migrate", "flush"])
def test_a_site_without_the_hard_board_gains_it(command):
    Board.objects.filter(name="hard").delete()
    call_command(command, interactive=False, verbosity=0)
    assert Board.objects.get(name="hard").rules == STANDING_RULES["hard"]


def test_the_shipped_optimum_passes_the_judge_and_is_the_line_to_reach(client, monkeypatch):
    monkeypatch.setattr(entering, "HOUSE_PROGRAMS", [])
    entering.enter_house_bots(["hard"])
    assert not Job.objects.exists()
    judge_all()
    histogram = optimal_tree("hard").histogram
    listed = client.get("/api/v1/arena/boards/").json()["results"][2]
    assert (listed["name"], listed["rulebook"], listed["hard_mode"]) == ("hard", "classic", True)
    assert (listed["optimum"], listed["line_to_reach"]) == ("proven", list(histogram))
    assert "Download the hard tree" in client.get("/arena/optimum/").text
    assert f"`{format_histogram(histogram)}`" in (PROJECT / "docs" / "bots.md").read_text()


def test_an_upload_is_held_to_hard_mode_and_stays_off_the_classic_board(client, user):
    client.force_login(user)
    for tree in (first_candidate_tree(), optimal_tree("classic")):
        file = SimpleUploadedFile("tree.txt", tree.to_text().encode())
        client.post("/api/v1/submissions/", {"file": file, "rules": "hard"})
    judge_all()
    own = client.get("/api/v1/submissions/").json()["results"]
    verdicts = {(each["rules"], each["verdict"]) for each in own}
    assert verdicts == {("hard", "accepted"), ("hard", "illegal_guess")}
    for name, count in (("hard", 1), ("classic", 0)):
        assert client.get(f"/api/v1/arena/{name}/leaderboard/").json()["count"] == count
        assert len(client.get(f"/arena/{name}/").context["entries"]) == count


def test_the_pages_state_the_rule_and_offer_no_idle_filter(client, user):
    client.force_login(user)
    enter(user, board=Board.objects.get(name="hard"))
    page = client.get("/arena/hard/?hard_mode=on")
    assert "Each guess must obey" in page.text
    assert ("Obeys hard mode" in page.text, len(page.context["entries"])) == (False, 1)
    assert "Hard: guess any of 12972 words, in hard mode" in client.get("/arena/submit/").text
    assert "judge bot.py --rules hard" in client.get("/arena/guide/?rules=hard").text


@pytest.mark.parametrize("options", [["--rules", "hard"], ["--rules", "classic", "--hard-mode"]])
def test_the_judge_command_takes_the_boards_name_or_its_rules(options, capsys):
    with pytest.raises(SystemExit):
        call_command("judge", PROJECT / "solver" / "data" / "optimal-classic.txt", *options)
    assert "breaks hard mode" in capsys.readouterr().out


@pytest.mark.parametrize(("hard_mode", "met"), [(True, "hard"), (False, "golf")])
def test_a_person_meets_the_optimum_of_the_mode_played(client, user, hard_mode, met):
    for name in ("golf", "hard"):
        enter(None, optimal_tree(name), name="Optimum", board=Board.objects.get(name=name))
    play(make_puzzle(), ["rebus"], new_visitor(user), hard_mode=hard_mode)
    client.force_login(user)
    page = client.get("/puzzles/1/bots/")
    assert [match.bot.board for match in page.context["contest"].matches] == [met]
    assert ("must obey hard mode, as you did" in page.text) == hard_mode
