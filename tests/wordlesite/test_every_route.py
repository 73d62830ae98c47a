"""Walks whatever routes exist, so that a new one is covered without being listed here."""

import re
from datetime import timedelta
from itertools import product

import pytest
from django.core import serializers
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from arena.models import Submission
from arena.submissions import submit
from arena.tasks import judge_next
from games.leagues import create_league
from games.models import Game, League, Membership, Puzzle
from games.puzzles import fill_through
from solver.words import Rulebook
from tests.games.factories import finish, make_puzzles, new_visitor, play
from wordlesite.accounts.models import ApiToken
from wordlesite.accounts.tokens import create_token

ANSWER = "cynic"
MARKUP = '<img src="x">'
WORKING = b"""# private-source
print('<img src="x">', 'private' + '-log')
def guess(history, candidates):
    return candidates[0]
"""
CRASHING = b"def guess(history, candidates):\n    raise ValueError('private-message')\n"
SECRETS = [
    *("private-source", "private-log", "private-message", "private-league", "private-token"),
    "private@example.org",
]
# What the site shows of every bot, or works out from the visitor's own input, has every word.
NAMES_ANY_WORD = re.compile(r"/arena/|/submissions/|/explorer/")
PLACEHOLDER = re.compile(r"<(?:\w+:)?(\w+)>")


@pytest.fixture
def owner(make_user):
    """Someone with one of everything, on a site whose every puzzle has the same answer."""
    owner = make_user("ada", email="private@example.org")
    *_, today = make_puzzles(2, ANSWER)
    fill_through(today.date + timedelta(1))
    Puzzle.objects.update(answer=ANSWER)
    finish(today, 2, new_visitor(owner))
    create_league(owner, f"private-league{MARKUP}")
    create_token(owner, f"private-token{MARKUP}")
    for content in (WORKING, CRASHING):
        submit(owner, name=MARKUP, rulebook=Rulebook.GOLF, content=content, now=timezone.now())
        judge_next()
    assert {each.verdict for each in Submission.objects.all()} == {"accepted", "crashed"}
    return owner


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif "(?P<" not in route:
            yield f"/{route}"


def every_path(owner):
    submissions = list(Submission.objects.values_list("pk", flat=True))
    values = {
        "code": ["a-wrong-code"],
        "content_type_id": [1],
        "contest_id": [1],
        "id": [owner.pk],
        "key": ["original"],
        "league_id": [League.objects.get().pk],
        "member_id": [1],
        "number": [1, 2, 3],
        "object_id": [1, *submissions],
        "part": ["source", "log", "tree", "answers", "database"],
        "pk": submissions,
        "rulebook": list(Rulebook),
        "rules": list(Rulebook),
        "slug": ["entropy"],
        "template_id": submissions,
        "token_id": [ApiToken.objects.get().pk],
        "user_id": [owner.pk],
    }
    for route in routes():
        template = PLACEHOLDER.sub("{}", route)
        for filling in product(*(values[name] for name in PLACEHOLDER.findall(route))):
            yield template.format(*filling)


def belongings():
    models = (Game, League, Membership, ApiToken, Submission)
    return [serializers.serialize("json", model.objects.order_by("pk")) for model in models]


@pytest.mark.parametrize("signed_in", [False, True])
def test_no_route_gives_a_stranger_or_another_user_a_secret(owner, client, make_user, signed_in):
    other = make_user("eve")
    play(Game.objects.get().puzzle, ["arise"], new_visitor(other))
    before, opened = belongings(), 0
    for path, method in product(every_path(owner), (client.get, client.post)):
        if signed_in:
            client.force_login(other)
        response = method(path)
        text = response.getvalue().decode(errors="replace").lower()
        assert response.status_code < 500 or path.startswith("/health/"), path
        assert [secret for secret in SECRETS if secret in text] == [], path
        assert ANSWER not in text or NAMES_ANY_WORD.search(path), path
        opened += response.status_code == 200
    assert opened > 30
    assert belongings() == before


def test_the_owner_finds_each_secret_and_as_an_admin_sees_markup_only_as_text(owner, client):
    type(owner).objects.update(is_staff=True, is_superuser=True, username=MARKUP)
    client.force_login(owner)
    seen = ""
    for path in every_path(owner):
        response = client.get(path)
        text = response.getvalue().decode(errors="replace")
        assert MARKUP not in text or "html" not in response["Content-Type"], path
        assert response.status_code < 500 or path.startswith("/health/"), path
        seen += text
    assert [secret for secret in (*SECRETS, ANSWER) if secret not in seen] == []
    assert "&lt;img" in seen
