import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import League
from sitekit.models import Receipt
from sitekit.repeats import LONGEST_WAIT, RECEIPT_LIFETIME, clear_old_receipts
from tests.races import race


def copy_of_form(client, path="/leagues/", **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


@pytest.fixture
def ada(client_of, user):
    return client_of(user)


def test_a_form_sent_twice_acts_once_and_leads_to_the_same_place(ada):
    form = copy_of_form(ada, name="Office")
    first, second = (ada.post("/leagues/", form) for _ in range(2))
    assert first.url == second.url == League.objects.get().get_absolute_url()
    assert "not done again" in ada.get(second.url).text


def test_a_changed_form_or_a_fresh_copy_is_a_new_request(ada):
    form = copy_of_form(ada, name="Office")
    for sent in (form, form | {"name": "Home"}, copy_of_form(ada, name="Office")):
        ada.post("/leagues/", sent)
    assert [league.name for league in League.objects.all()] == ["Home", "Office", "Office"]


def test_a_refused_form_can_be_sent_again_once_the_cause_is_gone(ada, monkeypatch):
    form = copy_of_form(ada, name="Office")
    with monkeypatch.context() as patch:
        patch.setattr("games.leagues.membership.MAX_OWNED_LEAGUES", 0)
        assert "Close one first" in ada.post("/leagues/", form).text
    ada.post("/leagues/", form)
    assert League.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_racing_repeats_act_once(client_of, user):
    clients = [client_of(user) for _ in range(4)]
    form = copy_of_form(clients[0], name="Office")
    replies = race(lambda: clients.pop().post("/leagues/", form), 4)
    assert {reply.url for reply in replies} == {League.objects.get().get_absolute_url()}


def test_a_form_that_was_cut_short_is_not_run_again_and_says_so(ada):
    form = copy_of_form(ada, name="Office")
    ada.post("/leagues/", form)
    Receipt.objects.update(location="", created_at=timezone.now() - LONGEST_WAIT)
    assert "cut short" in ada.post("/leagues/", form).text
    assert League.objects.count() == 1


def test_only_old_receipts_are_cleared(ada):
    ada.post("/leagues/", copy_of_form(ada, name="Office"))
    for age, left in ((timedelta(1), 1), (RECEIPT_LIFETIME, 0)):
        clear_old_receipts(timezone.now() + age)
        assert Receipt.objects.count() == left
