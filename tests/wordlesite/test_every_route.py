"""Walks whatever routes exist, so that a new one is covered without being listed here."""

import re
from datetime import timedelta
from itertools import product
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core import serializers
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve
from django.utils import timezone

from arena.contests.closing import advance_contests
from arena.contests.files import WORD_FILES
from arena.contests.roster.files import Person
from arena.contests.roster.rows import add_to_roster, join_by_personal_link
from arena.contests.words import Lists
from arena.entries.submissions import set_published, submit
from arena.models import Submission
from arena.models.contests import Contest, Member, RosterRow
from arena.tasks import judge_next
from games.daily.puzzles import fill_through
from games.leagues.membership import create_league
from games.models import Game, League, Membership, Puzzle
from solver.words import Rulebook
from tests.arena.contests import factories as contests
from tests.arena.kit.unpacked import files_in
from tests.games.factories import finish, make_puzzles, new_visitor, play
from tests.games.practice.factories import practise
from wordlesite.accounts.models import ApiToken
from wordlesite.accounts.tokens import create_token

pytestmark = pytest.mark.slow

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
# No other list has these.
CONTEST_LISTS = Lists(practice=["qpaaa", "qpbbb", "qpccc"], sealed=["qsaaa", "qsbbb", "qsccc"])
ON_THE_ROSTER = Person("private-id", "private-student", "private-student@example.org")
TELLTALE = f"{WORKING.decode()}import wordle\nprint(wordle.ANSWERS)"
ABSENT = 987654
ARENA_API = re.compile("/api/v1/(contests|submissions)/")
# With MEMBERS_ONLY. Whatever else carries `login_not_required` fails the walk.
OPEN_TO_STRANGERS = {
    *("account_login", "account_logout", "account_inactive", "account_signup"),
    *("account_invitation", "sso_sign_in", "sso_callback", "admin:login"),
    *("account_reset_password", "account_reset_password_done"),
    "account_reset_password_from_key_done",
    *("branding:page", "branding:accent", "branding:picture", "manifest", "health", "metrics"),
    *("offline", "service-worker", "choose-language", "script-messages"),
}
PLACEHOLDER = re.compile(r"<(?:\w+:)?(\w+)>")


@pytest.fixture
def owner(make_user):
    """Someone with one of everything, on a site whose every puzzle has the same answer."""
    owner = make_user("ada", email="private@example.org")
    *_, today = make_puzzles(2, ANSWER)
    fill_through(today.date + timedelta(1))
    Puzzle.objects.update(answer=ANSWER)
    finish(today, 2, new_visitor(owner))
    practise(new_visitor(owner), [ANSWER], answer=ANSWER)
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


def every_path(owner, submissions=None, **given):
    submissions = submissions or list(Submission.objects.values_list("pk", flat=True))
    values = {
        "code": ["a-wrong-code"],
        "content_type_id": [1],
        "contest_id": [1],
        "game_id": [owner.practice_games.get().pk],
        "id": [owner.pk],
        "import_id": [1],
        "kept_id": [1],
        "key": ["original"],
        "language": ["de"],
        "league_id": [League.objects.get().pk],
        "member_id": [1],
        "number": [1, 2, 3],
        "object_id": [1, *submissions],
        "other_id": [2],
        "part": ["source", "log", "tree", "answers", "database"],
        "pk": submissions,
        "row_id": list(RosterRow.objects.filter(user=owner).values_list("pk", flat=True)) or [1],
        "rulebook": list(Rulebook),
        "rules": list(Rulebook),
        "sender_id": [1],
        "slug": ["entropy"],
        "template_id": submissions,
        "token_id": [ApiToken.objects.get().pk],
        "user_id": [owner.pk],
    } | given
    for route in routes():
        template = PLACEHOLDER.sub("{}", route)
        for filling in product(*(values[name] for name in PLACEHOLDER.findall(route))):
            yield template.format(*filling)


def stay_signed_in(client, user):
    """One of the routes signs out."""
    if "_auth_user_id" not in client.session:
        client.force_login(user)


