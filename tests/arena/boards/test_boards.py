import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from arena import boards
from arena.boards import Filters
from arena.boards.pages import standings
from arena.entries import ranks, submissions
from arena.judge import Kind, Ruling, Verdict
from arena.models import Submission
from solver.words import Rulebook
from tests.arena.factories import NOON, Shaped, enter, judged, queued

pytestmark = pytest.mark.django_db

API = "/api/v1/arena/golf/leaderboard/"
BEST_FIRST = [
    [(1, 1000, 900, 414), (1, 1000, 899, 415), (1, 999, 900, 415), (1, 998, 900, 415, 1)],
    [(1, 60, 1082, 1139, 33), (1, 91, 1210, 910, 98, 5)],
    [(1, 1000, 1305, 9), (1, 1000, 1304, 10), (1, 1000, 1214, 100)],
    [(1, 2307, *[1] * 7), (1, 2306, *[1] * 8), (1, 2216, *[1] * 98)],
]


def ranked(rulebook=Rulebook.GOLF, **filters):
    entries = ranks.with_ranks(boards.board(rulebook, Filters(**filters)))
    return [(entry.rank, entry.name) for entry in entries]


@pytest.mark.parametrize("histograms", BEST_FIRST)
def test_the_database_orders_by_histogram_also_across_pages(client, user, histograms, monkeypatch):
    for histogram in reversed(histograms):
        enter(user, histogram)
    expected = list(enumerate(histograms, start=1))
    monkeypatch.setattr(standings, "PAGE_SIZE", 1)

    def from_api(**query):
        results = client.get(API, query).json()["results"]
        return [(row["rank"], tuple(row["histogram"])) for row in results]

    def from_page(number):
        (entry,) = client.get("/arena/golf/", {"show": "all", "page": number}).context["entries"]
        return entry.rank, entry.counts

    assert from_api() == expected
    assert [row for n in range(len(expected)) for row in from_api(limit=1, offset=n)] == expected
    assert [from_page(rank) for rank, _ in expected] == expected


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(st.sampled_from([1, 9, 10]), min_size=1, max_size=3), max_size=8))
def test_a_rank_is_one_more_than_the_number_of_better_entries(user, histograms):
    Submission.objects.all().delete()
    entries = [enter(user, histogram) for histogram in histograms]
    badness = [(len(histogram), histogram[::-1]) for histogram in histograms]
    for entry, own in zip(entries, badness, strict=True):
        assert ranks.with_ranks([entry])[0].rank == 1 + sum(other < own for other in badness)


def test_equal_histograms_share_a_rank_and_the_earlier_is_listed_first(client, user):
    for name, histogram in [("worse", (1, 2, 2)), ("early", (1, 3, 1)), ("late", (1, 3, 1))]:
        enter(user, histogram, name=name)
    assert ranked() == [(1, "early"), (1, "late"), (3, "worse")]
    assert [row["rank"] for row in client.get(API, {"offset": 1}).json()["results"]] == [1, 3]


def test_each_rulebook_has_its_own_board(user):
    golf = enter(user, (1, 2, 2), name="golf")
    classic = enter(user, (1, 4), name="classic", rulebook=Rulebook.CLASSIC)
    assert (ranked(), ranked(Rulebook.CLASSIC)) == ([(1, "golf")], [(1, "classic")])
    assert [entry.rank for entry in ranks.with_ranks([golf, classic])] == [1, 1]


def test_only_accepted_entries_that_are_neither_hidden_nor_withdrawn_take_a_rank(user):
    submissions.set_hidden(enter(user, (5,)), True)
    submissions.withdraw(enter(user, (5,)), NOON)
    judged(user, Ruling(Verdict.CRASHED, "Oops."))
    queued(user)
    enter(user, (1, 4), name="standing")
    assert ranked() == [(1, "standing")]


