"""A contest's submissions on the arena's own pages."""

import re

import pytest
from django.utils import timezone

from arena.boards.rivals import leading_games
from arena.contests.organising import remove_member, stop_repeating
from arena.contests.rounds import start_the_monthly_contest
from arena.contests.standings import standings_of
from arena.models.contests import Contest
from tests.arena.contests import factories as make
from tests.arena.factories import enter
from tests.pages import on_one_line

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture
def contest():
    return make.contest()


@pytest.fixture
def sent(contest, user, make_user):
    """Ada's two entries and a rival's one. The rival's two equal ones would outrank hers."""
    rival, board = make_user("rival"), contest.practice_board
    for member in (user, rival):
        contest.members.create(user=member)
    for _ in range(2):
        theirs = enter(rival, (2, 1), board=board, name="Theirs")
    return enter(user, (1, 1, 1), board=board), enter(user, (1, 2), board=board), theirs


def sound_page(client, path):
    """Its text, once every link into the arena is known to work."""
    response = client.get(path)
    assert response.status_code == 200
    assert not re.search(r"contest-\d", response.text, re.IGNORECASE)
    for link in set(re.findall(r'href="(/arena/[^"#]*)', response.text)):
        assert client.get(link.replace("&amp;", "&")).status_code == 200, link
    return on_one_line(response)


def test_only_the_program_that_stands_for_a_member_has_a_rank_and_it_is_theirs(ada, sent):
    worse, better, _ = sent
    assert [row["submission"].rank for row in rows_of_mine(ada)] == [2, None]
    assert ada.get(f"/api/v1/submissions/{better.pk}/").json()["rank"] == 2
    assert ada.get(f"/api/v1/submissions/{worse.pk}/").json()["rank"] is None


def rows_of_mine(client):
    [career] = client.get("/arena/mine/").context["careers"]
    return career["rows"]


def test_while_it_is_open_pages_name_the_contest_and_offer_no_comparison(ada, user, contest):
    own = make.send(user, contest)
    make.rule_on_all()
    page = sound_page(ada, own.get_absolute_url())
    assert f'A practice program in <a href="{contest.get_absolute_url()}">' in page
    for absent in ("/compare/", 'id="coach"', "frontier", "optimum", "Same tree"):
        assert absent not in page
    assert "(practice)" in sound_page(ada, "/arena/mine/")
    sound_page(ada, f"/arena/entries/{own.pk}/tree/")
    assert "once that is final" in sound_page(ada, f"/arena/compare/?a={own.pk}&b={own.pk}")
    assert "waits until" in ada.get(f"/arena/entries/{own.pk}/coach/").text
    assert not ada.get("/arena/compare/").context["choices"]


def test_once_it_is_final_all_opens_up_there_and_nowhere_else(ada, user, make_user, client):
    contest = make.contest(public=True)
    for member in (user, make_user("rival")):
        make.send(member, contest, name="Contender")
    make.close(contest)
    own, theirs = (standing.program for standing in standings_of(contest))

    page = sound_page(ada, own.get_absolute_url())
    for present in ("A final program in", "Compare side by side", "Ask the coach", 'data-rank="1"'):
        assert present in page
    assert "frontier" not in page
    assert "Same tree" not in sound_page(ada, theirs.get_absolute_url())
    assert theirs in ada.get(f"/arena/compare/?a={own.pk}").context["choices"]
    assert "Autumn (final)" in sound_page(ada, f"/arena/compare/?a={own.pk}&b={theirs.pk}")
    assert "(final)" in sound_page(ada, "/arena/mine/")

    client.logout()
    for path in ("", "golf/", "golf/frontier/", "compare/"):
        assert "Contender" not in client.get(f"/arena/{path}").text
    assert leading_games(own.board.words.answers[0]) == []


def test_one_who_was_removed_sees_their_own_and_no_more(ada, user, make_user, contest):
    make.send(make_user("rival"), contest, name="Theirs")
    own = make.send(user, contest)
    remove_member(contest.members.get(user=user))
    make.close(contest)
    for path in (own.get_absolute_url(), "/arena/mine/", f"/arena/compare/?a={own.pk}"):
        assert "Theirs" not in sound_page(ada, path)


def test_the_front_page_leads_with_the_monthly_contest_until_it_is_ended(client):
    start_the_monthly_contest(timezone.now())
    make.drop_the_house()
    monthly = Contest.objects.get()
    page = client.get("/arena/").text
    assert page.index("Enter the contest") < page.index("<h1>") < page.index("answers only")
    make.close(stop_repeating(monthly))
    page = client.get("/arena/").text
    assert "The monthly contest has ended" in page
    assert "Enter the contest" not in page


def test_publishing_says_when_others_can_read(ada, sent):
    change = f"/arena/entries/{sent[0].pk}/change/"
    ada.post(change, {"action": "publish"})
    assert "read the source once it is final" in ada.get("/arena/mine/").text