def text_of(response):
    """A zip is unpacked, or it would hide whatever it holds."""
    is_zip = response.get("Content-Type") == "application/zip"
    content = b"\n".join(files_in(response).values()) if is_zip else response.getvalue()
    return content.decode(errors="replace").lower()


def belongings():
    models = (Game, League, Membership, ApiToken, Submission, Contest, Member, RosterRow)
    return [serializers.serialize("json", model.objects.order_by("pk")) for model in models]


@pytest.mark.parametrize("signed_in", [False, True])
def test_no_route_gives_a_stranger_or_another_user_a_secret(owner, client, make_user, signed_in):
    other = make_user("eve")
    play(Game.objects.get().puzzle, ["arise"], new_visitor(other))
    before, opened = belongings(), 0
    for path, method in product(every_path(owner), (client.get, client.post)):
        if signed_in:
            stay_signed_in(client, other)
        response = method(path)
        text = text_of(response)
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


@pytest.fixture
def contest(owner, make_user):
    """Private and open. The owner has published an entry in it, and eve is a rival."""
    contest = contests.contest(CONTEST_LISTS, name="private-contest")
    set_published(contests.send(owner, contest, TELLTALE, "private-entry"), True)
    contests.send(owner, contest, CRASHING.decode())
    add_to_roster(contest.series, [ON_THE_ROSTER])
    join_by_personal_link(owner, RosterRow.objects.get().code, timezone.now())
    contests.send(make_user("eve"), contest)
    contests.rule_on_all()
    return contest


def bring_to(stage, contest):
    if stage != "open":
        contests.pass_the_deadline(contest)
        advance_contests(timezone.now())
        contests.drop_the_house()
        contests.rule_on_all()
    if stage == "final":
        advance_contests(timezone.now())
    contest.refresh_from_db()
    assert contest.stage(timezone.now()) == stage


def contest_paths(owner, contest_id, submission_id):
    boards = [f"contest-{contest_id}", f"contest-{contest_id}-final"]
    yield from every_path(
        owner,
        [submission_id],
        contest_id=[contest_id],
        member_id=[owner.contest_places.get().pk],
        number=[1],
        object_id=[submission_id],
        other_id=[Member.objects.get(user__username="eve").pk],
        part=["source", "log", "tree", "answers", *WORD_FILES],
        rulebook=boards,
        rules=boards,
    )
    public = Submission.objects.entries().get(board="golf").pk
    yield f"/arena/compare/?a={public}&b={submission_id}"
    yield f"/arena/compare/?a={submission_id}&b={submission_id}"
    yield f"/arena/submit/?contest={contest_id}"
    yield f"/arena/guide/?rules=contest-{contest_id}"
    yield from ("/arena/golf/", "/arena/golf/frontier/", "/api/v1/arena/golf/leaderboard/")


def walk(client, reader, contest, owner, *, knows_of_it):
    """All that it is shown. What is hidden must answer just as what does not exist."""
    twins = {}
    for entry in owner.submissions.filter(board__contest=contest):
        real = contest_paths(owner, contest.pk, entry.pk)
        absent = contest_paths(owner, contest.pk if knows_of_it else ABSENT, ABSENT)
        twins.update(zip(real, absent, strict=True))
    before, seen = belongings(), {}
    for path, twin in twins.items():
        writes = ("PUT", "PATCH", "DELETE") if ARENA_API.match(path) else ()
        for method in ("GET", "POST", *writes):
            if reader:
                stay_signed_in(client, reader)
            response = client.generic(method, path)
            seen[method, path] = text_of(response)
            assert response.status_code < 500 or path.startswith("/health/"), path
            if twin != path and response.status_code != 404:
                assert response.status_code == client.generic(method, twin).status_code, path
    assert belongings() == before
    return seen


def leaks(seen, secrets):
    return [(*at, each) for at, text in seen.items() for each in secrets if each.lower() in text]


def under_seal(contest):
    return [*CONTEST_LISTS.sealed, contest.seal.salt]


