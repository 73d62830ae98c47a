import json
from itertools import zip_longest
from random import Random

import pytest

from solver.coaching.findings import Findings, Play
from solver.coaching.lessons import Lessons, difference
from solver.coaching.search import settle
from solver.exact.problems import Problem
from solver.feedback import SOLVED, candidates_after, groups_of
from solver.histograms import rank_key
from solver.rules import Rules
from solver.trees import Tree, walk
from solver.wordlist import ORIGINAL, WordList
from tests.lists import SMALL

pytestmark = pytest.mark.slow

NEAR_TWINS = [word for word in ORIGINAL.answers if word.endswith(("atch", "ight", "ound", "aste"))]


def random_rules(random, hard_mode):
    answers = random.sample(NEAR_TWINS, 9) + random.sample(ORIGINAL.answers, 2)
    words = WordList.of(answers, random.sample(ORIGINAL.guesses, 5))
    return Rules(words, hard_mode=hard_mode)


def random_tree(random, rules):
    """Any legal guess, so some make no progress."""

    def guess(history, candidates):
        return random.choice(candidates if random.random() < 0.5 else rules.allowed(history))

    return Tree.of(walk(guess, rules.answers))


def summed(histograms):
    return tuple(map(sum, zip_longest(*histograms, fillvalue=0)))


class PlainSearch:
    """Every legal guess everywhere. It shares nothing with the exact search."""

    def __init__(self, rules):
        self.rules, self.known = rules, {}

    def best(self, history):
        left = tuple(candidates_after(history, self.rules.answers))
        key = left, self.rules.allowed(history)
        if key not in self.known:
            useful = (g for g in key[1] if g in left or len(groups_of(g, left)) > 1)
            self.known[key] = min((self.after(history, g) for g in useful), key=rank_key)
        return self.known[key]

    def after(self, history, guess):
        groups = groups_of(guess, candidates_after(history, self.rules.answers))
        wins = len(groups.pop(SOLVED, ()))
        return (wins, *summed(self.best([*history, (guess, colours)]) for colours in groups))


def coached(rules, tree):
    settle(Problem.under(rules), tree, findings := Findings())
    return Lessons(tree, findings)


@pytest.mark.parametrize("hard_mode", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_costs_are_exact_and_sum_to_the_distance_from_the_optimum(seed, hard_mode):
    random = Random(seed)
    rules = random_rules(random, hard_mode)
    tree, plain = random_tree(random, rules), PlainSearch(rules)
    lessons = coached(rules, tree)
    gap = difference(tree.histogram, plain.best([]))
    assert lessons.mistakes
    assert lessons.unsettled == []
    assert difference(summed(each.cost for each in lessons.mistakes), ()) == gap == lessons.gap
    for mistake in lessons.mistakes:
        history = lessons.history(mistake.move)
        assert not rules.why_illegal(history, mistake.best.guess)
        assert mistake.best.histogram == plain.best(history)
        assert mistake.best.histogram == plain.after(history, mistake.best.guess)
        assert mistake.played.histogram == plain.after(history, mistake.played.guess)
        assert mistake.cost[-1] > 0
    order = [(len(each.cost), each.cost[::-1]) for each in lessons.mistakes]
    assert order == sorted(order, reverse=True)


def test_a_run_cut_short_at_any_report_says_nothing_untrue_and_can_carry_on():
    rules = Rules(SMALL)
    tree, problem = Tree.of(walk(lambda _, left: left[0], SMALL.answers)), Problem.under(rules)
    findings, reports = Findings(), []
    settle(problem, tree, findings, lambda: reports.append(json.dumps(findings.as_json())))
    whole = Lessons(tree, findings)
    costs = {each.move.key: each.cost for each in whole.mistakes}
    partial = [Lessons(tree, Findings.from_json(json.loads(each))) for each in reports[:-1]]
    for lessons in partial:
        unknown = {move.key for move in lessons.unsettled}
        assert lessons.first.key in unknown
        assert (lessons.gap, lessons.opener_cost) == (None, None)
        found = {each.move.key: each.cost for each in lessons.mistakes}
        assert found == {key: cost for key, cost in costs.items() if key not in unknown}
    assert len(partial[0].unsettled) > len(partial[-1].unsettled) == 1
    assert partial[0].opener_cost_at_least is None
    assert partial[-1].opener_cost_at_least == whole.opener_cost != ()
    settle(problem, tree, resumed := Findings.from_json(json.loads(reports[1])))
    assert resumed == findings


def test_a_known_optimum_is_not_searched_for_again():
    tree = Tree.of(walk(lambda _, left: left[0], SMALL.answers))
    findings = Findings(best_found=(told := Play("zzzzz", (115,))), best_found_is_optimum=True)
    settle(Problem.under(Rules(SMALL)), tree, findings)
    assert findings.best_found == told


@pytest.mark.parametrize("hard_mode", [False, True])
def test_each_wasted_guess_of_a_hundred_is_a_mistake(hard_mode):
    rules = Rules(WordList.of(["batch", "catch", "hatch"], ["fuzzy"]), hard_mode=hard_mode)
    tree = Tree.of(walk(lambda past, left: "fuzzy" if len(past) < 97 else left[0], rules.answers))
    lessons = coached(rules, tree)
    assert len(tree.histogram) == 100
    assert [each.move.earlier for each in lessons.mistakes] == list(range(96, -1, -1))
    assert lessons.opener_cost == (-1, 0, 0, 1)
