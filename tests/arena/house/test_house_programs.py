import pytest

from arena.house import HOUSE_PROGRAMS
from arena.judge import judge
from arena.sandbox import self_test

pytestmark = pytest.mark.slow

SOURCES = {program.slug: program.source for program in HOUSE_PROGRAMS}
HISTOGRAMS = {
    ("first-candidate", "golf"): (1, 56, 407, 861, 722, 210, 44, 13, 1),
    ("first-candidate", "classic"): (1, 56, 407, 861, 722, 210, 44, 13, 1),
    ("letter-frequency", "golf"): (1, 132, 955, 957, 214, 41, 10, 3, 2),
    ("letter-frequency", "classic"): (1, 132, 955, 957, 214, 41, 10, 3, 2),
    ("minimax", "golf"): (1, 64, 964, 1154, 131, 1),
    ("minimax", "classic"): (1, 53, 990, 1162, 107, 2),
    ("entropy", "golf"): (1, 61, 1139, 1020, 92, 2),
    ("entropy", "classic"): (0, 44, 1219, 988, 63, 1),
}


@pytest.mark.parametrize("rulebook", ["golf", "classic"])
@pytest.mark.parametrize("slug", SOURCES)
def test_each_house_program_passes_the_judge_with_its_score(slug, rulebook):
    ruling = judge(SOURCES[slug], rulebook, confined=self_test() is None)
    assert ruling.tree.histogram == HISTOGRAMS[slug, rulebook]


HARD_HISTOGRAMS = {
    "first-candidate": HISTOGRAMS["first-candidate", "classic"],
    "letter-frequency": HISTOGRAMS["letter-frequency", "classic"],
    "minimax": (1, 89, 907, 1054, 209, 40, 12, 3),
    "entropy": (0, 79, 1041, 969, 183, 36, 5, 2),
}


@pytest.mark.parametrize("slug", SOURCES)
def test_each_house_program_obeys_hard_mode_where_it_must(slug):
    ruling = judge(SOURCES[slug], "classic", hard_mode=True, confined=self_test() is None)
    assert ruling.tree.histogram == HARD_HISTOGRAMS[slug]
    assert ruling.tree.obeys_hard_mode()
