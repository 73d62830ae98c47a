import pytest

from arena.house import HOUSE_PROGRAMS
from arena.marking.phrases import phrasing_of
from arena.marking.report import MAX_BYTES_EACH, MAX_BYTES_IN_ALL, bytes_to_read
from arena.marking.similarity import given_phrases, scores_of
from tests.arena.marking.programs import COUNTER, GROUPS, LETTERS, SOLUTIONS, WORST_CASE, disguised


def highest(*sources, starter="", filename="bot.py"):
    phrasings = [phrasing_of(source, filename) for source in sources]
    return scores_of(phrasings, given_phrases(starter))[0].similarity


@pytest.mark.parametrize("source", SOLUTIONS, ids=range(len(SOLUTIONS)))
def test_a_disguised_copy_scores_high(source):
    assert highest(source, disguised(source)) > 0.9


def test_independent_solutions_score_low():
    assert highest(*SOLUTIONS) < 0.2


def test_padding_does_not_hide_a_copy():
    assert highest(GROUPS, WORST_CASE + disguised(GROUPS) + LETTERS) > 0.9


def test_the_organisers_starter_does_not_count():
    filled_in = GROUPS + COUNTER, disguised(GROUPS) + LETTERS
    assert highest(*filled_in) > 0.5
    assert highest(*filled_in, starter=GROUPS) < 0.2
    assert highest(GROUPS + COUNTER, disguised(GROUPS + COUNTER), starter=GROUPS) > 0.9


def test_the_houses_programs_do_not_count():
    assert {highest(*[program.source.decode()] * 2) for program in HOUSE_PROGRAMS} == {0}


def test_the_same_one_liner_is_no_strong_lead():
    source = "def guess(history, candidates):\n    return candidates[len(candidates) // 2]\n"
    assert 0 < highest(source, source) < 0.5


def test_a_program_that_does_not_parse_is_compared_like_any_other():
    assert highest(GROUPS, f"print(((\n  $?\n{GROUPS}\ndef unfinished(:\n\t'") > 0.9
    assert highest("", "\0\ufffd'") == 0


@pytest.mark.parametrize("filename", ["bot.c", "Bot.java"])
def test_other_languages_survive_a_disguise_too(filename):
    count = (
        "int count(char *w, char c) {\n int n = 0;\n while (*w) n += *w++ == c;\n return n;\n}\n"
    )
    best = "int best(int *a, int n) { int b = 0; for (; n--;) if (a[n] > a[b]) b = n; return b; }\n"
    copy = best.replace("a[", "/* mine */ xs[").replace("*a", "*xs") + count.replace("\n", " ")
    assert highest(count + best, copy, filename=filename) > 0.9
    assert highest(count, best, filename=filename) == 0


def test_large_programs_share_what_the_small_ones_leave():
    assert bytes_to_read([2000] * 80 + [10**6]) == MAX_BYTES_EACH
    assert bytes_to_read([1000] * 40 + [10**6] * 40) == (MAX_BYTES_IN_ALL - 40_000) // 40
