import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.races import race
from wordlesite.accounts.sso.identities import find_or_make_account
from wordlesite.accounts.sso.names import free_name, wanted_name
from wordlesite.accounts.sso.provider import Identity
from wordlesite.accounts.usernames import check_spelling


@pytest.mark.parametrize(
    ("claims", "name"),
    [
        ({"preferred_username": "ada.l", "name": "Ada Lovelace"}, "ada.l"),
        ({"preferred_username": "ada@example.org", "name": "Lovelace, Ada"}, "Lovelace.Ada"),
        ({"preferred_username": "+44 20 7946 0000", "given_name": "Ada"}, "Ada"),
        ({"name": "ada\N{FULLWIDTH COMMERCIAL AT}example.org", "email": "a@b.org"}, "player"),
        ({"name": "Zoe\N{COMBINING DIAERESIS} O'Neil"}, "Zoë.ONeil"),
        ({"name": "山田 太郎"}, "山田.太郎"),
        ({"name": "\N{RIGHT-TO-LEFT OVERRIDE}דנה"}, "דנה"),
        ({"name": "प्रिया"}, "player"),
        ({"name": "\N{HANGUL FILLER}", "nickname": ["ada"]}, "player"),
        ({"name": "Augusta Ada King-Noel of Lovelace"}, "Augusta.Ada.King-Noel.of"),
    ],
)
def test_a_name_comes_from_the_first_claim_that_can_be_shown(claims, name):
    assert wanted_name(claims) == name


@given(st.text())
def test_any_claim_gives_a_name_that_sign_up_would_take(claim):
    name = wanted_name({"name": claim})
    check_spelling(name)
    assert "@" not in name


def test_a_name_that_is_reserved_or_taken_gets_a_number_within_the_limit(make_user):
    assert free_name("House") == "House2"
    names = [make_user(free_name("É" * 24)).username for _ in range(12)]
    assert names[:2] == ["É" * 24, "É" * 23 + "2"]
    assert {len(name) for name in names} == {24}


def test_first_sign_ins_at_one_moment_make_one_account_each(transactional_db):
    people = [Identity(subject, {"name": "ada"}) for subject in "1122"]
    results = race(lambda: find_or_make_account(people.pop()), runners=4)
    assert sorted(user.username for user, is_new in results if is_new) == ["ada", "ada2"]
