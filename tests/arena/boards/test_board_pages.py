"""The pages' boards answer the question asked, while the API's keep their own meaning."""

import re

import pytest

from arena.judge import Kind
from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.arena.entries.test_pages import words_of
from tests.arena.factories import enter, first_candidate_tree, middle_candidate_tree
from tests.games.factories import finish, make_puzzle, new_visitor

pytestmark = pytest.mark.django_db


def numbers_on(response):
    return [int(number) for number in re.findall(r'data-rank="(\d+)"', response.text)]


class TestBoard:
    @pytest.fixture(autouse=True)
    def field(self, user, make_user):
        enter(user, (1, 9, 1), name="steady", size=900)
        enter(user, (8, 1, 2), name="quick", size=500)
        enter(user, (1, 6, 4), name="short", size=100)
        enter(make_user("bob"), (1, 9, 1), name="level", size=300)
        enter(None, (1, 1, 1, 8), name="house", kind=Kind.TREE, size=2000)

    def names(self, client, **query):
        return [entry.name for entry in client.get("/arena/golf/", query).context["entries"]]

    @pytest.mark.parametrize(
        ("sort", "best"), [("rank", "steady"), ("mean", "quick"), ("size", "short")]
    )
    def test_an_authors_best_is_by_the_chosen_measure(self, client, sort, best):
        assert self.names(client, sort=sort) == [best, "level", "house"]

    def test_the_api_still_takes_the_best_by_rank(self, client):
        reply = client.get("/api/v1/arena/golf/leaderboard/", {"best_only": True, "sort": "size"})
        assert [row["name"] for row in reply.json()["results"]] == ["level", "steady", "house"]

    @pytest.mark.parametrize("query", [{"programs_only": "on"}, {"max_bytes": 1999}])
    def test_a_filter_binds_the_house(self, client, query):
        assert self.names(client, **query) == ["steady", "level"]

    def test_an_empty_list_blames_the_filter(self, client):
        assert "No entry passes these filters" in client.get("/arena/golf/?hard_mode=on").text

    @pytest.mark.parametrize("page", ["/arena/", "/arena/golf/"])
    def test_the_default_view_gives_ranks_among_all_entries(self, client, page):
        assert numbers_on(client.get(page)) == [1, 1, 5]

    def test_a_tied_entry_shows_one_rank_on_every_page(self, client_of, make_user):
        tied = enter(author := make_user("cyd"), (1, 6, 4), name="tied", size=50)
        enter(make_user("dee"), (1, 7, 3), name="ahead")
        client = client_of(author)
        assert numbers_on(client.get(tied.get_absolute_url())) == [5]
        for page in ("/arena/", "/arena/golf/", "/arena/golf/?show=all", "/arena/golf/frontier/"):
            before_its_name = client.get(page).text.rpartition(">tied<")[0]
            assert re.findall(r'data-rank="(\d+)"', before_its_name)[-1] == "5", page
        assert re.search(r"rank(&nbsp;|.)5 tied", words_of(client.get("/arena/golf/?sort=size")))
        assert '<td class="number">5</td>' in client.get("/arena/mine/").text

    def test_places_run_on_across_pages(self, client, monkeypatch):
        monkeypatch.setattr("arena.boards.pages.standings.PAGE_SIZE", 2)
        assert numbers_on(client.get("/arena/golf/?sort=size&page=2")) == [3]

    def test_the_full_list_gives_ranks(self, client):
        assert numbers_on(client.get("/arena/golf/?show=all")) == [1, 1, 3, 4, 5]


def test_an_entry_says_where_it_stands_on_the_frontier(client, user):
    def page_of(entry):
        return words_of(client.get(entry.get_absolute_url()))

    small = enter(user, first_candidate_tree(), name="Small", size=100)
    best = enter(user, optimal_tree(Rulebook.GOLF), name="Best", size=900)
    assert "step 1 of 2" in page_of(small)
    assert "step 2 of 2" in page_of(best)
    assert "Small does as well in 100 bytes. This histogram would take a step at 99 bytes" in (
        page_of(enter(user, first_candidate_tree(), size=200))
    )
    assert "step 1 of 2" in page_of(enter(user, first_candidate_tree(), size=99))
    assert "A tree takes no step" in page_of(enter(user, kind=Kind.TREE))


def test_a_comparison_tells_namesakes_apart(client, user):
    first, second = enter(user), enter(user)
    response = client.get("/arena/compare/", {"a": first.pk, "b": second.pk})
    assert len(set(re.findall(r'<option value="\d+"[^>]*>([^<]+)', response.text))) == 2
    assert all(f"Bot #{entry.pk} wins" in words_of(response) for entry in (first, second))


def test_a_person_meets_no_bot_and_no_game_twice(ada, user, make_user):
    enter(make_user("bob"), optimal_tree(Rulebook.GOLF), name="Copy of the optimum")
    for rulebook in Rulebook:
        enter(None, optimal_tree(rulebook), name="Optimum", rulebook=rulebook)
    enter(user, middle_candidate_tree(), name="Mine")
    enter(user, first_candidate_tree(), name="Mine", rulebook=Rulebook.CLASSIC)
    enter(make_user("cyd"), middle_candidate_tree(), name="Twin", rulebook=Rulebook.CLASSIC)
    finish(make_puzzle(), 1, new_visitor(user))
    response = ada.get("/puzzles/1/bots/")
    assert [match.bot.name for match in response.context["contest"].matches] == ["Optimum", "Mine"]
    assert "You beat 2 of 2 bots" in words_of(response)
