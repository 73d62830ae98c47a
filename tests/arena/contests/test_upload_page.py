"""Entering a contest by the usual upload page."""

from datetime import timedelta

import pytest
from django.utils import timezone

from arena.contests.organising import remove_member
from arena.contests.taking_part import join
from arena.models import Submission
from arena.models.contests import Contest, Member
from sitekit.arrivals import ARRIVED_AT
from sitekit.models import Receipt
from tests.arena.contests import factories as make
from tests.arena.factories import first_candidate_tree

pytestmark = pytest.mark.django_db

SUBMIT = "/arena/submit/"
CODE = "def guess(history, candidates): return an_hour_of_work"


@pytest.fixture
def contest(user):
    made = make.contest(cpu_seconds=7, max_program_bytes=1500, hard_mode=True)
    join(user, made, timezone.now())
    return made


def post(client, contest, code=CODE, **more):
    form = {"code": code, "rules": f"contest:{contest.pk}"} | more
    return client.post(f"{SUBMIT}?contest={contest.pk}", form)


def offered(response):
    return [value for value, _ in response.context["form"].fields["rules"].choices]


def test_the_page_gives_the_contests_rules_and_sends_there(ada, contest):
    page = ada.get(f"{SUBMIT}?contest={contest.pk}").text
    for said in ("Autumn", "1,500 bytes and 7 CPU seconds", "hard mode", "40 sealed answers"):
        assert said in page
    assert 'type="radio"' not in page
    assert post(ada, contest).status_code == 302
    assert Submission.objects.get().board == contest.practice_board


def test_the_choice_holds_only_contests_that_the_reader_can_enter_now(ada, user, contest):
    public, closed, barred = (make.contest(public=True) for _ in range(3))
    make.contest(name="Not theirs")
    make.contest(public=True, opens_at=timezone.now() + timedelta(hours=1))
    make.pass_the_deadline(closed)
    remove_member(join(user, barred, timezone.now()))
    assert offered(ada.get(SUBMIT))[4:] == [f"contest:{contest.pk}", f"contest:{public.pk}"]
    ada.post(SUBMIT, {"code": CODE, "rules": f"contest:{public.pk}"})
    assert Submission.objects.get().board == public.practice_board


def test_an_outsider_learns_nothing_of_a_private_contest(ada):
    private = make.contest()
    for number in (private.pk, "", "x", "9" * 30, "%00"):
        assert ada.get(f"{SUBMIT}?contest={number}").status_code == 404
    for rules in (f"contest:{private.pk}", private.practice_board.name):
        page = post(ada, private, rules=rules).text
        assert "an_hour_of_work" in page
        assert "Autumn" not in page
    assert not Submission.objects.exists()


def test_a_tree_is_refused_with_the_reason(ada, contest):
    assert "a tree cannot play those" in post(ada, contest, first_candidate_tree().to_text()).text


def test_after_the_deadline_the_text_stays_and_other_places_are_offered(ada, contest):
    make.pass_the_deadline(contest)
    response = post(ada, contest)
    assert response.status_code == 409
    for kept in ("The contest has closed.", "an_hour_of_work", 'type="radio"'):
        assert kept in response.text
    assert "accepted_draft" not in response.cookies


def test_a_wait_for_the_database_does_not_cost_the_deadline(ada, contest, monkeypatch):
    take_receipt = Receipt.objects.get_or_create

    def as_the_deadline_passes(**fields):
        Contest.objects.update(closes_at=timezone.now())
        return take_receipt(**fields)

    monkeypatch.setattr(Receipt.objects, "get_or_create", as_the_deadline_passes)
    for _ in range(2):
        assert post(ada, contest, csrfmiddlewaretoken="one copy").status_code == 302
    assert Submission.objects.count() == 1


def test_a_wait_for_a_thread_does_not_cost_the_deadline(ada, contest):
    ada.defaults[ARRIVED_AT] = timezone.now()
    Contest.objects.update(closes_at=timezone.now())
    assert post(ada, contest).status_code == 302
    assert Submission.objects.count() == 1


def test_editing_and_submitting_another_stay_in_the_contest(ada, user, contest):
    sent = make.send(user, contest)
    editor = ada.get(f"/arena/entries/{sent.pk}/edit/")
    assert f'type="hidden" name="rules" value="contest:{contest.pk}"' in editor.text
    uneditable = make.send(user, contest, f"{CODE}\n# \0")
    assert f'{SUBMIT}?contest={contest.pk}"' in ada.get(uneditable.get_absolute_url()).text


def test_editing_a_program_of_a_closed_round_leads_to_the_open_one(ada, user):
    first = make.contest(public=True, repeat="weekly")
    sent = make.send(user, first)
    make.close(first)
    form = ada.get(f"/arena/entries/{sent.pk}/edit/").context["form"]
    assert form["rules"].value() == f"contest:{first.next_round.pk}"
    assert Member.objects.filter(contest=first.next_round, user=user).exists()


def test_the_page_offers_only_what_the_contest_takes(ada):
    modules, python = (make.contest(public=True, runtimes=[each]) for each in ("wasm", "python"))
    for page in (ada.get(f"{SUBMIT}?contest={modules.pk}").text, post(ada, modules, "").text):
        assert "<textarea" not in page
        assert "Let anyone" not in page
        assert "module or a tree" not in page
        assert "def guess" not in page
        assert "/arena/starters/bot.c" in page
        assert "/arena/starters/bot.js" not in page
    page = ada.get(f"{SUBMIT}?contest={python.pk}").text
    assert "<textarea" in page
    assert "attached_source" not in page
