import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from games.leagues import membership
from games.models import League, Webhook
from sitekit.refusals import Refusal
from tests.games.factories import finish, new_visitor, play


@pytest.fixture
def member(make_user):
    return make_user("grace")


@pytest.fixture
def league(user, member, puzzle):
    league = membership.create_league(user, "Kitchen <b>table</b>")
    membership.join_league(league, member)
    return league


def names_in(league):
    return [membership.user.username for membership in league.memberships.all()]


def test_an_account_starts_a_league_and_a_friend_joins_by_its_link(user, member, client_of):
    page = client_of(user).post("/leagues/", {"name": "Office"}, follow=True)
    friend, link = client_of(member), page.context["invite_url"]
    assert "Join" in friend.get(link).text
    assert names_in(League.objects.get()) == ["ada"]
    friend.post(link)
    friend.post(link)
    assert names_in(League.objects.get()) == ["ada", "grace"]


def test_a_stranger_cannot_start_a_league(client, db):
    assert client.post("/leagues/", {"name": "Office"}).status_code == 403


def test_to_a_non_member_every_route_of_a_league_is_a_404(
    league, member, make_user, client, client_of
):
    home = league.get_absolute_url()
    for outsider in (client, client_of(make_user("eve"))):
        assert outsider.get(f"/api/v1{home}leaderboard/").status_code == 404
        assert outsider.get(home).status_code == (302 if outsider is client else 404)
        for action in ("renew", "leave", "close", f"remove/{member.pk}"):
            assert outsider.post(f"{home}{action}/").status_code == 404


def test_only_the_owner_renews_removes_or_closes(league, member, make_user, client_of):
    third = make_user("lin")
    membership.join_league(league, third)
    for action in ("renew", "close", f"remove/{third.pk}"):
        assert client_of(member).post(f"{league.get_absolute_url()}{action}/").status_code == 403
    assert names_in(league) == ["ada", "grace", "lin"]


def test_a_renewed_link_replaces_the_old_one(league, user, make_user, client_of):
    client_of(user).post(f"{league.get_absolute_url()}renew/")
    assert (
        client_of(make_user("eve")).post(f"/leagues/join/{league.invite_code}/").status_code == 404
    )


def test_a_removed_member_cannot_walk_back_in(league, user, member, client_of):
    client_of(user).post(f"{league.get_absolute_url()}remove/{member.pk}/")
    assert client_of(member).post(f"/leagues/join/{league.invite_code}/").status_code == 404
    assert names_in(league) == ["ada"]


def test_removing_someone_who_is_gone_says_so_and_keeps_the_link(league, user, member, client_of):
    membership.leave_league(league, member)
    page = client_of(user).post(f"{league.get_absolute_url()}remove/{member.pk}/", follow=True)
    assert "no longer in the league" in page.text
    assert League.objects.get().invite_code == league.invite_code


def test_todays_score_says_when_it_does_not_count_as_shown(league, puzzle, user, client_of):
    finish(puzzle, 2, new_visitor(user))
    puzzle.games.update(forfeited=True)
    assert "so it counts as 7" in client_of(user).get(league.get_absolute_url()).text


def test_a_league_outlives_its_owners_account_and_closes_with_its_last_member(league, user, member):
    user.delete()
    assert League.objects.get().owner == member
    member.delete()
    assert not League.objects.exists()


def test_the_leagues_leaderboard_has_only_members_but_the_field_is_everyone(
    league, puzzle, member, make_user, client_of
):
    finish(puzzle, 4, new_visitor(member))
    finish(puzzle, 2, new_visitor(make_user("eve")))
    board = client_of(member).get(f"/api/v1/leagues/{league.pk}/leaderboard/").json()
    (row,) = board["results"]
    assert (row["rank"], row["name"], row["against_field"]) == (1, "grace", 2)


def test_grids_show_letters_only_once_i_have_finished(league, puzzle, user, member, client_of):
    play(puzzle, ["arise", "rebus"], new_visitor(member))
    me = client_of(user)
    play(puzzle, ["fuzzy"], new_visitor(user))
    before = me.get(league.get_absolute_url())
    assert before.context["grids"][0].history == [("", "BYBYY"), ("", "GGGGG")]
    assert "ARISE" not in before.text
    play(puzzle, ["rebus"], new_visitor(user), first_turn=2)
    assert "ARISE" in me.get(league.get_absolute_url()).text


def test_a_leagues_name_stays_text_and_stays_off_the_game_page(league, puzzle, member, client_of):
    client = client_of(member)
    assert "Kitchen &lt;b&gt;table" in client.get(league.get_absolute_url()).text
    client.post(f"{league.get_absolute_url()}leave/")
    assert "Kitchen" not in client.get("/").text
    assert "You have left Kitchen &lt;b&gt;" in client.get("/leagues/").text


