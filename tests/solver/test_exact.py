import re
from random import Random

import pytest

from arena.judge import verify_tree
from solver.exact.checkpoints import Checkpoint, DamagedCheckpoint
from solver.exact.problems import Objective, Problem, Progress
from solver.exact.proof import solve
from solver.histograms import total_guesses
from solver.optimum import optimal_tree
from solver.words import ANSWERS, GUESSES, Rulebook
from tests.solver.exhaustive import best_histogram, fewest_guesses

pytestmark = pytest.mark.slow

TWINS = [
    [word for word in ANSWERS if re.fullmatch(pattern, word)]
    for pattern in (".ight", ".atch", "s.are", ".ound", "sha.e", ".o.er", "..lly", "gra.e")
]
IGHT = TWINS[0]


def small_problem(seed, objective):
    """Near-twins, and few guesses to tell them apart, so that bounds and ties matter."""
    random = Random(seed)
    families = random.sample(TWINS, random.randint(1, 4))
    answers = [word for twins in families for word in random.sample(twins, min(len(twins), 9))]
    answers = random.sample(answers, random.randint(len(answers) // 2, len(answers)))
    answers += random.sample(ANSWERS, random.choice([0, 2, 8]))
    guesses = random.sample(GUESSES, random.choice([0, 1, 3, 12]))
    opener = random.choice([None, None, random.choice(answers + guesses)])
    return Problem(tuple(answers), tuple(guesses), objective, opener)


def solved(problem, threads=2):
    progress = Progress()
    solve(problem, progress, threads)
    assert progress.proven
    verify_tree(progress.best, problem.answers, problem.guesses)
    assert problem.opener in (None, progress.best.opener)
    return progress.best


def assert_as_good_as_the_plain_search(problem):
    histogram = solved(problem).histogram
    if problem.objective is Objective.HISTOGRAM:
        assert histogram == best_histogram(problem)
    else:
        total, depth = fewest_guesses(problem)
        assert total_guesses(histogram) == total
        assert len(histogram) <= depth


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("seed", range(60))
def test_the_search_agrees_with_trying_everything(seed, objective):
    assert_as_good_as_the_plain_search(small_problem(seed, objective))


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_more_guesses_than_one_vector_holds(seed, objective):
    random = Random(seed)
    answers = [word for twins in random.sample(TWINS, 2) for word in twins[:7]]
    guesses = random.sample(GUESSES, 300)
    assert_as_good_as_the_plain_search(Problem(tuple(answers), tuple(guesses), objective))


@pytest.mark.parametrize("objective", Objective)
def test_it_agrees_when_an_opener_leaves_one_large_group(objective):
    answers = [word for twins in TWINS[:4] for word in twins]
    assert_as_good_as_the_plain_search(Problem(tuple(answers), ("qajaq",), objective, "qajaq"))


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("size", [1, 2, 3, len(IGHT)])
def test_twins_that_no_guess_tells_apart_take_as_many_guesses_as_they_need(size, objective):
    assert solved(Problem(tuple(IGHT[:size]), (), objective)).histogram == (1,) * size


@pytest.mark.parametrize("objective", Objective)
def test_the_tree_does_not_depend_on_the_number_of_threads(objective):
    problem = Problem(tuple(Random(1).sample(ANSWERS, 300)), (), objective)
    assert solved(problem, threads=1) == solved(problem, threads=3) == solved(problem, threads=8)


@pytest.mark.parametrize(
    ("rulebook", "opener", "histogram"),
    [
        (Rulebook.GOLF, "slate", (1, 77, 1104, 1096, 37)),
        (Rulebook.CLASSIC, "rance", (0, 63, 1136, 1098, 18)),
    ],
)
def test_known_openers_reach_their_known_histograms(rulebook, opener, histogram):
    assert solved(Problem(ANSWERS, rulebook.guesses, opener=opener)).histogram == histogram


@pytest.mark.parametrize(
    ("rulebook", "opener", "total"),
    [
        (Rulebook.CLASSIC, "salet", 7920),
        (Rulebook.CLASSIC, "reast", 7923),
        (Rulebook.CLASSIC, "crate", 7926),
        (Rulebook.CLASSIC, "raise", 8014),
        (Rulebook.GOLF, "slate", 7973),
        (Rulebook.GOLF, "trace", 7975),
    ],
)
def test_known_openers_reach_their_published_totals(rulebook, opener, total):
    tree = solved(Problem(ANSWERS, rulebook.guesses, Objective.MEAN, opener))
    assert total_guesses(tree.histogram) == total


@pytest.mark.parametrize("rulebook", Rulebook)
def test_each_shipped_tree_is_what_the_search_finds_for_its_opener(rulebook):
    shipped = optimal_tree(rulebook)
    assert solved(Problem(ANSWERS, rulebook.guesses, opener=shipped.opener)) == shipped


class TestCheckpoints:
    PROBLEM = Problem(tuple(Random(2).sample(ANSWERS, 200)), ())

    def cut_short(self):
        def stop_at_twenty(settled, _openers):
            if settled >= 20:
                raise KeyboardInterrupt

        progress = Progress()
        with pytest.raises(KeyboardInterrupt):
            solve(self.PROBLEM, progress, 2, stop_at_twenty)
        return progress

    def test_a_run_cut_short_claims_no_proof_and_resumes_to_the_same_tree(self, tmp_path):
        progress = self.cut_short()
        assert not progress.proven
        Checkpoint(tmp_path, self.PROBLEM).save(progress)
        resumed, reports = Checkpoint(tmp_path, self.PROBLEM).load(), []
        solve(self.PROBLEM, resumed, 2, lambda settled, _openers: reports.append(settled))
        assert reports == list(range(21, 201))
        assert resumed.proven
        assert resumed.best == solved(self.PROBLEM)

    def test_another_problem_does_not_take_up_the_work(self, tmp_path):
        Checkpoint(tmp_path, self.PROBLEM).save(self.cut_short())
        other = Problem(self.PROBLEM.answers, (), Objective.MEAN)
        assert Checkpoint(tmp_path, other).load() == Progress()

    @pytest.mark.parametrize(
        "content", ["", "[]", '{"best": 1}', "\N{SNOWMAN}", '{"best": "", "settled": "caste"}']
    )
    def test_a_damaged_file_is_reported(self, tmp_path, content):
        checkpoint = Checkpoint(tmp_path, self.PROBLEM)
        checkpoint.path.write_text(content)
        with pytest.raises(DamagedCheckpoint):
            checkpoint.load()
