import html
import re
import subprocess
from datetime import timedelta

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from arena.contests.closing import advance_contests
from arena.contests.organising import remove_member
from arena.contests.taking_part import join
from arena.models import Submission
from arena.models.contests import Contest, Member
from tests.arena.contests.factories import (
    close,
    contest,
    drop_the_house,
    organiser,
    pass_the_deadline,
    rule_on_all,
    send,
)

pytestmark = pytest.mark.django_db

LAST_CANDIDATE = "def guess(history, candidates):\n    return candidates[-1]\n"


def page(client, path):
    response = client.get(path)
    assert response.status_code == 200
    return html.unescape(response.text)


def test_the_list_sorts_what_the_reader_may_see(user, client_of, client):
    join(user, contest(name="Joined"), timezone.now())
    contest(name="Anyone's", public=True)
    contest(name="Secret")
    close(contest(name="Over", public=True))
    text = page(client_of(user), "/arena/contests/")
    assert re.search("Mine</h2>.*Joined.*Public</h2>.*Anyone's.*Past</h2>.*Over", text, re.DOTALL)
    assert "Secret" not in text
    assert "New contest" not in text
    assert "Joined" not in page(client, "/arena/contests/")
    assert "New contest" in page(client_of(organiser()), "/arena/contests/")


def test_an_invitation_names_the_contest_and_only_a_post_joins(user, client, client_of):
    held = contest()
    link = f"/arena/contests/join/{held.invite_code}/"
    assert f'signup/?next={link}">Sign up to join' in page(client, link)
    assert client.post(link).status_code == 200
    assert "Join <bdi>Autumn" in page(client_of(user), link)
    assert not Member.objects.exists()
    assert client_of(user).post(link).url == held.get_absolute_url()
    assert client_of(user).get(link).url == held.get_absolute_url()
    remove_member(Member.objects.get(user=user))
    assert "has removed you" in page(client_of(user), link)
    assert client_of(user).post(link).status_code == 403


def test_an_invitation_to_a_closed_contest_says_so(user, client_of):
    pass_the_deadline(held := contest())
    assert "takes no new" in page(client_of(user), f"/arena/contests/join/{held.invite_code}/")


def test_only_a_public_contest_is_joined_from_its_page(user, client_of):
    private, public = contest(), contest(public=True)
    assert client_of(user).post(f"{private.get_absolute_url()}join/").status_code == 404
    client_of(user).post(f"{public.get_absolute_url()}join/")
    assert Member.objects.get().contest == public


def test_a_member_chooses_a_final_program_among_their_own(user, make_user, client_of):
    held, ada = contest(), client_of(user)
    send(user, held)
    own, rivals = send(user, held, LAST_CANDIDATE), send(make_user("eve"), held)
    rule_on_all()
    choose = f"{held.get_absolute_url()}final/"
    for wrong in (rivals.pk, "x", 10**30):
        assert ada.post(choose, {"program": wrong}).status_code == 404
    assert "You have chosen" in ada.post(choose, {"program": own.pk}, follow=True).text
    assert Member.objects.get(user=user).chosen == own
    ada.post(choose)
    assert Member.objects.get(user=user).chosen is None


def test_a_contest_shows_each_secret_only_once_it_is_final(user, make_user, client_of, tmp_path):
    held, ada = contest(), client_of(user)
    path = held.get_absolute_url()
    own, rivals = send(user, held), send(make_user("eve"), held, name="Rival")
    rule_on_all()
    text = page(ada, path)
    assert held.commitment in text
    assert own.get_absolute_url() in text
    assert rivals.get_absolute_url() not in text

    pass_the_deadline(held)
    advance_contests(timezone.now())
    drop_the_house()
    assert "Judging: 0 of 2" in page(ada, path)
    rule_on_all()
    text = page(ada, path)
    assert "Judging: 2 of 2" in text
    assert held.seal.salt not in text
    assert ada.get(f"{path}words/sealed-answers/").status_code == 404

    advance_contests(timezone.now())
    text = page(ada, path)
    assert Member.objects.get(user=rivals.author).final.get_absolute_url() in text
    download = ada.get(f"{path}words/sealed-answers/")
    name = re.search(r'filename="(.+?)"', download["Content-Disposition"])[1]
    (tmp_path / name).write_bytes(download.getvalue())
    command = re.search(r'id="check-command">(.*?)</pre>', text)[1]
    printed = subprocess.check_output(["sh", "-c", command], cwd=tmp_path, text=True)
    assert printed.split()[0] == held.commitment


def test_a_program_that_fails_the_final_is_listed_with_its_verdict(user, client):
    held = contest(public=True)
    opener = held.practice_board.rules.answers[0]
    send(user, held, f"def guess(h, c):\n    return c[0] if h else {opener!r}\n")
    close(held)
    assert "illegal guess" in page(client, held.get_absolute_url())


@pytest.mark.parametrize("is_final", [False, True])
def test_more_members_cost_no_more_queries(user, django_user_model, client_of, is_final):
    held, ada = contest(), client_of(user)
    send(user, held)
    close(held) if is_final else rule_on_all()

    def queries():
        with CaptureQueriesContext(connection) as captured:
            page(ada, held.get_absolute_url())
        return len(captured)

    queries()
    with_one = queries()
    entry, member = Submission.objects.latest("pk"), Member.objects.get()
    for number in range(60):
        entry.pk = member.pk = None
        entry.author = member.user = django_user_model.objects.create(username=f"m{number}")
        entry.save()
        member.final = entry if is_final else None
        member.save()
    assert queries() == with_one
    assert "m59" in page(ada, f"{held.get_absolute_url()}?page=2")


def test_rounds_link_to_each_other_and_the_lead_names_past_winners(user, client):
    first = contest(public=True, repeat="weekly")
    send(user, first)
    close(first)
    second = Contest.objects.get(previous=first)
    assert f'href="{second.get_absolute_url()}">Round 2' in page(client, first.get_absolute_url())
    assert "Round 1</a>" in page(client, second.get_absolute_url())
    lead = render_to_string("arena/contests/_lead.html", {"contest": second, "user": user})
    assert re.search(rf"left.*{user}.*Past winners.*Round 1</a>:\s+<bdi>{user}", lead, re.DOTALL)


def test_an_upcoming_contest_can_be_joined_and_not_yet_entered(user, client_of):
    held = contest(public=True, opens_at=timezone.now() + timedelta(hours=3))
    text = page(client_of(user), held.get_absolute_url())
    assert "Opens in 2" in text
    assert "Join the contest" in text
    assert "Submit a program" not in text