def test_signed_out_a_leagues_page_asks_for_sign_in_whether_or_not_it_exists(league, client):
    for path in (league.get_absolute_url(), "/leagues/999/"):
        assert client.get(path).url == f"/accounts/login/?next={path}"


def test_every_active_member_is_listed_once_ranked_or_not(
    league, puzzle, user, make_user, client_of
):
    gone = make_user("lin")
    membership.join_league(league, gone)
    for player in (user, gone):
        finish(puzzle, 3, new_visitor(player))
    type(gone).objects.filter(pk=gone.pk).update(is_active=False)
    for period, rank in (("today", 1), ("week", None)):
        page = client_of(user).get(league.get_absolute_url(), {"period": period})
        listed = [(row.name, row.rank, bool(grid)) for row, grid in page.context["members"]]
        assert listed == [("ada", rank, True), ("grace", None, False)]
        assert [grid.name for grid in page.context["grids"]] == ["ada"]


@pytest.mark.parametrize("heir_is_older", [False, True])
def test_an_admin_deletes_an_owner_and_the_heir_together(admin_client, make_user, heir_is_older):
    owner, heir = (make_user("ada"), make_user("grace"))[:: -1 if heir_is_older else 1]
    league, third = membership.create_league(owner, "Office"), make_user("lin")
    for member in (heir, third):
        membership.join_league(league, member)
    chosen = {"action": "delete_selected", "_selected_action": [owner.pk, heir.pk], "post": "yes"}
    assert admin_client.post("/admin/auth/user/", chosen).status_code == 302
    assert League.objects.get().owner == third


def test_leaving_goes_by_who_owns_the_league_now(league, user, member, make_user):
    third, as_the_heir_read_it = make_user("lin"), League.objects.get()
    membership.join_league(league, third)
    membership.leave_league(league, user)
    membership.leave_league(as_the_heir_read_it, member)
    assert League.objects.get().owner == third


def test_removing_a_member_asks_the_owner_first(league, user, member, client_of):
    removal = f"{league.get_absolute_url()}remove/{member.pk}/"
    assert f'action="{removal}confirm/"' in client_of(user).get(league.get_absolute_url()).text
    question = client_of(user).get(f"{removal}confirm/").text
    assert "Remove <bdi>grace</bdi>" in question
    assert f'method="post" action="{removal}"' in question
    assert names_in(league) == ["ada", "grace"]
    assert client_of(member).get(f"{removal}confirm/").status_code == 403


def test_an_old_invitation_says_to_ask_for_a_new_one(league, user, client):
    old_link = f"/leagues/join/{league.invite_code}/"
    membership.renew_invite(league, user)
    assert "Ask a member for a new one" in client.get(old_link).text


@pytest.mark.parametrize("noticed_by", ["saving", "the scheduler", "a member's visit"])
def test_a_deactivated_owner_hands_the_league_on(league, user, member, client_of, noticed_by):
    Webhook.objects.create(league=league, address="secret", done_through=0)
    User.objects.filter(pk=user.pk).update(is_active=False)
    if noticed_by == "saving":
        User.objects.get(pk=user.pk).save()
    elif noticed_by == "the scheduler":
        membership.tend_leagues(timezone.now())
    else:
        assert "Renew the invite link" in client_of(member).get(league.get_absolute_url()).text
    assert (League.objects.get().owner, names_in(league)) == (member, ["ada", "grace"])
    assert not Webhook.objects.exists()


def test_a_deactivated_owner_keeps_a_league_that_nobody_else_could_run(user):
    membership.create_league(user, "Office")
    user.is_active = False
    user.save()
    assert League.objects.get().owner == user


@pytest.mark.parametrize("path", ["page", "admin"])
def test_a_name_is_visible_and_turns_no_text_around(league, user, client_of, admin_client, path):
    def name_it(name):
        if path == "page":
            return client_of(user).post("/leagues/", {"name": name})
        return admin_client.post(f"/admin/games/league/{league.pk}/change/", {"name": name})

    assert "a name that can be seen" in name_it("\u200b\u3164").text
    assert "is required" in name_it("").text
    name_it("Off\u202eice")
    assert League.objects.latest("pk").name == "Office"


def test_a_program_that_starts_a_league_meets_the_same_rule(user):
    assert membership.create_league(user, "\u2067Office").name == "Office"
    with pytest.raises(Refusal, match="can be seen"):
        membership.create_league(user, "\u200b")


def test_an_upgrade_mends_only_the_names_that_break_the_rule(transactional_db, user):
    names = ["Off\u202eice", "\u200b", "Two  spaces\u200f"]
    made = [League.objects.create(owner=user, name=name) for name in names]
    loader = MigrationLoader(connection)
    migration = loader.get_migration("games", "0012_make_league_names_visible")
    with connection.schema_editor() as editor:
        migration.apply(loader.project_state(migration.dependencies), editor)
    mended = [league.name for league in League.objects.order_by("pk")]
    assert mended == ["Office", f"League {made[1].pk}", names[2]]
