import json
from io import StringIO

import pytest
from django.core.management import call_command

from arena.judge import Verdict, judge
from solver.feedback import history_of
from solver.trees import Tree, walk
from solver.wordlist import ORIGINAL, WordList
from solver.words import Rulebook
from tests.arena.judge.formats import indented, outline
from tests.arena.judge.programs import program
from tests.arena.sandbox.programs import needs_sandbox
from tests.lists import FOREIGN, SMALL, respelled

pytestmark = pytest.mark.slow


def first_candidate(words):
    return Tree.of(walk(lambda _, candidates: candidates[0], words.answers))


@needs_sandbox
@pytest.mark.parametrize("rulebook", Rulebook)
def test_the_kit_and_the_word_file_follow_the_list(rulebook):
    before = """
        from wordle import *
        print(TABLE.shape, open("wordlist.txt").read().split() == list(GUESSES), ANSWERS[0])
    """
    ruling = judge(program("return candidates[0].upper()", before), rulebook, words=FOREIGN)
    shape = len(FOREIGN.guesses_under(rulebook)), len(FOREIGN.answers)
    assert ruling.log == f"{shape} True {FOREIGN.answers[0]}\n"
    assert ruling.tree.histogram == first_candidate(SMALL).histogram


@needs_sandbox
def test_a_message_writes_the_lists_capitals():
    words = WordList.of(["große", "grüße"])
    ruling = judge(program("return 'süßer' if history else 'große'"), Rulebook.GOLF, words=words)
    assert ruling.message == (
        "Illegal guess after GROẞE GGBGG: SÜẞER is not in the word list. "
        "Under the golf rulebook, only this board's answers may be guessed."
    )


@pytest.mark.parametrize(
    "write",
    [
        Tree.to_text,
        lambda tree: tree.to_text().upper().replace(",", " GYBBB "),
        lambda tree: json.dumps(tree.games),
    ],
)
def test_a_tree_is_read_in_any_alphabet(write):
    tree = first_candidate(FOREIGN)
    assert judge(write(tree).encode(), Rulebook.GOLF, words=FOREIGN).tree == tree


@pytest.mark.parametrize(
    "words", [FOREIGN, WordList.of([*ORIGINAL.answers, *ORIGINAL.guesses[::20]])], ids=repr
)
def test_a_tree_for_another_list_is_told_so(words):
    message = judge(first_candidate(words).to_text().encode(), Rulebook.CLASSIC).message
    assert "This tree is for another word list" in message
    assert f"It has {len(words.answers)} games, and this list has 2315" in message
    assert "--answers FILE" in message


def test_a_branching_tree_counts_the_games_won_on_the_way_or_says_that_it_cannot():
    def message(text):
        return judge(text.encode(), Rulebook.CLASSIC, words=SMALL).message

    assert "It has 2315 games" in message(indented())
    assert "It has at least " in message(outline(wins=False))


def test_one_wrong_word_in_many_games_is_not_another_list():
    tree = first_candidate(SMALL).to_text().replace(f"{SMALL.answers[0]},", "qzqzq,")
    message = judge(tree.encode(), Rulebook.CLASSIC, words=SMALL).message
    assert "QZQZQ is not in the word list" in message
    assert "another word list" not in message


def markdown_guide():
    tables = {}
    for answer, game in first_candidate(ORIGINAL).games.items():
        history = history_of(game, answer)
        for turn, (guess, colours) in enumerate(history[:-1]):
            tables.setdefault((*history[:turn], guess), {})[colours] = game[turn + 1]
    return "".join(
        f"## After {before[-1]}\n\n| Colours | Play |\n|---|---|\n"
        + "".join(f"| {colours} | {guess} |\n" for colours, guess in table.items())
        for before, table in tables.items()
    )


def numbered_graph():
    nodes = list(enumerate(ORIGINAL.answers))
    return json.dumps({"root": 0, "nodes": nodes, "edges": {"(0, (0, 0, 0, 0, 0))": 1}})


@pytest.mark.parametrize("write", [markdown_guide, numbered_graph])
def test_a_format_that_we_do_not_read_is_not_blamed_on_the_strategy(write):
    ruling = judge(write().encode(), Rulebook.CLASSIC)
    assert ruling.verdict is Verdict.INVALID_FILE
    assert "this format is not one that we read" in ruling.message
    assert "one guess for each history" not in ruling.message


def test_the_command_judges_on_the_files_given(tmp_path):
    (tree := tmp_path / "tree").write_text(first_candidate(FOREIGN).to_text(), encoding="utf-8")
    (answers := tmp_path / "answers").write_text(repr(FOREIGN.answers), encoding="utf-8")
    answer = respelled(SMALL.answers[5])
    arguments = [tree, "--answers", answers, "--answer", answer.upper(), "--json"]
    call_command("judge", *arguments, stdout=(output := StringIO()))
    result = json.loads(output.getvalue())
    assert tuple(result["histogram"]) == first_candidate(SMALL).histogram
    assert result["game"][-1] == {"word": answer, "feedback": "GGGGG"}