@pytest.mark.parametrize("stage", ["open", "judging"])
def test_no_route_gives_a_rival_member_a_program_or_a_sealed_word(owner, contest, client, stage):
    bring_to(stage, contest)
    seen = walk(client, type(owner).objects.get(username="eve"), contest, owner, knows_of_it=True)
    assert leaks(seen, [*SECRETS, *under_seal(contest), contest.invite_code]) == []
    assert leaks(seen, [*ON_THE_ROSTER, RosterRow.objects.get().code]) == []
    assert leaks(seen, ["private-contest"])
    assert leaks(seen, CONTEST_LISTS.practice)


@pytest.mark.parametrize(("stage", "signed_in"), [("open", False), ("final", True)])
def test_no_route_tells_an_outsider_of_a_private_contest(
    owner, contest, client, make_user, stage, signed_in
):
    bring_to(stage, contest)
    seen = walk(client, signed_in and make_user("mallory"), contest, owner, knows_of_it=False)
    its_own = ["private-contest", "private-entry", contest.invite_code, *CONTEST_LISTS.practice]
    assert leaks(seen, [*SECRETS, *ON_THE_ROSTER, *its_own, *under_seal(contest)]) == []


def test_the_organiser_reads_every_program_but_no_sealed_word_until_the_end(
    owner, contest, client_of
):
    client = client_of(contest.organiser)

    def read():
        entries = owner.submissions.filter(board__contest=contest)
        paths = {path for each in entries for path in contest_paths(owner, contest.pk, each.pk)}
        return {("GET", path): text_of(client.get(path)) for path in paths}

    bring_to("judging", contest)
    seen = read()
    assert leaks(seen, under_seal(contest)) == []
    for own in ("private-source", "private-log", "private-message", contest.invite_code):
        assert leaks(seen, [own])
    assert all(leaks(seen, [each]) for each in (*ON_THE_ROSTER, RosterRow.objects.get().code))
    advance_contests(timezone.now())
    assert {secret for *_, secret in leaks(read(), under_seal(contest))} == {*under_seal(contest)}


def test_a_form_sent_signed_out_leads_through_signing_in_to_a_page(owner, client, client_of):
    type(owner).objects.update(is_staff=True, is_superuser=True)
    redirects = (client.post(path).get("Location", "") for path in every_path(owner))
    ways_back = {
        path for url in redirects for path in parse_qs(urlsplit(url).query).get("next", ())
    }
    signed_in = client_of(owner)
    assert len(ways_back) > 10
    assert [path for path in ways_back if signed_in.get(path).status_code == 405] == []


def as_if_anywhere(response):
    """A refusal, less the way back that it offers."""
    return response.status_code, response.get("Location", "").partition("?")[0], response.content


def test_members_only_turns_a_stranger_away_alike_from_all_but_the_open_routes(
    owner, contest, settings
):
    settings.MEMBERS_ONLY = True
    client, before, opened = Client(enforce_csrf_checks=True), belongings(), set()
    nowhere = {part: client.get(f"{part}nothing/") for part in ("/api/", "/admin/", "/")}
    assert [reply.status_code for reply in nowhere.values()] == [401, 302, 302]
    codes = [League.objects.get().invite_code, contest.invite_code, RosterRow.objects.get().code]
    for path in every_path(owner, code=[*codes, "a-wrong-code"], contest_id=[contest.pk, ABSENT]):
        expected = next(reply for part, reply in nowhere.items() if path.startswith(part))
        replies = [client.get(path), client.post(path), client.delete(path)]
        if path.count("/") > 2:
            replies.append(client.get(path.removesuffix("/")))
        if {as_if_anywhere(reply) for reply in replies} != {as_if_anywhere(expected)}:
            opened.add(resolve(path).view_name)
        seen = {(index, path): text_of(reply) for index, reply in enumerate(replies)}
        assert leaks(seen, [*SECRETS, ANSWER, "private-contest", ">ada<", "og:title"]) == []
    assert opened == OPEN_TO_STRANGERS
    assert belongings() == before
