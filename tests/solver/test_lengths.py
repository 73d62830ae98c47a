"""Every length of word, against the plain feedback rule, the plain bot and the plain search."""

from dataclasses import replace
from random import Random

import pytest

import solver
from arena.judge import verify_tree
from solver.entropy.lexicon import lexicon_for
from solver.entropy.plain import entropy_strategy
from solver.entropy.position import Position
from solver.exact.anytime import search
from solver.exact.problems import Objective, Problem, Progress
from solver.feedback import feedback, groups_of
from solver.histograms import total_guesses
from solver.review import review_game
from solver.rules import Rules
from solver.table import feedback_table, feedbacks_of, table_blocks
from solver.table_folder import TableFolder
from solver.trees import Tree, walk
from solver.wordlist import MAX_LETTERS, ORIGINAL, BadWordList, WordList
from solver.words import LENGTH_NAMES, Rulebook
from tests.lists import ENGLISH, drawn_list
from tests.solver.exhaustive import PlainGame, best_histogram, fewest_guesses

every_length = pytest.mark.parametrize("length", LENGTH_NAMES)
# Longer words need a second compiling of the whole search.
every_searched_length = pytest.mark.parametrize(
    "length", [4, 5, *(pytest.param(length, marks=pytest.mark.extended) for length in (6, 7, 8))]
)
MANY_LETTERS = "".join(map(chr, range(0x4E00, 0x4E00 + MAX_LETTERS)))


def proven(problem, time_limit=None):
    search(problem, progress := Progress(), 2, time_limit=time_limit)
    assert progress.proven
    return verify_tree(progress.best, problem.answers, problem.guesses, hard_mode=problem.hard_mode)


@every_length
def test_the_table_agrees_with_the_feedback_rule(length, tmp_path):
    words = drawn_list(Random(length), length, 30, 40, "abcd", differences=length)
    table, rules = feedback_table(words.guesses, words.answers), Rules(words)
    assert [[feedbacks_of(length)[code] for code in row] for row in table.tolist()] == [
        [feedback(guess, answer) for answer in words.answers] for guess in words.guesses
    ]
    TableFolder(tmp_path).put(rules, table_blocks(words.guesses, words.answers))
    assert TableFolder(tmp_path).take(rules).tolist() == table.tolist()


@pytest.mark.extended
@pytest.mark.parametrize("length", [4, 6, 7, 8])
@pytest.mark.parametrize("hard_mode", [False, True])
def test_the_entropy_bot_agrees_with_its_definition(length, hard_mode):
    words = drawn_list(Random(length), length, 80, 30)
    plain = Tree.of(walk(entropy_strategy(words.guesses, hard_mode=hard_mode), words.answers))
    start = Position.start(lexicon_for(Rulebook.CLASSIC, words), hard_mode=hard_mode)
    assert start.histogram == plain.histogram
    opener = next(start.ranked_guesses())
    assert start.groups(opener) == groups_of(opener, words.answers)
    unlisted = next(word for word in words.guesses if word not in (opener, *words.answers))
    review = review_game([opener, unlisted], unlisted, words=words, any_answer=True)
    assert review.won
    assert review.bot_mean + review.choice + review.luck == 2


@pytest.mark.slow
@every_searched_length
@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("seed", range(4))
def test_the_search_agrees_with_trying_everything(seed, objective, length):
    words = drawn_list(Random(seed), length, 18, 8, differences=2)
    histogram = proven(problem := Problem(words.answers, words.guesses, objective))
    if objective is Objective.HISTOGRAM:
        assert histogram == best_histogram(problem)
    else:
        assert total_guesses(histogram) == fewest_guesses(problem)[0]


@pytest.mark.slow
@every_searched_length
@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_in_hard_mode_too(seed, length):
    letters = MANY_LETTERS[-5:] if seed % 2 else "abcde"
    drawn = drawn_list(Random(seed), length, 9, 6, letters, differences=2)
    # These words take up the low numbers, so that the others' letters need all seven bits.
    fillers = [MANY_LETTERS[start : start + length] for start in range(0, 120 - length, length)]
    guesses = (*drawn.guesses, *(fillers if seed % 2 else ()))
    histogram = proven(Problem(drawn.answers, guesses, hard_mode=True))
    assert histogram == PlainGame(drawn.answers, guesses, hard_mode=True).best_histogram()


@pytest.mark.extended
def test_more_groups_than_a_byte_can_count_are_counted_right():
    """After a blank opener the whole list is one group, which is bounded as a part of the view."""
    random = Random(1)
    answers = tuple({"".join(random.choices(ENGLISH[:12], k=8)) for _ in range(400)})
    assert max(len(groups_of(guess, answers)) for guess in answers[:20]) > 255
    at_once = Problem(answers, (), Objective.MEAN)
    after_a_blank = replace(at_once, guesses=("zzzzzzzz",), opener="zzzzzzzz")
    least = total_guesses(proven(at_once, time_limit=1000))
    assert total_guesses(proven(after_a_blank)) == least + len(answers)


@pytest.mark.extended
@pytest.mark.parametrize(("hard_mode", "total"), [(False, 7920), (True, 8122)])
def test_letters_that_every_word_ends_in_change_no_published_total(hard_mode, total):
    answers, guesses = (
        tuple(f"{word}äöü" for word in each) for each in (ORIGINAL.answers, ORIGINAL.guesses)
    )
    problem = Problem(answers, guesses, Objective.MEAN, "saletäöü", hard_mode)
    assert total_guesses(proven(problem)) == total


@pytest.mark.extended
def test_the_library_takes_any_one_length():
    assert solver.solve(["planet", "placed", "played"]).histogram == (1, 2)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["cat", "dog"], "'cat' has 3 letters, and words may have 4 to 8"),
        (["wonderful"], "'wonderful' has 9 letters"),
        (["planet", "apple", "stream"], "'apple' is not six letters long"),
    ],
)
def test_a_list_has_one_length_from_four_to_eight(words, complaint):
    with pytest.raises(BadWordList, match=complaint):
        WordList.of(words)


def test_a_final_form_is_its_letter_typed_either_way_and_shown_at_the_end():
    words = WordList.of(["שלומ", "מלונ"], final_forms=["םמ", "ןנ"])
    assert words.spell("שלום") == words.spell("שלומ") == "שלומ"
    assert [words.capitals(text) for text in ("שלומ", "מלונ", "מ")] == ["שלום", "מלון", "מ"]
    assert (words.direction, ORIGINAL.direction) == ("rtl", "ltr")
    assert words != WordList.of(words.answers)


def test_greek_sigma_is_one_letter_with_one_capital():
    words = WordList.of(["σοφοσ"], final_forms=["ςσ"])
    assert words.spell("ΣΟΦΟΣ") == words.spell("σοφος") == "σοφοσ"
    assert words.capitals("σοφοσ") == "ΣΟΦΟΣ"
