"""The exact search in hard mode and from any position, against trying everything."""

import re
from random import Random

import numpy as np
import pytest

from solver.exact.clues import NO_CLUES, clues_of, mark_allowed
from solver.exact.lanes import LANES
from solver.exact.problems import Objective, Problem, Progress
from solver.exact.proof import solve
from solver.feedback import candidates_after, feedback, groups_of, history_of
from solver.hard_mode import hard_mode_fault
from solver.histograms import total_guesses
from solver.optimum import shipped_optimum
from solver.rules import STANDING_RULES, Rules
from solver.table import CODES
from solver.wordlist import WordList
from solver.words import ANSWERS, GUESSES, MAX_ATTEMPTS, WORD_LENGTH
from tests.solver.exhaustive import PlainGame

pytestmark = pytest.mark.slow

FAMILIES = [
    [word for word in GUESSES if re.fullmatch(pattern, word)]
    for pattern in (".ight", ".atch", ".ound", ".o.er", ".[aio]lly", ".ee.s", ".a.as", "s.[eo]{2}.")
]
both_objectives = pytest.mark.parametrize("objective", Objective)


def near_twins(random, answers, helpers):
    """Some of the helpers are twins too, or hard mode would allow none after the first guess."""
    twins = [w for family in random.sample(FAMILIES, 2) for w in random.sample(family, 8)]
    chosen = random.sample(twins, answers)
    kin = [w for w in GUESSES if sum(map(str.__eq__, w, chosen[0])) >= 2]
    others = twins[::4] + random.sample(kin, helpers // 2) + random.sample(GUESSES, helpers // 2)
    return WordList.of(chosen, others)


def over_few_letters(random, answers, helpers):
    """Nearly every word repeats a letter, and nearly every guess finds some."""
    words = sorted({"".join(random.choices("abcde", k=WORD_LENGTH)) for _ in range(999)})
    stem = random.choice(words)
    twins = [word for word in words if sum(map(str.__eq__, word, stem)) >= 3]
    return WordList.of(random.sample(twins, answers), random.sample(words, helpers))


def small_list(random, answers, helpers):
    return random.choice([near_twins, near_twins, over_few_letters])(random, answers, helpers)


def solved(rules, objective, opener=None, history=(), threads=2):
    """The tree, replayed here by the rule alone, on whole histories."""
    progress = Progress()
    solve(Problem.under(rules, objective, opener, history), progress, threads)
    assert progress.proven
    assert list(progress.best.games) == candidates_after(history, rules.answers)
    assert opener in (None, progress.best.opener)
    moves = {}
    for answer, game in progress.best.games.items():
        for turn, guess in enumerate(game):
            before = (*history, *history_of(game[:turn], answer))
            assert moves.setdefault(before, guess) == guess
    assert not any(rules.why_illegal(before, guess) for before, guess in moves.items())
    return progress.best


def assert_as_good_as_the_plain_search(rules, objective, opener=None, history=()):
    histogram = solved(rules, objective, opener, history).histogram
    plain = PlainGame(
        rules.answers, rules.guesses, hard_mode=rules.hard_mode, history=history, opener=opener
    )
    if objective is Objective.HISTOGRAM:
        assert histogram == plain.best_histogram()
    else:
        total, depth = plain.fewest_guesses()
        assert total_guesses(histogram) == total
        assert len(histogram) <= depth


def dull_rows(random, words, count):
    """Guesses that leave many words, chosen with no regard for hard mode."""
    history, candidates = [], words.answers
    for _ in range(count):
        choices = [
            (guess, colours, group)
            for guess in random.sample(words.guesses, 6)
            for colours, group in groups_of(guess, candidates).items()
            if group != [guess]
        ]
        guess, colours, candidates = max(choices, key=lambda choice: len(choice[2]))
        history.append((guess, colours))
    return tuple(history)


@both_objectives
@pytest.mark.parametrize("seed", range(30))
def test_hard_mode_agrees_with_trying_everything(seed, objective):
    random = Random(seed)
    words = small_list(random, random.randint(4, 9), random.choice([2, 6, 12]))
    opener = random.choice([None, None, random.choice(words.guesses)])
    assert_as_good_as_the_plain_search(Rules(words, hard_mode=True), objective, opener)


def test_hard_mode_changes_the_optimum_of_such_lists():
    lists = [small_list(Random(seed), 9, 12) for seed in range(20)]
    easy, hard = (
        [solved(Rules(words, hard_mode=mode), Objective.HISTOGRAM).histogram for words in lists]
        for mode in (False, True)
    )
    assert easy != hard


@both_objectives
@pytest.mark.parametrize("seed", range(3))
def test_hard_mode_agrees_with_more_guesses_than_one_vector_holds(seed, objective):
    words = near_twins(Random(seed), 4, 136)
    assert len(words.guesses) > LANES
    assert_as_good_as_the_plain_search(Rules(words, hard_mode=True), objective)


@both_objectives
@pytest.mark.parametrize(("opener", "pattern"), [("fuzzy", "[^fuz]{4}y")])
def test_hard_mode_agrees_when_an_opener_leaves_one_large_group(opener, pattern, objective):
    random = Random(0)
    alike = [word for word in ANSWERS if re.fullmatch(pattern, word)]
    twins = [word for word in alike if re.fullmatch(".ight|.[ai]lly", word)][:4]
    words = WordList.of(twins + random.sample(alike, 22), [opener, *random.sample(GUESSES, 4)])
    assert max(map(len, groups_of(opener, words.answers).values())) >= 24
    assert_as_good_as_the_plain_search(Rules(words, hard_mode=True), objective, opener)


@both_objectives
@pytest.mark.parametrize("hard_mode", [False, True])
@pytest.mark.parametrize("rows", range(1, MAX_ATTEMPTS + 1))
def test_a_position_agrees_with_trying_everything(rows, hard_mode, objective):
    for seed in range(5):
        random = Random(f"{rows} {seed}")
        rules = Rules(near_twins(random, 9, 10), hard_mode=hard_mode)
        history = dull_rows(random, rules.words, rows)
        opener = random.choice([None, None, random.choice(rules.allowed(history))])
        assert_as_good_as_the_plain_search(rules, objective, opener, history)


@both_objectives
def test_rows_that_broke_hard_mode_all_bind_the_guesses_to_come(objective):
    history = history_of(["crash", "bundt"], "light")
    assert hard_mode_fault(history[:1], "bundt")
    answers = [word for word in ANSWERS if word.endswith("ight")]
    # FLEWS would tell them apart. FILMT obeys the last row alone, and WHELM the first.
    rules = Rules(WordList.of(answers, ["flews", "filmt", "whelm", "wheft"]), hard_mode=True)
    assert_as_good_as_the_plain_search(rules, objective, history=history)


@both_objectives
def test_a_tree_in_hard_mode_does_not_depend_on_the_number_of_threads(objective):
    words = WordList.of(Random(1).sample(ANSWERS, 200), Random(1).sample(GUESSES, 100))
    trees = [solved(Rules(words, hard_mode=True), objective, threads=n) for n in (1, 3, 8)]
    assert trees[0] == trees[1] == trees[2]


@pytest.mark.parametrize("seed", range(4))
def test_packed_clues_allow_exactly_what_hard_mode_does(seed):
    random = Random(seed)
    letters = "abcdefgh"[: 3 + seed]
    words = ["".join(random.choices(letters, k=WORD_LENGTH)) for _ in range(2 * LANES)]
    # Numbers from both ends of the largest alphabet.
    number = dict(zip(letters, [63, 0, 1, 62, 25, 31], strict=False))
    spellings = np.array([[number[letter] for letter in word] for word in words], np.uint8)
    blocks = np.ascontiguousarray(spellings.reshape(-1, LANES, WORD_LENGTH).transpose(0, 2, 1))
    for _ in range(15):
        answer, history, clues = random.choice(words), [], NO_CLUES
        for _ in range(4):
            allowed = np.empty(len(words), np.uint32)
            mark_allowed(blocks, clues, allowed)
            assert allowed.tolist() == [not hard_mode_fault(history, word) for word in words]
            guess = random.choice(np.flatnonzero(allowed).tolist())
            history.append((words[guess], feedback(words[guess], answer)))
            clues = clues_of(spellings[guess], CODES[history[-1][1]])


@pytest.mark.parametrize(
    ("opener", "total"), [("salet", 8122), ("least", 8127), ("reast", 8134), ("crate", 8143)]
)
def test_known_openers_reach_their_published_totals_in_hard_mode(opener, total):
    histogram = solved(STANDING_RULES["hard"], Objective.MEAN, opener).histogram
    assert total_guesses(histogram) == total
    assert len(histogram) <= MAX_ATTEMPTS


def test_the_shipped_hard_tree_is_what_the_search_finds_for_its_opener():
    rules = STANDING_RULES["hard"]
    shipped, progress = shipped_optimum(rules), Progress()
    solve(Problem.under(rules, opener=shipped.opener), progress, 2)
    assert progress.best == shipped