class TestFilters:
    @pytest.fixture(autouse=True)
    def field(self, user, make_user):
        bob = make_user("bob")
        enter(user, (1, 9, 1), name="tree", kind=Kind.TREE, size=5000)
        enter(user, (1, 8, 2), name="long", size=900)
        strict = enter(bob, (1, 7, 3), name="strict", size=300)
        enter(user, (1, 6, 4), name="short", size=100)
        enter(None, (9, 1, 0, 1), name="low-mean", size=2000)
        enter(None, (1, 1, 1, 8), name="plain", size=200)
        Submission.objects.filter(pk=strict.pk).update(obeys_hard_mode=True)

    @pytest.mark.parametrize(
        ("filters", "people"),
        [
            ({"best_only": True}, [(1, "tree"), (3, "strict")]),
            ({"programs_only": True}, [(2, "long"), (3, "strict"), (4, "short")]),
            ({"max_bytes": 300}, [(3, "strict"), (4, "short")]),
            ({"max_bytes": 0}, []),
            ({"hard_mode": True}, [(3, "strict")]),
            ({"best_only": True, "max_bytes": 299}, [(4, "short")]),
        ],
    )
    def test_a_filter_keeps_the_house_and_the_rank_among_all(self, client, filters, people):
        results = client.get(API, filters).json()["results"]
        listed = [(row["rank"], row["name"]) for row in results]
        assert listed == ranked(**filters) == [*people, (5, "low-mean"), (6, "plain")]

    def test_other_sorts_leave_ranks_alone(self):
        assert [rank for rank, _ in ranked(sort="mean")] == [5, 1, 2, 3, 4, 6]
        assert [rank for rank, _ in ranked(sort="size")] == [4, 6, 3, 2, 5, 1]

    def test_the_page_opens_on_each_authors_best(self, client):
        def ranks(**query):
            return [entry.rank for entry in client.get("/arena/golf/", query).context["entries"]]

        assert ranks() == [1, 3, 5, 6]
        assert ranks(show="all", programs_only="on", sort="size") == [4, 6, 3, 2, 5]

    def test_a_bad_filter_is_named_and_the_board_still_shows(self, client):
        response = client.get("/arena/golf/", {"max_bytes": "lots", "page": "x", "sort": "\0"})
        assert "Enter a whole number." in response.text
        assert len(response.context["entries"]) == 4


def test_of_an_authors_equal_entries_the_smaller_is_the_best(user):
    enter(user, (1, 4), name="first", size=500)
    enter(user, (1, 4), name="golfed", size=200)
    assert ranked(best_only=True) == [(1, "golfed")]


def test_the_frontier_holds_the_programs_that_beat_every_smaller_one(client, user):
    for name, size, worst in [
        ("bigger and worse", 400, 7),
        ("best", 900, 1),
        ("same size and worse", 300, 6),
        ("middle", 300, 5),
        ("equal and later", 300, 5),
        ("bigger and equal", 500, 5),
        ("tiny", 50, 9),
    ]:
        enter(user, (10 - worst, worst), name=name, size=size)
    enter(user, (10,), name="tree", kind=Kind.TREE, size=10)
    submissions.set_hidden(enter(user, (10,), name="hidden", size=10), True)
    results = client.get("/api/v1/arena/golf/frontier/").json()["results"]
    assert [row["name"] for row in results] == ["tiny", "middle", "best"]


@pytest.mark.parametrize("url", [API, "/arena/", "/arena/golf/", "/arena/golf/frontier/"])
def test_queries_do_not_grow_with_the_entries_and_load_no_tree(client, make_user, url):
    def queries_with(numbers):
        for number in numbers:
            enter(make_user(f"author{number}"), Shaped.like((number, 40 - number)), size=number)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url).status_code == 200
        return [query["sql"] for query in queries]

    client.get("/accounts/login/")  # The first page also reads the branding.
    few, many = queries_with([1]), queries_with(range(2, 30))
    assert len(few) == len(many)
    assert not [sql for sql in many if "arena_report" in sql or "arena_source" in sql]
