"""Words of four to eight letters, from a tree or a program to a contest's standings."""

import json
import shlex
import sys
from datetime import timedelta
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone

from arena.contests.files import judge_command as command_for
from arena.contests.pages.forms import ContestForm
from arena.contests.words import Lists
from arena.entries.branches import position_after
from arena.house import HOUSE_PROGRAMS
from arena.judge import Limits, Verdict, judge
from arena.judge.kinds import Kind, kind_of
from arena.judge.local_commands import judge_command
from sitekit.refusals import Refusal
from solver.feedback import groups_of
from solver.rules import Rules
from solver.trees import Tree, walk
from solver.words import Rulebook
from tests.arena.contests import factories as contests
from tests.arena.judge import formats
from tests.arena.judge.modules import module
from tests.arena.judge.programs import program
from tests.arena.kit.unpacked import Kit
from tests.arena.sandbox.programs import needs_sandbox
from tests.other_lengths import LENGTHS, hebrew_list, latin_list, playing
from wordlists.storing import add_list

# Each is a word of its list, and also a label or a key in some format.
ALSO_LABELS = {4: ["word", "tree"], 5: [], 6: ["answer"], 7: ["guesses"], 8: ["children"]}


def tree_read(text, words):
    ruling = judge(text.encode(), Rulebook.GOLF, words=words, kind=Kind.TREE)
    assert ruling.verdict is Verdict.ACCEPTED, ruling.message
    return ruling.tree


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("name", formats.FORMATS)
def test_every_format_is_read_at_every_length(name, length, monkeypatch):
    words = latin_list(length, also=ALSO_LABELS[length])

    def strategy(_, candidates):
        return candidates[len(candidates) // 2]

    tree = Tree.of(walk(strategy, words.answers))
    monkeypatch.setattr(formats, "strategy", strategy)
    monkeypatch.setattr(formats, "ANSWERS", words.answers)
    monkeypatch.setattr(formats, "TREE", tree)
    monkeypatch.setattr(formats, "GAMES", list(tree.games.values()))
    assert tree_read(formats.FORMATS[name](), words) == tree


@pytest.mark.parametrize("length", LENGTHS)
def test_titles_and_headings_are_not_games(length):
    words = latin_list(length)
    tree = playing(words)
    above = "My best tree\nStrategy\nsecond,fourth\nguesses,pattern\nword,move\n"
    assert tree_read(f"{above}{tree.to_text()}Good luck\n", words) == tree


@pytest.mark.parametrize("length", LENGTHS)
def test_a_tree_may_have_final_forms_and_direction_marks(length):
    words = hebrew_list(length)
    tree = playing(words)
    games = [list(map(words.capitals, game)) for game in tree.games.values()]
    assert "ם" in str(games)
    lines = "".join(f"\u200f{','.join(game)}\n" for game in games)
    for text in (tree.to_text(), lines, json.dumps(games)):
        assert tree_read(text, words) == tree


def test_a_tree_of_another_length_is_told_so():
    message = judge(playing(latin_list(6)).to_text().encode(), Rulebook.GOLF).message
    assert message.startswith("This file's words have six letters, and this list's have five.")
    assert message.endswith("--length 6")


def test_a_long_tree_assigned_to_a_name_is_no_program():
    text = f"TREE = {playing(latin_list(7, 600)).to_json()}"
    assert kind_of(text.encode()) is Kind.TREE


def test_nothing_follows_a_win_on_a_trees_page():
    assert position_after(playing(latin_list(6)), "GGGGGG") is None


@needs_sandbox
@pytest.mark.slow
@pytest.mark.parametrize("length", LENGTHS)
def test_the_table_in_the_sandbox_holds_every_feedback(length):
    before = """
        from wordle import *
        digits = str.maketrans("BYG", "012")
        codes = [[int(feedback(g, a).translate(digits), 3) for a in ANSWERS] for g in GUESSES]
        print(LENGTH, SOLVED_CODE, TABLE.max(), TABLE.dtype, TABLE.tolist() == codes)
    """
    words = latin_list(length)
    ruling = judge(program("return candidates[0]", before), Rulebook.CLASSIC, words=words)
    solved, kind = 3**length - 1, "uint16" if length > 5 else "uint8"
    assert ruling.log == f"{length} {solved} {solved} {kind} True\n"
    assert ruling.tree == playing(words)


@needs_sandbox
@pytest.mark.slow
@pytest.mark.parametrize("house", HOUSE_PROGRAMS, ids=lambda house: house.slug)
def test_the_house_plays_eight_letters_in_hard_mode(house):
    words = latin_list(8)
    ruling = judge(house.source, Rulebook.CLASSIC, words=words, hard_mode=True)
    assert ruling.verdict is Verdict.ACCEPTED, ruling.message
    if house.slug == "minimax":
        largest = {g: max(map(len, groups_of(g, words.answers).values())) for g in words.guesses}
        assert largest[ruling.tree.opener] == min(largest.values())


@needs_sandbox
@pytest.mark.slow
def test_a_botfights_state_starts_with_a_row_of_the_lists_length():
    source = b"def play(state):\n    print(state)\n    return 'x'\n"
    assert judge(source, Rulebook.GOLF, words=latin_list(6)).log == "------:000000\n"


@needs_sandbox
@pytest.mark.slow
def test_a_module_plays_seven_letters_and_one_made_for_five_is_told_why_not():
    words = latin_list(7)
    last_line = "(call $write (i32.const 1) (i32.sub (call $read) (i32.const 8)) (i32.const 8))"
    assert judge(module(last_line), Rulebook.GOLF, words=words).tree == playing(words, -1)
    assert "is not a seven-letter word" in judge(module(), Rulebook.GOLF, words=words).message


@pytest.mark.slow
def test_a_command_learns_the_length_from_the_answers():
    script = (
        "import sys\n"
        "input(); length = len(input().split()[0]); input()\n"
        "for history in sys.stdin: print(input()[:length], flush=True)"
    )
    words = hebrew_list(8)
    ruling = judge_command([sys.executable, "-X", "utf8", "-c", script], Rules(words), Limits())
    assert ruling.tree == playing(words)


@pytest.mark.django_db
class TestAContestOnSixLetters:
    WORDS = hebrew_list(6)

    @pytest.fixture
    def stored(self):
        return add_list("hebrew", self.WORDS)

    @pytest.fixture
    def contest(self, stored):
        return contests.contest(word_list_id=stored.pk, size=20, public=True)

    def test_both_boards_keep_the_length_and_the_final_forms(self, contest):
        contests.close(contest)
        for board in (contest.practice_board, contest.sealed_board):
            assert (board.words.length, board.words.final_forms) == (6, self.WORDS.final_forms)

    @pytest.mark.slow
    def test_the_kit_takes_final_forms_with_no_numpy(self, contest, client, tmp_path):
        kit = Kit(client.get(f"/api/v1/contests/{contest.pk}/kit/"), tmp_path)
        guess = "return candidates[0][: LENGTH - 1] + candidates[0][-1].replace('מ', 'ם')"
        words = contest.practice_board.words
        assert any(word.endswith("מ") for word in words.answers)
        ruling = kit.ruling_on(program(guess, "from wordle import *"))
        assert ruling["histogram"] == list(playing(words).histogram), ruling["message"]

    def test_the_command_on_its_page_judges_at_that_length(self, contest, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        words = contest.practice_board.words
        _, *arguments = shlex.split(command_for(contest))
        for name in (each for each in arguments if each.endswith(".txt")):
            (tmp_path / name).write_text("\n".join(words.answers), encoding="utf-8")
        (tmp_path / "bot.py").write_text(playing(words).to_text(), encoding="utf-8")
        call_command(*arguments, "--json", stdout=(output := StringIO()))
        assert json.loads(output.getvalue())["verdict"] == "accepted"

    def test_own_files_are_read_at_that_length_with_finals_either_way(self, stored):
        lists = Lists(self.WORDS.answers[:30], self.WORDS.answers[30:])
        files = {
            name: SimpleUploadedFile("a.txt", "\n".join(map(self.WORDS.capitals, each)).encode())
            for name, each in zip(("practice_file", "sealed_file"), lists, strict=True)
        }
        closes_at = f"{timezone.now() + timedelta(2):%Y-%m-%dT%H:%M}"
        fields = {"name": "A", "access": "public", "rulebook": "classic", "closes_at": closes_at}
        form = ContestForm(fields | {"word_list": stored.pk, "time_zone": "UTC"}, files)
        assert form.is_valid(), form.errors
        assert list(map(sorted, form.own_lists())) == list(map(sorted, lists))

    def test_own_words_of_another_length_are_refused(self, stored):
        lists = Lists(self.WORDS.answers[:2], ["crane", "moist"])
        with pytest.raises(Refusal, match="'crane' is not six letters long, as the words of"):
            contests.contest(lists, word_list_id=stored.pk)


@pytest.mark.extended
def test_solve_and_the_coach_agree_on_six_letters(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    (answers := tmp_path / "answers.txt").write_text("\n".join(latin_list(6).answers))
    options, tree = ["--answers", answers, "--length", "6", "--json"], tmp_path / "tree.txt"
    call_command("solve", *options, "--out", tree, stdout=(solved := StringIO()))
    call_command("judge", tree, *options, "--coach", stdout=(judged := StringIO()))
    best, ruling = json.loads(solved.getvalue()), json.loads(judged.getvalue())
    assert best["proven"]
    assert (ruling["histogram"], ruling["gap"], ruling["mistakes"]) == (best["histogram"], [], [])
